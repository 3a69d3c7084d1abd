import Foundation

/// A type that containers decode with a method of its own.
protocol Scalar: Decodable, Routed {
  /// The value, if the node holds it in its everyday form.
  init?(quickly node: Node, in document: Document)
  /// Everything else: unusual spellings, repairs and errors.
  init(slowly decoder: ValueDecoder) throws

  // As requirements, these are compiled once for each scalar type, which makes their loops fast.
  static func makeArrayRoute(in workspace: Workspace) -> AnyObject
  static func makeMatrixRoute(in workspace: Workspace) -> AnyObject
}

extension Scalar {
  @inline(__always) static func makeRoute(in workspace: Workspace) -> AnyObject {
    FunctionRoute { try Self(quickly: $0.node, in: $0.document) ?? Self(slowly: $0) }
  }

  @inline(__always) static func makeArrayRoute(in workspace: Workspace) -> AnyObject {
    ArrayRoute(element: workspace.route(for: Self.self)) { array, document in
      quickArray(array, in: document) { Self(quickly: $0, in: document) }
    }
  }

  @inline(__always) static func makeMatrixRoute(in workspace: Workspace) -> AnyObject {
    ArrayRoute(element: workspace.route(for: [Self].self)) { matrix, document in
      quickArray(matrix, in: document) { row in
        quickArray(row, in: document) { Self(quickly: $0, in: document) }
      }
    }
  }
}

@_transparent private func quickArray<Element>(
  _ array: Node, in document: Document, _ element: (Node) -> Element?
) -> [Element]? {
  guard array.isArray else { return nil }
  let nodes = document.children(of: array)
  guard nodes.count > 0 else { return [] }
  let result = [Element](capacity: nodes.count) { result in
    while result.count < nodes.count, let value = element(nodes[result.count]) {
      result.append(value)
    }
  }
  return result.count == nodes.count ? result : nil
}

extension String: Scalar {
  @inline(__always) init?(quickly node: Node, in document: Document) {
    if let text = document.tape.plainText(of: node) {
      self = text
      return
    }
    let form: TextSpan.Form
    switch node.kind {
    case .unicodeString: form = .unicode
    case .escapedString: form = .escaped
    default: return nil
    }
    let span = TextSpan(bytes: document.tape.content(of: node), form: form)
    let (text, damage) = span.decoded(json5: document.allowsJSON5)
    guard damage == nil else { return nil }
    self = text
  }

  init(slowly decoder: ValueDecoder) throws { self = try decoder.reading { try $0.string() } }
}

extension Bool: Scalar {
  @inline(__always) init?(quickly node: Node, in document: Document) {
    switch node.kind {
    case .true: self = true
    case .false: self = false
    default: return nil
    }
  }

  init(slowly decoder: ValueDecoder) throws {
    // For this one type, Foundation calls a null a mismatch.
    if decoder.decodeNil() {
      throw decoder.raise(decoder.fault(.mismatch(Wanted(.bool, Bool.self)), category: .wrongType))
    }
    self = try decoder.reading { try $0.bool() }
  }
}

extension Scalar where Self: FixedWidthInteger {
  @inline(__always) init?(quickly node: Node, in document: Document) {
    guard let value = document.tape.plainInt64(of: node) else { return nil }
    self.init(exactly: value)
  }

  init(slowly decoder: ValueDecoder) throws {
    if let spelling = decoder.numberSpelling {
      if let double = decoder.document.tape.plainDouble(of: decoder.node), double.magnitude < 0x1p53
      {
        // Foundation goes through a `Double` here, and so takes 1.0 and 1e2.
        if let value = Self(exactly: double) {
          self = value
          return
        }
      } else if let value = Self(spelling), String(value) == spelling {
        self = value
        return
      } else {
        self = try decoder.numberAsFoundationReadsIt(.integer) { try $0.integer(Self.self) }
        return
      }
    }
    self = try decoder.reading { try $0.integer(Self.self) }
  }
}

extension Int: Scalar {
  /// The generic one is slow in a debug build.
  @inline(__always) init?(quickly node: Node, in document: Document) {
    guard let value = document.tape.plainInt64(of: node) else { return nil }
    self.init(exactly: value)
  }
}

extension Int8: Scalar {}
extension Int16: Scalar {}
extension Int32: Scalar {}
extension Int64: Scalar {}
extension UInt: Scalar {}
extension UInt8: Scalar {}
extension UInt16: Scalar {}
extension UInt32: Scalar {}
extension UInt64: Scalar {}
@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
extension Int128: Scalar {}
@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
extension UInt128: Scalar {}

extension Double: Scalar {
  @inline(__always) init?(quickly node: Node, in document: Document) {
    guard let value = document.tape.plainDouble(of: node) else { return nil }
    self = value
  }
}

extension Float: Scalar {
  @inline(__always) init?(quickly node: Node, in document: Document) {
    // Rounding twice is rounding once, unless the double lies just between two floats.
    guard let double = Double(quickly: node, in: document),
      double.bitPattern & 0x1FFF_FFFF != 0x1000_0000, double == 0 || Float(double).isNormal
    else { return nil }
    self.init(double)
  }
}

extension Scalar where Self: BinaryFloatingPoint & LosslessStringConvertible {
  init(slowly decoder: ValueDecoder) throws {
    if let special = decoder.nonConformingFloat {
      self.init(special)
    } else if let hex = decoder.numberSpelling?.lowercased().split(separator: "x"), hex.count == 2,
      !decoder.isOpen
    {
      // Foundation reads hex as an integer, so it does not round, and has no negative zero.
      guard let magnitude = UInt64(hex[1], radix: 16).flatMap(Self.init(exactly:)) else {
        throw decoder.raise(decoder.fault(.needsRepair(Wanted(.fractional, Self.self))))
      }
      let value = try decoder.reading { try $0.floatingPoint(Self.self) }
      self = magnitude == 0 ? 0 : value
    } else {
      self = try decoder.reading { try $0.floatingPoint(Self.self) }
    }
  }
}

extension ValueDecoder {
  var numberSpelling: String? {
    node.isNumber ? document.tape.content(of: node).text : nil
  }

  var isNonConformingFloat: Bool { nonConformingFloat != nil }

  fileprivate var nonConformingFloat: Double? {
    guard node.isString,
      case .convertFromString(let positive, let negative, let nan) = session.strategies
        .nonConformingFloat
    else { return nil }
    switch token?.text {
    case positive: return .infinity
    case negative: return -.infinity
    case nan: return .nan
    default: return nil
    }
  }

  /// Reads an integer or a decimal at the edge of the grammar or of its type.
  ///
  /// What Foundation makes of those varies with the release, so the way to agree with it is to ask
  /// it. If it refuses, an exact conversion is still a repair.
  func numberAsFoundationReadsIt<Value: Decodable>(
    _ family: Wanted.Family, repair: (inout ScalarReader) throws -> Value
  ) throws -> Value {
    let spelling = document.tape.content(of: node)
    let foundation = JSONDecoder()
    foundation.allowsJSON5 = session.journal.settings.allowsJSON5 || !spelling.passesAsNumber
    // Foundation traps on a malformed number that ends its input, so this one stands in an array.
    let array = Data("[\(spelling.text) ]".utf8)
    if let value = try? foundation.decode([Value].self, from: array).first { return value }
    let value = try reading(repair)
    let wanted = Wanted(family, Value.self)
    guard isOpen else { throw raise(fault(.needsRepair(wanted))) }
    if NumberText(spelling.text, grammar: .json) != nil {
      record(.repaired, .converted(wanted))
    }
    return value
  }
}
