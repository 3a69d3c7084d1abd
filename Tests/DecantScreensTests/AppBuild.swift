import Foundation
import TestTools
import Testing

/// Compiles a generated app in Swift 6 mode, with warnings as errors.
struct AppBuild {
  enum Platform: String, CaseIterable {
    case iOS, macOS
  }

  private static let standIns = Places.project.appending(path: "Tests/DecantScreensTests/StandIns")

  let name: String
  private let root: URL
  private let work: Scratch

  /// - Parameter root: The app's folder, which has its name.
  init(_ root: URL) throws {
    (self.root, name, work) = (root, root.lastPathComponent, try Scratch())
  }

  /// Runs a program that is compiled together with the data module.
  func run(_ main: String, arguments: [String] = [], environment: [String: String] = [:])
    async throws -> Run
  {
    let libraries = ["DecantJSON", "DecantLoading", "DecantDisplay"].flatMap {
      Places.objects(of: $0)
    }
    let program = [try work.write(main, to: "main.swift"), "-o", "program"]
    try #require(await errors(compiling: dataSources() + program + libraries) == "")
    let bundled = ["DATA_FOLDER": root.appending(path: "Sources/\(name)Data/Bundled").path]
    return try await Run(
      [work.path("program")] + arguments, environment: bundled.merging(environment) { $1 })
  }

  /// What the compiler has against the data module, and against the views with stand-ins for
  /// Apple's frameworks. It is empty if nothing.
  func typeErrors(on platforms: [Platform] = [.iOS]) async throws -> String {
    let module = ["-emit-module", "-module-name", name + "Data"]
    var found = try await errors(compiling: module + dataSources())
    // A macro needs a program to expand it, so each preview becomes a property.
    let preview = "@MainActor @ViewBuilder private var preview: some View {"
    let views = try sources(of: name + "App").map { file in
      let text = try String(contentsOf: file, encoding: .utf8).replacing(
        "#Preview {", with: preview)
      return try work.write(text, to: "Views/" + file.lastPathComponent)
    }
    for platform in platforms where found.isEmpty {
      let folders = ["Shared", platform.rawValue].flatMap {
        ["-I", Self.standIns.appending(path: $0).path]
      }
      // The stand-ins differ by platform, which the usual cache would not notice.
      let cache = [
        "-module-cache-path", Places.products.appending(path: "StandIns-\(platform)").path,
      ]
      let check = ["-typecheck", "-parse-as-library", "-module-name", name + "App", "-I", "."]
      found = try await errors(compiling: check + folders + cache + views)
    }
    return found
  }

  private func dataSources() throws -> [String] {
    let bundle = "import Foundation\nextension Bundle { static var module: Bundle { .main } }"
    return try sources(of: name + "Data").map(\.path) + [work.write(bundle, to: "Bundle.swift")]
  }

  private func sources(of module: String) throws -> [URL] {
    let folder = root.appending(path: "Sources/\(module)")
    return try FileManager.default.subpathsOfDirectory(atPath: folder.path)
      .filter { $0.hasSuffix(".swift") }.map { folder.appending(path: $0) }
  }

  private func errors(compiling arguments: [String]) async throws -> String {
    let modules = Places.products.appending(path: "Modules").path
    let swiftc = ["swiftc", "-wmo", "-swift-version", "6", "-warnings-as-errors", "-I", modules]
    let run = try await Run(swiftc + arguments, in: work)
    return run.status == 0 ? "" : "\(name): \(run.errors.prefix(3000))"
  }
}

extension AppBuild {
  /// Runs `decant app` in a folder.
  init(_ name: String, from arguments: String..., in folder: Scratch) async throws {
    let made = try await Run([Places.tool.path, "app"] + arguments + ["-o", name], in: folder)
    try #require(made.status == 0, "\(made.errors)")
    try self.init(folder.url.appending(path: name))
  }
}
