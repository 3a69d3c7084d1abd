// `Harness` for plain models: it prints the same lines, with nothing but Foundation in reach.

import Foundation

private struct Line<Value: Encodable>: Encodable {
  let label: String
  let value: Value
}

func say(_ label: String, _ value: some Encodable) {
  print(
    String(decoding: try! JSONEncoder().encode(Line(label: label, value: value)), as: UTF8.self))
}

func load<Model: Decodable>(_ type: Model.Type, _ path: String) throws -> Model {
  try JSONDecoder().decode(type, from: Data(contentsOf: URL(fileURLWithPath: path)))
}

private struct Outcome<Model: Encodable>: Encodable {
  var encoded: Model?
  var roundTrips: Bool?
  var ignoresDateStrategy: Bool?
  var error: String?
}

/// Decodes a file, encodes it and decodes it again, and says what came of it.
func trial<Model: Codable & Equatable>(_ type: Model.Type, _ path: String) {
  var outcome = Outcome<Model>()
  do {
    let value = try load(type, path)
    let (encoder, decoder) = (JSONEncoder(), JSONDecoder())
    let encoded = try encoder.encode(value)
    outcome.encoded = value
    outcome.roundTrips = try decoder.decode(type, from: encoded) == value
    decoder.dateDecodingStrategy = .millisecondsSince1970
    outcome.ignoresDateStrategy = try decoder.decode(type, from: encoded) == value
  } catch {
    outcome.error = "\(error)"
  }
  say(path, outcome)
}
