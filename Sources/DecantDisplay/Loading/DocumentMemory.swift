import DecantLoading
import Foundation

/// Remembers what each request gave, so that a search loads only the documents that it changes.
public struct DocumentMemory: Sendable {
  private var values: [URLRequest: any Sendable] = [:]

  public init() {}

  public mutating func load<Value: Decodable & Sendable>(
    _ source: any RequestConvertible, with loader: Loader
  ) async throws -> Value {
    let request = try? source.makeRequest()
    if let known = request.flatMap({ values[$0] }), let value = known as? Value { return value }
    let value: Value = try await loader.load(from: source)
    if let request { values[request] = value }
    return value
  }
}
