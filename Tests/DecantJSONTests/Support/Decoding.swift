import DecantJSON
import Foundation
import Testing

func makeDecoder(_ tolerance: Tolerance = .repair, _ configure: (DecantDecoder) -> Void = { _ in })
  -> DecantDecoder
{
  let decoder = DecantDecoder()
  decoder.tolerance = tolerance
  configure(decoder)
  return decoder
}

/// The error that `body` must throw. In Swift 6.0, `#require(throws:)` does not return it.
func caught<Failure: Error>(
  _: Failure.Type, _ comment: Comment? = nil, sourceLocation: SourceLocation = #_sourceLocation,
  _ body: () throws -> Any
) throws -> Failure {
  var thrown: (any Error)?
  do { _ = try body() } catch { thrown = error }
  return try #require(thrown as? Failure, comment, sourceLocation: sourceLocation)
}

extension DecantDecoder {
  func reported<Value: Decodable>(_ type: Value.Type, _ json: String) throws -> Decoded<Value> {
    try decodeWithReport(type, from: Data(json.utf8))
  }

  func failure(_ type: (some Decodable).Type, _ json: String) throws -> DecantError {
    try failure(type, Data(json.utf8))
  }

  func failure(_ type: (some Decodable).Type, _ data: Data) throws -> DecantError {
    try caught(DecantError.self) { try decodeWithReport(type, from: data) }
  }
}

extension Report {
  /// Each finding as `kind path`, with `×count` if it repeats.
  var outline: [String] {
    findings.map { "\($0.kind) \($0.path)" + ($0.count > 1 ? " ×\($0.count)" : "") }
  }
}

/// A model with one property.
struct Box<Value: Decodable & Equatable>: Decodable, Equatable {
  let value: Value
}

/// A model with one optional property.
struct OptionalBox<Value: Decodable & Equatable>: Decodable, Equatable {
  let value: Value?
}

/// The folder of other people's data, which is never copied into the project.
let sharedFolder = ProcessInfo.processInfo.environment["DECANT_SHARED"].map {
  URL(fileURLWithPath: $0)
}

/// How many times the usual number of random cases to run.
let testScale = ProcessInfo.processInfo.environment["DECANT_TEST_SCALE"].flatMap { Int($0) } ?? 1

/// Runs `body` on a thread with the stack of a worker thread on Apple platforms.
func onSmallStack<Value: Sendable>(_ body: @escaping @Sendable () throws -> Value) async throws
  -> Value
{
  try await withCheckedThrowingContinuation { continuation in
    let thread = Thread { continuation.resume(with: Result(catching: body)) }
    thread.stackSize = 512 * 1024
    thread.start()
  }
}
