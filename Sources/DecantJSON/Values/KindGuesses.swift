import Foundation

/// The kind of value that each key last had, while another decoder reads a document.
///
/// `Decoder` cannot be asked what it holds, only tried, and each try that fails builds an error.
/// Records repeat their keys, so trying the last kind first saves nearly all of those.
///
/// It is used by one call on one thread.
final class KindGuesses: @unchecked Sendable {
  enum Kind: CaseIterable {
    case string, bool, integer, number, array, object
  }

  @TaskLocal static var current: KindGuesses?

  fileprivate var byKey: [String: Kind] = [:]
  /// By how many arrays lie between an element and the key above it.
  fileprivate var byDepth: [Int: Kind] = [:]
}

/// Any value, from a decoder that is not Decant's.
struct Guessed: Decodable {
  let value: JSONValue

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard !container.decodeNil() else {
      value = .null
      return
    }
    let guesses = KindGuesses.current
    let path = decoder.codingPath
    let key = path.last.flatMap { $0.intValue == nil ? $0.stringValue : nil }
    let guess = key.map { guesses?.byKey[$0] } ?? guesses?.byDepth[path.count]
    if let guess, let found = try Self.read(guess, decoder, container) {
      value = found
      return
    }
    for kind in KindGuesses.Kind.allCases where kind != guess {
      guard let found = try Self.read(kind, decoder, container, isLastTry: kind == .object) else {
        continue
      }
      if let key { guesses?.byKey[key] = kind } else { guesses?.byDepth[path.count] = kind }
      value = found
      return
    }
    value = try Self.read(.object, decoder, container, isLastTry: true) ?? .null
  }

  /// Nil if the value is of another kind. On the last try, the decoder's own error says why.
  private static func read(
    _ kind: KindGuesses.Kind, _ decoder: any Decoder, _ container: any SingleValueDecodingContainer,
    isLastTry: Bool = false
  ) throws -> JSONValue? {
    switch kind {
    case .string: return (try? container.decode(String.self)).map(JSONValue.string)
    case .bool: return (try? container.decode(Bool.self)).map(JSONValue.bool)
    case .integer:
      // Past 2^53 an integer may be a fraction that was rounded, and zero may have a sign.
      guard let integer = try? container.decode(Int64.self), integer.magnitude < 1 << 53,
        integer != 0 || (try? container.decode(Double.self))?.bitPattern == 0
      else { return nil }
      // Foundation also takes a fraction for an integer, if the nearest `Double` is one.
      if let exact = try? container.decode(Decimal.self), exact != Decimal(integer) { return nil }
      return .number(.init(integer))
    case .number: return JSONValue.Number(container).map(JSONValue.number)
    case .array:
      guard var elements = try? decoder.unkeyedContainer() else { return nil }
      var values: [JSONValue] = []
      while !elements.isAtEnd { values.append(try elements.decode(Guessed.self).value) }
      return .array(values)
    case .object:
      do {
        let members = try container.decode([String: Guessed].self)
        return .object(.init(unique: members.map { ($0, $1.value) }.sorted { $0.key < $1.key }))
      } catch DecodingError.typeMismatch where !isLastTry {
        return nil
      }
    }
  }
}
