import DecantJSON
import Foundation

/// Gives a value the type of the parameter that takes it, as when an id is text in a reply and a
/// number in a path.
enum CallArgument {
  /// Nil if there is no value, or if it is not one of that type.
  static func make<Value: Decodable>(_ type: Value.Type, of value: (some Encodable)?) -> Value? {
    guard let value, let data = try? JSONEncoder().encode(value) else { return nil }
    return try? DecantDecoder().decode(type, from: data)
  }
}
