import DecantCodegen
import DecantSchema
import Foundation

extension AppGenerator {
  /// The hosts that the app loads from over plain http, which iOS refuses without an exception.
  package var insecureHosts: [String] {
    let addresses =
      origins.values.map(\.address) + [outline.schema.api?.baseURL, outline.plan.imageBase]
    let urls = addresses.compactMap { $0.flatMap(URLComponents.init(string:)) }
    return Set(urls.filter { $0.scheme?.lowercased() == "http" }.compactMap(\.host)).sorted()
  }

  var infoPlist: String? {
    guard !insecureHosts.isEmpty else { return nil }
    let exception = ["NSExceptionAllowsInsecureHTTPLoads": true]
    let domains = Dictionary(uniqueKeysWithValues: insecureHosts.map { ($0, exception) })
    let plist = try? PropertyListSerialization.data(
      fromPropertyList: ["NSAppTransportSecurity": ["NSExceptionDomains": domains]], format: .xml,
      options: 0)
    return plist.map { String(decoding: $0, as: UTF8.self) }
  }

  var manifest: String {
    let (package, identity) = requirement
    var writer = SourceWriter()
    writer.indented { $0.indented { $0.write(package) } }
    let resources = hasBundledFiles ? ",\n      resources: [.copy(\"Bundled\")]" : ""
    let plist =
      infoPlist == nil ? "" : ",\n        additionalInfoPlistContentFilePath: \"Info.plist\""
    let display = ".product(name: \"DecantDisplay\", package: \(identity.swiftLiteral))"
    let tests = """

      // The tests of the data module, which need no network.
      package.targets.append(
        .testTarget(
          name: "\(dataModule)Tests",
          dependencies: ["\(dataModule)"]
        )
      )

      """
    return """
      // swift-tools-version: 6.0

      import PackageDescription

      #if canImport(AppleProductTypes)
        import AppleProductTypes
      #endif

      let package = Package(
        name: "\(name)",
        defaultLocalization: "en",
        platforms: [.iOS(.v17), .macOS(.v14)],
        products: [
          .library(
            name: "\(dataModule)",
            targets: ["\(dataModule)"]
          )
        ],
        dependencies: [
      \(writer.text)  ],
        targets: [
          .target(
            name: "\(dataModule)",
            dependencies: [\(display)]\(resources)
          )
        ]
      )
      \(outline.isAPI ? tests : "")
      // The views need SwiftUI. The data module builds anywhere.
      #if canImport(Darwin)
        package.targets.append(
          .executableTarget(
            name: "\(appModule)",
            dependencies: ["\(dataModule)"]
          )
        )
      #endif

      // Xcode and Swift Playgrounds make an iOS app of a package whose folder ends in .swiftpm.
      #if canImport(AppleProductTypes)
        #if os(iOS)
          let isApp = true
        #else
          let isApp = #filePath.hasSuffix(".swiftpm/Package.swift")
        #endif
        if isApp {\(outline.isAPI ? "\n    package.targets.removeAll(where: \\.isTest)" : "")
          package.products = [
            .iOSApplication(
              name: "\(name)",
              targets: ["\(appModule)"],
              bundleIdentifier: "com.example.\(name)",
              displayVersion: "1.0",
              bundleVersion: "1",
              supportedDeviceFamilies: [.pad, .phone],
              supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
              capabilities: [.outgoingNetworkConnections()]\(plist)
            )
          ]
        }
      #endif

      """
  }

  /// SwiftPM knows a repository by the last part of its URL.
  private var requirement: (package: Expression, identity: String) {
    switch dependency {
    case .path(let path):
      let arguments: [Expression] = [
        .text(#"name: "Decant""#), .labeled("path", .text(path.swiftLiteral)),
      ]
      return (.call(".package", arguments), "Decant")
    case .git(let url, let requirement):
      let version = requirement.drop { $0 == "v" }
      let numbers = version.prefix { $0 != "-" && $0 != "+" }.split(separator: ".")
      let isVersion = numbers.count == 3 && numbers.allSatisfy { Int($0) != nil }
      let arguments: [Expression] = [
        .labeled("url", .text(url.swiftLiteral)),
        isVersion
          ? .labeled("from", .text(String(version).swiftLiteral))
          : .labeled("branch", .text(requirement.swiftLiteral)),
      ]
      let last = url.split { $0 == "/" || $0 == ":" }.last ?? ""
      return (
        .call(".package", arguments), String(last.hasSuffix(".git") ? last.dropLast(4) : last)
      )
    }
  }
}
