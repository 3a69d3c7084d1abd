// swift-tools-version: 6.0

import PackageDescription

#if canImport(AppleProductTypes)
  import AppleProductTypes
#endif

let package = Package(
  name: "Moonshot",
  defaultLocalization: "en",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(
      name: "MoonshotData",
      targets: ["MoonshotData"]
    )
  ],
  dependencies: [
    .package(name: "Decant", path: "../..")
  ],
  targets: [
    .target(
      name: "MoonshotData",
      dependencies: [.product(name: "DecantDisplay", package: "Decant")],
      resources: [.copy("Bundled")]
    )
  ]
)

// The views need SwiftUI. The data module builds anywhere.
#if canImport(Darwin)
  package.targets.append(
    .executableTarget(
      name: "MoonshotApp",
      dependencies: ["MoonshotData"]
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
        name: "Moonshot",
        targets: ["MoonshotApp"],
        bundleIdentifier: "com.example.Moonshot",
        displayVersion: "1.0",
        bundleVersion: "1",
        supportedDeviceFamilies: [.pad, .phone],
        supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
        capabilities: [.outgoingNetworkConnections()]
      )
    ]
  }
#endif
