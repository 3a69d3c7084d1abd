// Values that stand for a container without being one.

extension ValueDecoder {
  /// The elements of an array, wherever they turned out to be.
  struct Elements {
    let document: Document
    private let nodes: Nodes
    /// The place that they are under, and the step to each.
    let place: Place
    private(set) var step = Place.Step.element
    /// For the members of an object, its node: the document has their order.
    private var orderedNode = -1

    init(of decoder: ValueDecoder) {
      (document, place) = (decoder.document, decoder.place)
      nodes = document.children(of: decoder.node)
    }

    init(lone decoder: ValueDecoder) {
      (document, place) = (decoder.document, decoder.place)
      (nodes, step) = (Nodes(only: decoder.node), .lone)
    }

    init(of object: ValueDecoder, inOrder members: [Node]) {
      self.init(of: object)
      orderedNode = document.tape.index(of: object.node)
      document.listOrders[orderedNode] = members
    }

    @_transparent var count: Int { nodes.count }

    subscript(index: Int) -> Node {
      @_transparent get { orderedNode < 0 ? nodes[index] : member(at: index) }
    }

    @inline(never) func member(at index: Int) -> Node {
      document.listOrders[orderedNode]?[index] ?? nodes[index]
    }
  }

  /// This value as a place of its own, since asking for a container can fail and be caught too.
  func request(_ type: Any.Type) -> ValueDecoder { sameValue(as: type, step: .request) }

  // MARK: Arrays

  /// With `wrapsPlaceholder`, a lone `"none"` is tried as an element, since it may be an enum's case.
  @inline(__always) func elements(wrapsPlaceholder: Bool = false) throws -> Elements {
    node.isArray ? Elements(of: self) : try repairedElements(wrapsPlaceholder: wrapsPlaceholder)
  }

  /// Of the readings, the first that fits is the one. `ShapeRepair` has the same, in the same order.
  @inline(never) private func repairedElements(wrapsPlaceholder: Bool) throws -> Elements {
    // A type that is an array of itself would otherwise wrap the value for ever.
    guard loneValue == nil else { throw request([Any].self).mismatch(.array) }
    if try isEmptyForm(of: .array) { return Elements(of: self) }
    let request = try requestStandIn(for: .array)
    if let inner = try embeddedJSON(opener: .openBracket) { return Elements(of: inner) }

    let members = node.isObject ? document.children(of: node) : nil
    let list = members.flatMap {
      Conversion.list(from: $0.lazy.map { (document.wireKey(of: $0).text, $0) })
    }
    if wrapsPlaceholder || token?.isPlaceholder != true,
      beginStandIn(.element(hasRival: list != nil || node.isFalse), subject: self)
    {
      request.record(.repaired, .loneElement)
      return Elements(lone: self)
    }
    if let list {
      request.record(.repaired, .objectAsList)
      if document.anchor == nil { session.journal.markDictionary(at: offset) }
      return Elements(of: self, inOrder: list)
    }
    guard node.isFalse, !place.isInOptional else { throw request.mismatch(.array) }
    request.record(.repaired, .emptyCollection)
    return Elements(of: self)
  }

  // MARK: Objects

  /// The object that this value stands for.
  @inline(never) func repairedObject() throws -> ValueDecoder {
    guard node.isArray, node.count == 1, let only = document.children(of: node).first, only.isObject
    else {
      let request = request([String: Any].self)
      guard request.isOpen, let inner = try embeddedJSON(opener: .openBrace) else {
        throw request.mismatch(.object)
      }
      return inner
    }
    let request = try requestStandIn(for: .object)
    let object = ValueDecoder(
      document: document, node: only, place: place.child(.element, place.type, in: document))
    guard beginStandIn(.object, subject: object) else { throw request.mismatch(.object) }
    // A class and its superclass each ask for the container.
    if document.isReporting { session.journal.recordOnce(.repaired, request.fault(.loneObject)) }
    return object
  }

  // MARK: Dictionaries

  /// The object or the list that holds a dictionary's entries, or nil if it has none.
  @inline(__always) func entries(_ keyType: Any.Type, _ valueType: Any.Type) throws -> ValueDecoder?
  {
    node.isObject ? self : try repairedEntries(keyType, valueType)
  }

  @inline(never) private func repairedEntries(_ keyType: Any.Type, _ valueType: Any.Type) throws
    -> ValueDecoder?
  {
    if try isEmptyForm(of: .dictionary) { return nil }
    let request = request([String: Any].self)
    guard request.isOpen else { throw request.mismatch(.dictionary) }
    if let inner = try embeddedJSON(opener: .openBrace) { return inner }
    // Firebase sends a map with small integer keys as a list, with nulls for the keys that it lacks.
    if node.isArray,
      keyType is any BinaryInteger.Type
        || (keyType == String.self && document.children(of: node).contains(where: \.isNull))
    {
      request.record(.repaired, .listAsDictionary)
      return self
    }
    guard node.isFalse, loneValue == nil else { throw request.mismatch(.dictionary) }
    guard valueType != Bool.self, valueType != Bool?.self else { throw request.mismatch(.flags) }
    guard !place.isInOptional else { throw request.mismatch(.dictionary) }
    request.record(.repaired, .emptyCollection)
    return nil
  }

  // MARK: What they share

  /// Whether this is a way to send an empty collection. It throws if that may not be repaired here.
  private func isEmptyForm(of wanted: Wanted) throws -> Bool {
    guard node.isNull || node.count == 0, token?.isEmptyCollection(for: wanted) == true else {
      return false
    }
    let request = request(wanted.type)
    guard request.isOpen, !node.isNull || !place.hasDefault else { throw request.mismatch(wanted) }
    request.record(.repaired, .emptyCollection)
    return true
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
