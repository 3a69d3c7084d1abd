// swift-tools-version: 6.0

import PackageDescription

#if canImport(AppleProductTypes)
  import AppleProductTypes
#endif

let package = Package(
  name: "Birds",
  defaultLocalization: "en",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(
      name: "BirdsData",
      targets: ["BirdsData"]
    )
  ],
  dependencies: [
    .package(name: "Decant", path: "../..")
  ],
  targets: [
    .target(
      name: "BirdsData",
      dependencies: [.product(name: "DecantDisplay", package: "Decant")],
      resources: [.copy("Bundled")]
    )
  ]
)

// The views need SwiftUI. The data module builds anywhere.
#if canImport(Darwin)
  package.targets.append(
    .executableTarget(
      name: "BirdsApp",
      dependencies: ["BirdsData"]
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
        name: "Birds",
        targets: ["BirdsApp"],
        bundleIdentifier: "com.example.Birds",
        displayVersion: "1.0",
        bundleVersion: "1",
        supportedDeviceFamilies: [.pad, .phone],
        supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
        capabilities: [.outgoingNetworkConnections()]
      )
    ]
  }
#endif
