func rawValueRoute<Value: RawRepresentable & Decodable>(for _: Value.Type) -> AnyObject? {
  Value.RawValue.self is any Scalar.Type ? RawValueRoute<Value>() : nil
}

/// An enum or other type with a raw value. It runs the type's own `init(from:)`, and steps in only
/// when that refuses a value for which `init(rawValue:)` has no case.
private final class RawValueRoute<Value: RawRepresentable & Decodable>: Route<Value> {
  /// Nil for a type that is not `CaseIterable`. Swift has no sound way to list the cases of that.
  private lazy var cases = (Value.self as? any CaseIterable.Type).flatMap {
    allCases(of: $0) as? [Value]
  }

  override var hasCases: Bool { true }

  override func decode(_ decoder: ValueDecoder) throws -> Value {
    do {
      return try Value(from: decoder)
    } catch {
      return try recover(from: error, decoder)
    }
  }

  private func recover(from error: any Error, _ decoder: ValueDecoder) throws -> Value {
    let session = decoder.session
    session.trail.notice(error, at: decoder)
    guard case DecodingError.dataCorrupted(let context) = error,
      session.trail.current?.fault == nil,
      let raw = rawValue(of: decoder), Value(rawValue: raw) == nil
    else { throw error }
    // The type's own `init(from:)` has the last word on the corrected spelling.
    if decoder.isOpen, let text = raw as? String, let spelling = spelling(of: text, in: session),
      let value = try? JSONValue.string(spelling).decode(Value.self)
    {
      session.trail.end()
      decoder.record(.repaired, .converted(Wanted(.other, Value.self)))
      return value
    }
    session.trail.end()
    let known = (cases ?? []).map { String(describing: $0.rawValue) }
    throw decoder.raise(
      decoder.fault(.unknownCase(type: String(describing: Value.self), known: known))
    ) {
      .dataCorrupted(
        .init(
          codingPath: $0.codingPath, debugDescription: context.debugDescription,
          underlyingError: $0.underlyingError))
    }
  }

  private func rawValue(of decoder: ValueDecoder) -> Value.RawValue? {
    if let text = decoder.token?.text as? Value.RawValue { return text }
    guard let type = Value.RawValue.self as? any Scalar.Type else { return nil }
    return (try? decoder.document.lexer(at: decoder.node.offset).value?.decode(type))
      as? Value.RawValue
  }

  /// The raw value of the one case that the text spells in another letter case, or with padding.
  private func spelling(of text: String, in session: DropInSession) -> String? {
    func isCase(_ text: String) -> Bool {
      (text as? Value.RawValue).flatMap(Value.init(rawValue:)) != nil
    }
    let trimmed = text.trimmed
    if isCase(trimmed) { return trimmed }
    let lowercased = trimmed.lowercased()
    return session.caseSpellings.spelling(of: lowercased, in: Value.self) { limit in
      let listed = cases?.compactMap { $0.rawValue as? String }
      let candidates =
        listed?.filter { $0.lowercased() == lowercased }
        ?? Spelling.capitalizations(of: trimmed, limit: limit)
      let matches = Set(candidates.filter(isCase))
      return matches.count == 1 ? matches.first : nil
    }
  }
}

private func allCases<Value: CaseIterable>(of _: Value.Type) -> Any { Array(Value.allCases) }

/// The cases that a session has searched for, since a search asks a type for thousands of spellings.
struct CaseSpellings {
  private struct Search: Hashable {
    let type: ObjectIdentifier
    let text: String
  }

  private var results: [Search: String?] = [:]

  /// `search` gets how many spellings it may try. Data with ever new values gets only a few.
  mutating func spelling(of text: String, in type: Any.Type, search: (Int) -> String?) -> String? {
    let key = Search(type: ObjectIdentifier(type), text: text)
    if let known = results[key] { return known }
    let result = search(results.count < 64 ? 8192 : 2)
    if results.count < 1024 { results[key] = result }
    return result
  }
}
