import DecantJSON
import Foundation

/// Gives a value the type of the parameter that takes it, as when an id is text in a reply and a
/// number in a path.
public enum CallArgument {
  /// Nil if there is no value, or if it is not one of that type.
  public static func make<Value: Decodable>(_ type: Value.Type, of value: (some Encodable)?)
    -> Value?
  {
    // Servers write a UUID in lower case, and may compare it as text.
    if let id = value as? UUID, type == String.self { return id.uuidString.lowercased() as? Value }
    let encoder = DecantEncoder()
    encoder.dateEncodingStrategy = .iso8601
    let decoder = DecantDecoder()
    decoder.dateDecodingStrategy = .anyFormat
    guard let value, let data = try? encoder.encode(value) else { return nil }
    return try? decoder.decode(type, from: data)
  }
}
