// swift-tools-version: 6.0

import Foundation
import PackageDescription

// The files that `decant app` copies into an app, from Sources/DecantScreens/Runtime.
let appRuntime: KeyValuePairs = [
  "Loading": [
    "DataPlaces", "DocumentMemory", "LoadFailure", "ScreenStore", "ServerSearch",
  ],
  "Remote": [
    "AnyRecord", "AppSession", "CallArgument", "ListStore", "RecordStore", "RemoteList",
    "RemotePresenter",
  ],
  "Presenting": [
    "ChartPoint", "Displayable", "FactLine", "Figure", "MapPlace", "MediaFolder", "ModelPresenter",
    "PathPattern", "RecordGroup", "RecordPresenter", "RecordSearch", "String+PlainText",
    "TextTemplate",
  ],
  "Components": [
    "CardRows", "CredentialScreen", "DetailHeader", "DetailScreen", "FactRow", "FactSection",
    "FailureRow", "FailureView", "ListScreen", "NoRecordsView", "PassageSections", "PictureView",
    "PlaceMap", "RecordGrid", "RecordGroupList", "RecordLink", "RecordList", "RecordPreview",
    "RecordRow", "RecordSection", "RecordTile", "RemoteScreen", "RemoteSection", "SearchScreen",
    "SeriesChart", "SessionScreen", "SoundControls", "TitledSection", "ToastView",
  ],
]

// The files that `decant generate --plain` copies from.
let plainCopies = ["Helpers", "JSONValue", "CalendarDay", "Indirect"]

let package = Package(
  name: "Decant",
  platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1)],
  products: [
    .library(name: "DecantJSON", targets: ["DecantJSON"]),
    .library(name: "DecantLoading", targets: ["DecantLoading"]),
    .executable(name: "decant", targets: ["decant"]),
    .plugin(name: "DecantBuildPlugin", targets: ["DecantBuildPlugin"]),
    .plugin(name: "DecantCommandPlugin", targets: ["DecantCommandPlugin"]),
  ],
  targets: [
    .target(name: "DecantJSON"),
    .target(name: "DecantLoading", dependencies: ["DecantJSON"]),
    .target(name: "DecantSchema", dependencies: ["DecantJSON"]),
    .target(name: "DecantSources", dependencies: ["DecantLoading", "DecantSchema"]),
    .target(name: "DecantChecking", dependencies: ["DecantSources"]),
    .target(name: "DecantInference", dependencies: ["DecantChecking"]),
    .target(name: "DecantImporting", dependencies: ["DecantInference"]),
    .target(
      name: "DecantScreens", dependencies: ["DecantChecking"],
      // The tool presents records as an app does, but has no use for its views or its loading.
      exclude: ["Runtime/Components", "Runtime/Loading", "Runtime/Remote"]),
    .target(
      name: "DecantCodegen", dependencies: ["DecantScreens"],
      resources: appRuntime.flatMap { folder, names -> [Resource] in
        names.map { .embedInCode("../DecantScreens/Runtime/\(folder)/\($0).swift") }
      } + plainCopies.map { .embedInCode("Models/Plain/Copied/Plain\($0).swift") }),
    .target(
      name: "DecantPreview", dependencies: ["DecantScreens"],
      // In the binary, so that a copy of the tool works without its build folder.
      resources: [
        "page.html", "page.css", "text.js", "records.js", "elements.js", "media.js", "lists.js",
        "chart.js", "table.js", "details.js", "inspector.js", "api.js", "navigation.js",
      ].map { .embedInCode("Page/\($0)") }),
    // Xcode finds a plugin's tool only if the target and its product have one name.
    .executableTarget(
      name: "decant", dependencies: ["DecantCodegen", "DecantImporting", "DecantPreview"],
      path: "Sources/DecantCLI"),
    .plugin(name: "DecantBuildPlugin", capability: .buildTool(), dependencies: ["decant"]),
    .plugin(
      name: "DecantCommandPlugin",
      capability: .command(
        intent: .custom(verb: "decant", description: "Generate models from JSON, and check data"),
        permissions: [.writeToPackageDirectory(reason: "Write models and schema files")]),
      dependencies: ["decant"]),
    .target(name: "TestServer", path: "Tests/Support/TestServer"),
    .target(
      name: "TestTools", dependencies: ["DecantImporting", "DecantScreens", "TestServer"],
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
      exclude: ["Agreement"]),
    .testTarget(name: "AppLoadingTests", dependencies: ["DecantLoading", "TestServer"]),
    .testTarget(
      name: "DecantCLITests", dependencies: ["decant", "TestTools"], exclude: ["Fixtures"]),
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
    .library(name: "DecantCodegen", targets: ["DecantCodegen", "DecantImporting"]))
}
