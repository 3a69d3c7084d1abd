// swift-tools-version: 6.0

import PackageDescription

/// Each target is a libFuzzer entry point. Build and run one with `./run`.
let package = Package(
  name: "Fuzzing",
  platforms: [.macOS(.v14)],
  dependencies: [.package(name: "Decant", path: "..")],
  targets: [
    fuzzer("FuzzCacheEntry", of: "DecantLoading"),
    fuzzer("FuzzHTTPHeaders", of: "DecantLoading"),
    fuzzer("FuzzTransfers", of: "DecantLoading"),
    fuzzer("FuzzCurl", of: "DecantCodegen"),
    fuzzer("FuzzHAR", of: "DecantCodegen"),
    fuzzer("FuzzInference", of: "DecantCodegen"),
    fuzzer("FuzzSchemaFile", of: "DecantCodegen"),
    fuzzer("FuzzSpec", of: "DecantCodegen"),
    fuzzer("FuzzYAML", of: "DecantCodegen"),
    fuzzer("FuzzDecoder", of: "DecantJSON"),
    fuzzer("FuzzEncoder", of: "DecantJSON"),
    fuzzer("FuzzScalars", of: "DecantJSON"),
    fuzzer("FuzzStreaming", of: "DecantJSON"),
  ]
)

func fuzzer(_ name: String, of product: String) -> Target {
  .executableTarget(name: name, dependencies: [.product(name: product, package: "Decant")])
}
