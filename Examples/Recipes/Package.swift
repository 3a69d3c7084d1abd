// swift-tools-version: 6.0

import PackageDescription

#if canImport(AppleProductTypes)
  import AppleProductTypes
#endif

let package = Package(
  name: "Recipes",
  defaultLocalization: "en",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [
    .library(
      name: "RecipesData",
      targets: ["RecipesData"]
    )
  ],
  dependencies: [
    .package(name: "Decant", path: "../..")
  ],
  targets: [
    .target(
      name: "RecipesData",
      dependencies: [.product(name: "DecantDisplay", package: "Decant")],
      resources: [.copy("Bundled")]
    )
  ]
)

// The tests of the data module, which need no network.
package.targets.append(
  .testTarget(
    name: "RecipesDataTests",
    dependencies: ["RecipesData"]
  )
)

// The views need SwiftUI. The data module builds anywhere.
#if canImport(Darwin)
  package.targets.append(
    .executableTarget(
      name: "RecipesApp",
      dependencies: ["RecipesData"]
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
    package.targets.removeAll(where: \.isTest)
    package.products = [
      .iOSApplication(
        name: "Recipes",
        targets: ["RecipesApp"],
        bundleIdentifier: "com.example.Recipes",
        displayVersion: "1.0",
        bundleVersion: "1",
        supportedDeviceFamilies: [.pad, .phone],
        supportedInterfaceOrientations: [.portrait, .landscapeLeft, .landscapeRight],
        capabilities: [.outgoingNetworkConnections()]
      )
    ]
  }
#endif
