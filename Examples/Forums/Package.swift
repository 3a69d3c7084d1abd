// swift-tools-version: 6.0

import PackageDescription

#if canImport(AppleProductTypes)
  import AppleProductTypes
#endif

let package = Package(
  name: "Forums",
  defaultLocalization: "en",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(
      name: "ForumsData",
      targets: ["ForumsData"]
    )
  ],
  dependencies: [
    .package(name: "Decant", path: "../..")
  ],
  targets: [
    .target(
      name: "ForumsData",
      dependencies: [.product(name: "DecantDisplay", package: "Decant")],
      resources: [.copy("Bundled")]
    )
  ]
)

// The views need SwiftUI. The data module builds anywhere.
#if canImport(Darwin)
  package.targets.append(
    .executableTarget(
      name: "ForumsApp",
      dependencies: ["ForumsData"]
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
  if isApp {
    package.products = [
      .iOSApplication(
        name: "Forums",
        targets: ["ForumsApp"],
        bundleIdentifier: "com.example.Forums",
        displayVersion: "1.0",
        bundleVersion: "1",
        supportedDeviceFamilies: [.pad, .phone],
        supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
        capabilities: [.outgoingNetworkConnections()]
      )
    ]
  }
#endif
