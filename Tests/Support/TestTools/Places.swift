import Foundation

/// Where the tests find things.
package enum Places {
  private final class Marker {}

  /// The checkout.
  package static let project = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().appending(path: "../../..").standardized

  /// The folder with the tool and the modules of this very build.
  package static let products: URL = {
    let bundle = Bundle(for: Marker.self).bundleURL
    return bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
  }()

  /// A library as it was compiled, with the sanitizer that it may have been built for.
  package static func objects(of module: String, in products: URL = products) -> [String] {
    let sources = project.appending(path: "Sources/\(module)").path
    let names = ((try? FileManager.default.subpathsOfDirectory(atPath: sources)) ?? [])
      .filter { $0.hasSuffix(".swift") }.map { URL(fileURLWithPath: $0).lastPathComponent }
    let sanitizers = [("__asan_init", "address"), ("__tsan_init", "thread")]
      .filter { dlsym(dlopen(nil, RTLD_NOW), $0.0) != nil }.map { "-sanitize=\($0.1)" }
    let objects = names.map { products.appending(path: "\(module).build/\($0).o").path }
    return objects.filter(FileManager.default.fileExists) + sanitizers
  }

  package static let tool = products.appending(path: "decant")
  package static let shop = project.appending(path: "Samples/shop.har")
  package static let shopSpec = project.appending(path: "Samples/shop.openapi.json")
  package static let recipes = project.appending(path: "Samples/recipes.json")
}

/// Responses of public APIs, which belong to other people and so are not in the project.
package enum Corpus {
  private static let shared = ProcessInfo.processInfo.environment["DECANT_SHARED"].flatMap {
    $0.isEmpty ? nil : URL(fileURLWithPath: $0)
  }

  package static var isAvailable: Bool { shared != nil }

  package static func url(_ path: String) -> URL {
    (shared ?? Places.project).appending(path: "corpus/\(path)").standardized
  }

  package static func data(_ path: String) throws -> Data { try Data(contentsOf: url(path)) }

  /// The paths of a folder's entries, in order.
  package static func paths(in folder: String) -> [String] {
    let names = try? FileManager.default.contentsOfDirectory(atPath: url(folder).path)
    return (names ?? []).sorted().map { "\(folder)/\($0)" }
  }
}

/// A folder that is removed when the test lets go of it.
package final class Scratch: Sendable {
  package let url = FileManager.default.temporaryDirectory
    .appending(path: "decant-test-\(UUID().uuidString)")

  package init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  package func path(_ name: String) -> String { url.appending(path: name).path }

  @discardableResult package func write(_ text: String, to name: String) throws -> String {
    try write(Data(text.utf8), to: name)
  }

  @discardableResult package func write(_ data: Data, to name: String) throws -> String {
    let file = url.appending(path: name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
    return file.path
  }

  package func read(_ name: String) throws -> String {
    try String(contentsOfFile: path(name), encoding: .utf8)
  }

  /// Everything below the folder, in order.
  package var contents: [String] {
    ((try? FileManager.default.subpathsOfDirectory(atPath: url.path)) ?? []).sorted()
  }
}
