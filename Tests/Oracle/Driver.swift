// Compiled with a generated client and a list of its calls. Its arguments are a file of trials and
// a file for what came of each. A stand-in transport answers, so nothing is sent anywhere.

import DecantLoading
import Foundation

struct OracleTrial: Decodable, Sendable {
  let endpoint: String
  let arguments: [String: JSONValue]
  let status: Int
  let mediaType: String
  let reply: String

  /// An argument, in whichever type the method takes.
  func value<Value: Decodable>(_ label: String) throws -> Value {
    let decoder = DecantDecoder()
    decoder.dateDecodingStrategy = .anyFormat
    return try decoder.decode(Value.self, from: (arguments[label] ?? .null).description)
  }

  /// A file that is a whole body. Its name gives it a type where the spec says only `image/*`.
  func value(_ label: String) throws -> DecantLoading.Loader.Upload {
    .init(Foundation.Data("pixels".utf8), name: "picture.png")
  }

  /// Runs a call of a client that was given the loader, and says what it sent and how it ended.
  func outcome(of call: @Sendable (DecantLoading.Loader) async throws -> Void) async -> JSONValue {
    let (requests, sending) = AsyncStream.makeStream(of: URLRequest.self)
    let loader = DecantLoading.Loader {
      $0.maximumRetries = 0
      $0.transport = { request in
        sending.yield(request)
        return .init(
          statusCode: status, headers: ["Content-Type": mediaType],
          body: Foundation.Data(reply.utf8))
      }
    }
    var outcome: JSONValue = [:]
    do {
      try await call(loader)
    } catch {
      outcome["error"] = .string("\(error)")
    }
    sending.finish()
    for await request in requests {
      let headers = (request.allHTTPHeaderFields ?? [:]).map { ($0, JSONValue.string($1)) }
      outcome["method"] = .string(request.httpMethod ?? "")
      outcome["url"] = .string(request.url?.absoluteString ?? "")
      outcome["headers"] = .object(.init(headers))
      outcome["body"] = request.httpBody.map { .string($0.base64EncodedString()) }
    }
    return outcome
  }
}

@main enum OracleDriver {
  static func main() async throws {
    let files = CommandLine.arguments.dropFirst().map { Foundation.URL(fileURLWithPath: $0) }
    var outcomes: [JSONValue] = []
    for trial in try DecantDecoder().decode(
      [OracleTrial].self, from: Foundation.Data(contentsOf: files[0]))
    {
      outcomes.append(
        await trial.outcome { try await oracleCalls[trial.endpoint]?(oracleClient($0), trial) })
    }
    try DecantEncoder().encode(outcomes).write(to: files[1])
  }
}
