import Foundation
import TestTools
import Testing

@Suite(.enabled(if: Run.startsCompilers))
struct PluginTests {
  /// The command plugin writes a schema file, and the build plugin makes models of it, and a client of another.
  @Test func aPackageElsewhereUsesBothPlugins() async throws {
    let decant = try packageWithBuiltTool()
    defer { withExtendedLifetime(decant) {} }
    let package = try Scratch([
      "Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription

      let package = Package(
        name: "Timetable", platforms: [.macOS(.v14)],
        dependencies: [.package(name: "Decant", path: \(decant.url.path.debugDescription))],
        targets: [
          .executableTarget(
            name: "Timetable", dependencies: [.product(name: "DecantLoading", package: "Decant")],
            plugins: [.plugin(name: "DecantBuildPlugin", package: "Decant")])
        ])
      """,
      "Sources/Timetable/Depot.decant.json": """
      {"decant":2,"api":{"name":"Depot","baseURL":"http://127.0.0.1",
        "endpoints":{"lines":{"path":"/lines","returns":"[Int]"}}}}
      """,
      "trams.json": #"[{"id":7,"stop1":"Pier","stop2":"Mill","stop3":""}]"#,
      "Sources/Timetable/main.swift": """
      import DecantJSON
      import Foundation

      let data = try Data(contentsOf: URL(fileURLWithPath: "trams.json"))
      _ = Depot().lines
      print(try DecantDecoder().decode(Trams.self, from: data)[0].stops)
      """,
    ])
    let infer = try await Run(
      [
        "swift", "package", "--allow-writing-to-package-directory", "decant", "infer", "trams.json",
        // As Xcode adds it.
        "--target", "Timetable", "-o",
        "Sources/Timetable/Trams.decant.json",
      ], in: package)
    try #require(infer.status == 0, "\(infer.errors.suffix(2000))")
    let run = try await Run(["swift", "run", "Timetable"], in: package)
    #expect(run.output.hasSuffix("[\"Pier\", \"Mill\"]\n"), "\(run.errors.suffix(2000))")
    #expect(!run.errors.contains("warning:"), "\(run.errors.suffix(2000))")
  }

  /// The plugins and the libraries, with tools that only start this build's, since building the real
  /// ones again takes minutes. `.ci/install` does that.
  private func packageWithBuiltTool() throws -> Scratch {
    let package = try Scratch([
      "Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription

      let package = Package(
        name: "Decant", platforms: [.macOS(.v14)],
        products: [
          .library(name: "DecantLoading", targets: ["DecantLoading"]),
          .executable(name: "decant", targets: ["decant"]),
          .plugin(name: "DecantBuildPlugin", targets: ["DecantBuildPlugin"]),
          .plugin(name: "DecantCommandPlugin", targets: ["DecantCommandPlugin"]),
        ],
        targets: [
          .target(name: "DecantJSON"), .target(name: "DecantLoading", dependencies: ["DecantJSON"]),
          .executableTarget(name: "decant"), .executableTarget(name: "DecantModelTool"),
          .plugin(
            name: "DecantBuildPlugin", capability: .buildTool(), dependencies: ["DecantModelTool"]),
          .plugin(
            name: "DecantCommandPlugin",
            capability: .command(
              intent: .custom(verb: "decant", description: ""),
              permissions: [.writeToPackageDirectory(reason: "")]),
            dependencies: ["decant"]),
        ])
      """
    ])
    for tool in ["decant", "DecantModelTool"] {
      let path = Places.products.appending(path: tool).path.debugDescription
      try package.write(
        "import Foundation\nexit(execv(\(path), CommandLine.unsafeArgv))",
        to: "Sources/\(tool)/main.swift")
    }
    for path in ["Plugins", "Sources/DecantJSON", "Sources/DecantLoading"] {
      try FileManager.default.copyItem(
        at: Places.project.appending(path: path), to: package.url.appending(path: path))
    }
    return package
  }
}
