// swift-tools-version: 6.0

import Foundation
import PackageDescription

let package = Package(
  name: "Decant",
  platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1)],
  products: [
    .library(name: "DecantJSON", targets: ["DecantJSON"]),
    .library(name: "DecantLoading", targets: ["DecantLoading"]),
    .library(name: "DecantDisplay", targets: ["DecantDisplay"]),
    .executable(name: "decant", targets: ["decant"]),
    .executable(name: "DecantModelTool", targets: ["DecantModelTool"]),
    .plugin(name: "DecantBuildPlugin", targets: ["DecantBuildPlugin"]),
    .plugin(name: "DecantCommandPlugin", targets: ["DecantCommandPlugin"]),
  ],
  targets: [
    .target(name: "DecantJSON"),
    .target(name: "DecantLoading", dependencies: ["DecantJSON"]),
    .target(name: "DecantDisplay", dependencies: ["DecantLoading"]),
    .target(name: "DecantSchema", dependencies: ["DecantJSON"]),
    .target(
      name: "DecantCodegen", dependencies: ["DecantSchema"],
      // Scripts/embed-text makes string literals of these, as it does of the files that Screens excludes.
      exclude: ["Models/Plain/Copied"]),
    .target(name: "DecantSources", dependencies: ["DecantLoading", "DecantSchema"]),
    .target(name: "DecantChecking", dependencies: ["DecantSources"]),
    .target(name: "DecantImporting", dependencies: ["DecantSources"]),
    .target(name: "DecantInference", dependencies: ["DecantChecking"]),
    .target(
      name: "DecantScreens", dependencies: ["DecantChecking", "DecantCodegen", "DecantDisplay"],
      exclude: ["Components", "Page/Web"]),
    // Xcode finds a plugin's tool only if the target and its product have one name.
    .executableTarget(
      name: "decant", dependencies: ["DecantImporting", "DecantInference", "DecantScreens"],
      path: "Sources/DecantCLI"),
    .executableTarget(name: "DecantModelTool", dependencies: ["DecantCodegen"]),
    .plugin(name: "DecantBuildPlugin", capability: .buildTool(), dependencies: ["DecantModelTool"]),
    .plugin(
      name: "DecantCommandPlugin",
      capability: .command(
        intent: .custom(verb: "decant", description: "Generate models from JSON, and check data"),
        permissions: [.writeToPackageDirectory(reason: "Write models and schema files")]),
      dependencies: ["decant"]),
    .target(name: "TestServer", path: "Tests/Support/TestServer"),
    .target(
      name: "TestTools",
      dependencies: ["DecantImporting", "DecantInference", "DecantScreens", "TestServer"],
      path: "Tests/Support/TestTools"),
    .testTarget(name: "DecantSchemaTests", dependencies: ["DecantSchema", "TestTools"]),
    .testTarget(name: "DecantSourcesTests", dependencies: ["DecantSources", "TestTools"]),
    .testTarget(name: "DecantCheckingTests", dependencies: ["DecantChecking", "TestTools"]),
    .testTarget(name: "DecantInferenceTests", dependencies: ["DecantInference", "TestTools"]),
    .testTarget(
      name: "DecantImportingTests", dependencies: ["DecantImporting", "TestTools"],
      exclude: ["validate.py"]),
    .testTarget(
      name: "DecantCodegenTests", dependencies: ["DecantCodegen", "TestServer", "TestTools"],
      exclude: ["Fixtures"]),
    .testTarget(
      name: "DecantScreensTests", dependencies: ["decant", "TestServer", "TestTools"],
      exclude: ["Agreement", "StandIns"]),
    .testTarget(
      name: "DecantDisplayTests", dependencies: ["DecantDisplay", "TestServer", "TestTools"]),
    .testTarget(
      name: "DecantCLITests", dependencies: ["decant", "DecantModelTool", "TestTools"],
      exclude: ["Fixtures"]),
    .testTarget(
      name: "DecantLoadingTests", dependencies: ["DecantLoading", "TestServer"],
      exclude: ["Fixtures"]),
    .testTarget(name: "URLInputTests", dependencies: ["decant", "TestServer", "TestTools"]),
    .testTarget(
      name: "ToolchainTests", dependencies: ["DecantLoading", "TestServer", "TestTools"]),
    .testTarget(name: "DecantJSONTests", dependencies: ["DecantJSON"]),
  ]
)

// The fuzz targets are a package of their own, and can reach a module only through a product.
// `Context` would trap in Swift Playgrounds.
if ProcessInfo.processInfo.environment["DECANT_FUZZING"] != nil {
  package.products.append(
    .library(
      name: "DecantCodegen", targets: ["DecantCodegen", "DecantImporting", "DecantInference"]))
}
