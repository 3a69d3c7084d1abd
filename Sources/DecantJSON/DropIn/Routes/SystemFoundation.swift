import Foundation

/// What `JSONDecoder` does on this system, where releases differ. An app meets the Foundation of its
/// user's device, whatever it was compiled with, so the only way to know is to ask.
enum SystemFoundation {
  /// Before iOS 26 and Swift 6.2, `.iso8601` refuses them.
  static let readsFractionalSeconds = iso8601Date("2001-01-01T00:00:00.5Z") != nil

  /// Whether it reads a dictionary of strings itself even without a key strategy, as older releases
  /// do. Then a bad duplicate is an error, and the key `"1"` has no `intValue` in a coding path.
  static let readsDictionariesItself: Bool = {
    struct Witness: Decodable {
      let hasNumber: Bool

      init(from decoder: any Decoder) { hasNumber = decoder.codingPath.last?.intValue != nil }
    }
    let entries = try? JSONDecoder().decode([String: Witness].self, from: Data(#"{"1":0}"#.utf8))
    return entries?["1"]?.hasNumber == false
  }()

  /// Whether an array's `decodeIfPresent` makes the subclass whose metatype it was given. Older
  /// releases make the class that it is declared as.
  static let keepsClassOfOptionalElement: Bool = {
    class Base: Decodable { required init(from decoder: any Decoder) {} }
    final class Derived: Base {}
    struct Witness: Decodable {
      let isDerived: Bool

      init(from decoder: any Decoder) throws {
        var elements = try decoder.unkeyedContainer()
        isDerived = try elements.decodeIfPresent(Derived.self as Base.Type) is Derived
      }
    }
    return (try? JSONDecoder().decode(Witness.self, from: Data("[0]".utf8)))?.isDerived == true
  }()

  static func iso8601Date(_ text: String) -> Date? {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    return try? JSONValue.string(text).decode(Date.self, using: decoder)
  }
}
