import DecantJSON
import Foundation

extension JSONValue {
  /// Text, a number or a flag, as it would stand in a URL.
  package var scalarText: String? {
    switch self {
    case .string(let text): text
    case .number, .bool: description
    case .null, .array, .object: nil
    }
  }

  /// Nil if the bytes are not JSON.
  package init?(parsing data: Data) {
    guard let read = try? DecantDecoder().read(from: data, { try $0.json() }) else { return nil }
    self = read.value
  }

  /// What the keys lead to, through objects inside each other.
  package func value(at keys: [String]) -> JSONValue? { keys.reduce(Optional(self)) { $0?[$1] } }
}
