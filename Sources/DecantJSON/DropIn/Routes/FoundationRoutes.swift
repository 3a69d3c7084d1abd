import Foundation

// The types that `JSONDecoder` reads in a way of its own.

extension URL: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject { FunctionRoute(decode) }

  private static func decode(_ decoder: ValueDecoder) throws -> URL {
    guard decoder.node.isString else { throw decoder.mismatch(Wanted(.url, URL.self)) }
    let text = try decoder.text()
    guard let url = URL(string: text) else { return try decoder.reading { try $0.url() } }
    if decoder.document.isReporting, text != text.trimmed || Conversion.isPlaceholder(text) {
      decoder.record(.hint, .doubtfulURL)
    }
    return url
  }
}

extension Decimal: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject { FunctionRoute(decode) }

  private static func decode(_ decoder: ValueDecoder) throws -> Decimal {
    guard let spelling = decoder.numberSpelling else {
      return try decoder.reading { try $0.decimal() }
    }
    if spelling.utf8.count < 30, !spelling.utf8.contains(where: \.isLetter),
      decoder.document.tape.plainDouble(of: decoder.node) != nil,
      let value = Decimal(string: spelling)
    {
      return value
    }
    return try decoder.numberAsFoundationReadsIt(.fractional) { try $0.decimal() }
  }
}

extension Data: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject { FunctionRoute(decode) }

  private static func decode(_ decoder: ValueDecoder) throws -> Data {
    let wanted = Wanted(.data, Data.self)
    guard !decoder.node.isNull else { throw decoder.mismatch(wanted) }
    switch decoder.session.strategies.data {
    case .deferredToData: return try decoder.noticingErrors { try Data(from: decoder) }
    case .custom(let decode): return try decoder.noticingErrors { try decode(decoder) }
    default:
      guard decoder.node.isString else { throw decoder.mismatch(wanted) }
      let text = try decoder.text()
      return try Data(base64Encoded: text)
        ?? decoder.repair(Conversion.data(fromText: text), wanted)
    }
  }
}

extension UUID: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    FunctionRoute { decoder -> UUID in
      let wanted = Wanted(.other, UUID.self)
      guard decoder.node.isString else { throw decoder.mismatch(wanted) }
      let text = try decoder.text()
      return try UUID(uuidString: text) ?? decoder.repair(Conversion.uuid(fromText: text), wanted)
    }
  }
}

extension CalendarDay: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    FunctionRoute { decoder -> CalendarDay in
      try decoder.token?.text.flatMap(Conversion.day) ?? decoder.reading { try $0.day() }
    }
  }
}

extension ValueDecoder {
  /// Allows the value that a repair has made of this text, if there is one and the place is open.
  func repair<Value>(_ value: Value?, _ wanted: Wanted) throws -> Value {
    guard let value, isOpen else {
      throw raise(fault(value == nil ? .mismatch(wanted) : .needsRepair(wanted)))
    }
    record(.repaired, .converted(wanted))
    return value
  }

  /// The text of a string.
  func text() throws -> String { try String(quickly: node, in: document) ?? String(slowly: self) }
}
