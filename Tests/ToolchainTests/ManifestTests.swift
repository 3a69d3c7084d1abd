import Foundation
import TestTools
import Testing

/// Runs manifests as Swift Playgrounds does: without the argument that `Context` needs.
@Suite(.enabled(if: Run.startsCompilers))
struct ManifestTests {
  @Test func thePackagesManifestNeedsNoContext() async throws {
    let folder = try Scratch()
    let manifest = Places.project.appending(path: "Package.swift").path
    #expect(try await evaluate(manifest, in: folder).contains("DecantLoading"))
  }

  /// Another test holds the examples to what `decant app` writes.
  @Test func anAppsManifestGoesByItsFoldersName() async throws {
    let text = try String(
      contentsOf: Places.project.appending(path: "Examples/Birds/Package.swift"), encoding: .utf8)
    let folder = try Scratch([
      "Birds/Package.swift": text, "Birds.swiftpm/Package.swift": text,
      "StandIn.swift": Self.productTypes,
    ])
    let module = ["-module-name", "AppleProductTypes", "-parse-as-library", "-emit-module", "-c"]
    try await compile(module + ["StandIn.swift"], in: folder)
    for (name, isApp) in [("Birds", false), ("Birds.swiftpm", true)] {
      let package = try await evaluate(
        folder.path("\(name)/Package.swift"), with: ["-I", ".", "StandIn.o"], in: folder)
      #expect(package.contains("an iOS app") == isApp)
    }
  }

  private func evaluate(_ manifest: String, with flags: [String] = [], in folder: Scratch)
    async throws -> String
  {
    try await compile([manifest, "-lPackageDescription", "-o", "manifest"] + flags, in: folder)
    let run = try await Run([folder.path("manifest"), "-fileno", "1"], in: folder)
    try #require(run.status == 0, "\(run.errors.prefix(2000))")
    return run.output
  }

  private func compile(_ arguments: [String], in folder: Scratch) async throws {
    let info = try await Run(["swiftc", "-print-target-info"]).output
    let resources = try #require(info.firstMatch(of: /"runtimeResourcePath": "(.*)"/)?.1)
    let library = "\(resources)/pm/ManifestAPI"
    let run = try await Run(
      [
        "swiftc", "-package-description-version", "6.0", "-I", library, "-L", library, "-Xlinker",
        "-rpath", "-Xlinker", library,
      ] + arguments, in: folder)
    try #require(run.status == 0, "\(run.errors.prefix(2000))")
  }

  /// Takes the manifest's call, so that its branch runs. It shows nothing about Apple's module.
  private static let productTypes = """
    import PackageDescription

    public enum Choice {
      case pad, phone, portrait, landscapeLeft, landscapeRight
      public static func outgoingNetworkConnections() -> Choice { .pad }
    }

    extension Product {
      public static func iOSApplication(
        name: String, targets: [String], bundleIdentifier: String, displayVersion: String,
        bundleVersion: String, supportedDeviceFamilies: [Choice],
        supportedInterfaceOrientations: [Choice], capabilities: [Choice]
      ) -> Product { .executable(name: "an iOS app", targets: targets) }
    }
    """
}
