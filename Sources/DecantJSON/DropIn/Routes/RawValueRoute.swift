func rawValueRoute<Value: RawRepresentable & Decodable>(for _: Value.Type) -> AnyObject? {
  Value.RawValue.self is any Scalar.Type ? RawValueRoute<Value>() : nil
}

/// An enum or other type with a raw value. It runs the type's own `init(from:)`, and steps in only
/// when that refuses the value.
private final class RawValueRoute<Value: RawRepresentable & Decodable>: Route<Value> {
  private lazy var cases = Self.knownCases()

  override func decode(_ decoder: ValueDecoder) throws -> Value {
    do {
      return try Value(from: decoder)
    } catch {
      return try recover(from: error, decoder)
    }
  }

  private func recover(from error: any Error, _ decoder: ValueDecoder) throws -> Value {
    decoder.session.trail.notice(error, at: decoder)
    // The standard library words its refusal this way. Any other is the type's own judgement.
    guard case DecodingError.dataCorrupted(let context) = error,
      decoder.session.trail.current?.fault == nil,
      context.debugDescription.hasPrefix("Cannot initialize")
    else { throw error }
    if decoder.isOpen, let text = decoder.token?.text, let value = match(text) {
      decoder.session.trail.end()
      decoder.record(.repaired, .converted(Wanted(.other, Value.self)))
      return value
    }
    decoder.session.trail.end()
    let known = cases.map { String(describing: $0.rawValue) }
    throw decoder.raise(
      decoder.fault(.unknownCase(type: String(describing: Value.self), known: known))
    ) {
      .dataCorrupted(
        .init(
          codingPath: $0.codingPath, debugDescription: context.debugDescription,
          underlyingError: $0.underlyingError))
    }
  }

  /// The one case that the text spells in another letter case, or with padding.
  private func match(_ text: String) -> Value? {
    let trimmed = text.trimmed
    func value(_ text: String) -> Value? {
      (text as? Value.RawValue).flatMap(Value.init(rawValue:))
    }
    if let exact = value(trimmed) { return exact }
    let lowercased = trimmed.lowercased()
    let capitalized = lowercased.prefix(1).uppercased() + lowercased.dropFirst()
    let spellings =
      cases.compactMap { $0.rawValue as? String } + [lowercased, trimmed.uppercased(), capitalized]
    let matches = Set(spellings.filter { $0.lowercased() == lowercased }).compactMap(value)
    return matches.count == 1 ? matches[0] : nil
  }

  private static func knownCases() -> [Value] {
    if let iterable = Value.self as? any CaseIterable.Type {
      return allCases(of: iterable) as? [Value] ?? []
    }
    return casesByLayout(of: Value.self)
  }
}

private func allCases<Value: CaseIterable>(of _: Value.Type) -> Any { Array(Value.allCases) }
