extension Array: Routed where Element: Decodable {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    let element = workspace.route(for: Element.self)
    if let scalar = Element.self as? any Scalar.Type { return scalar.makeArrayRoute(in: workspace) }
    if let scalar = (element as? any ArrayRouting)?.scalarElement {
      return scalar.makeMatrixRoute(in: workspace)
    }
    return ArrayRoute(element: element)
  }
}

extension Set: Routed where Element: Decodable {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    FunctionRoute { decoder -> Set in
      let elements = try decoder.decodeInPlace([Element].self)
      let set = Set(elements)
      if set.count < elements.count { decoder.record(.hint, .repeatedElement) }
      return set
    }
  }
}

private protocol ArrayRouting {
  var scalarElement: (any Scalar.Type)? { get }
}

final class ArrayRoute<Element: Decodable>: Route<[Element]>, ArrayRouting {
  private let element: Route<Element>
  /// A loop compiled for this element type, which gives up at the first unusual element.
  private let quick: ((Node, Document) -> [Element]?)?

  init(element: Route<Element>, quick: ((Node, Document) -> [Element]?)? = nil) {
    (self.element, self.quick) = (element, quick)
  }

  fileprivate var scalarElement: (any Scalar.Type)? { Element.self as? any Scalar.Type }

  override var isDirect: Bool { element.isDirect }

  override func read(_ reader: inout Wire.Reader) throws -> [Element] {
    try reader.array(element.read)
  }

  override func decode(_ decoder: ValueDecoder) throws -> [Element] {
    if let result = quick?(decoder.node, decoder.document) { return result }
    let elements = try decoder.elements(wrapsPlaceholder: !decoder.node.isArray && element.hasCases)
    guard elements.count > 0 else { return [] }
    let document = elements.document
    let place = elements.place.child(elements.step, Element.self, in: document)
    if case .lone = elements.step {
      let lone = ValueDecoder(document: document, node: elements[0], place: place)
      return [try lone.decodeValue(Element.self)]
    }

    let result = try [Element](capacity: elements.count) { result in
      var index = 0
      let eventCount = { document.isReporting ? document.session.journal.events.count : nil }
      while index < elements.count {
        let child = ValueDecoder(document: document, node: elements[index], place: place)
        let before = eventCount()
        do {
          try result.append(child.decodeValue(Element.self))
        } catch {
          if try child.shouldRetry(after: error, .droppedElement, eventCount: before) { continue }
        }
        index &+= 1
      }
    }
    if result.count < elements.count {
      try decoder.checkLosses(elements.count - result.count, of: elements.count)
    }
    return result
  }
}
