// Values that stand for a container without being one.

extension ValueDecoder {
  /// The elements of an array, wherever they turned out to be.
  struct Elements {
    let document: Document
    let nodes: Nodes
    /// The place that they are under, and the step to each.
    let place: Place
    var step = Place.Step.element

    init(of decoder: ValueDecoder) {
      (document, place) = (decoder.document, decoder.place)
      nodes = document.children(of: decoder.node)
    }

    init(lone decoder: ValueDecoder) {
      (document, place) = (decoder.document, decoder.place)
      (nodes, step) = (Nodes(only: decoder.node), .lone)
    }

    var count: Int { nodes.count }
  }

  /// This value as a place of its own, since asking for a container can fail and be caught too.
  func request(_ type: Any.Type) -> ValueDecoder { sameValue(as: type, step: .request) }

  @inline(__always) func elements() throws -> Elements {
    node.isArray ? Elements(of: self) : try repairedElements()
  }

  @inline(never) private func repairedElements() throws -> Elements {
    let request = request([Any].self)
    guard request.isOpen, !node.isNull, let token else {
      throw request.mismatch(.array)
    }
    if token.isEmptyCollection(for: .array) {
      request.record(.repaired, .emptyCollection)
      return Elements(of: self)
    }
    if let inner = try embeddedJSON(opener: .openBracket) { return Elements(of: inner) }
    // A type that is an array of itself would otherwise wrap the value for ever.
    let wrappings = sequence(first: place, next: \.parent).prefix {
      $0.step == .same || $0.step == .lone
    }
    guard !wrappings.contains(where: { $0.step == .lone }) else { throw request.mismatch(.array) }
    request.record(.repaired, .loneElement)
    return Elements(lone: self)
  }

  /// The object that this value is or holds. For a dictionary, nil means an empty one.
  @inline(__always) func object(as wanted: Wanted) throws -> ValueDecoder? {
    node.isObject ? self : try repairedObject(as: wanted)
  }

  @inline(never) func repairedObject(as wanted: Wanted) throws -> ValueDecoder? {
    let request = request([String: Any].self)
    guard request.isOpen else { throw request.mismatch(wanted) }
    if token?.isEmptyCollection(for: wanted) == true {
      request.record(.repaired, .emptyCollection)
      return nil
    }
    guard let inner = try embeddedJSON(opener: .openBrace) else { throw request.mismatch(wanted) }
    return inner
  }

  private func embeddedJSON(opener: UInt8) throws -> ValueDecoder? {
    var lexer = document.lexer(at: node.offset)
    // The stack was chosen for the outer document's depth, so the inner ones must be few and shallow.
    guard node.isString,
      document.anchor == nil
        || sequence(first: place, next: \.parent).count(where: { $0.step == .embedded }) < 3,
      let (token, damage) = try? lexer.scanToken(json5Escapes: false),
      damage?.isLoss != true, let text = token.text,
      let bytes = OwnedBytes.embeddedJSON(text, opener: opener, depth: Lexer.depthLimit - 24)
    else { return nil }
    record(.repaired, .embeddedJSON)
    let inner = try Document(bytes, at: self, basePath: path)
    return ValueDecoder(
      document: inner, node: inner.root, place: place.child(.embedded, place.type, in: document))
  }
}
