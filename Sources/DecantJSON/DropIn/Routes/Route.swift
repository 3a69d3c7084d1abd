import Foundation

/// How one type is decoded. Finding that out takes dynamic casts, so it is done once for each type.
///
/// This base class runs the type's own `init(from:)`.
class Route<Value: Decodable> {
  var usesOwnInit: Bool { type(of: self) == Route<Value>.self }

  /// Whether `read` works, so that the value needs no index.
  var isDirect: Bool { false }

  /// Whether the type has cases, of which one may be spelled like a placeholder.
  var hasCases: Bool { false }

  func decode(_ decoder: ValueDecoder) throws -> Value {
    try decoder.noticingErrors { try Value(from: decoder) }
  }

  func read(_ reader: inout Wire.Reader) throws -> Value {
    preconditionFailure("Only a direct route reads from bytes.")
  }

  static func make(in workspace: Workspace) -> Route<Value> {
    // Naming these keeps a static linker from leaving out conformances that only a cast reaches.
    let named: [any Routed.Type] = [
      URL.self, Date.self, Decimal.self, Data.self, UUID.self, CalendarDay.self,
    ]
    let route: AnyObject? =
      if let routed = named.first(where: { $0 == Value.self }) ?? Value.self as? any Routed.Type {
        routed.makeRoute(in: workspace)
      } else if let model = Value.self as? any Wire.Model.Type {
        modelRoute(for: model)
      } else if let raw = Value.self as? any (RawRepresentable & Decodable).Type {
        rawValueRoute(for: raw)
      } else if ManagedObjects.isManaged(Value.self) {
        ManagedRoute<Value>()
      } else {
        nil
      }
    // A subclass inherits a conformance that makes routes for its superclass.
    return route as? Route<Value> ?? Route<Value>()
  }
}

/// A standard type that has a route of ours.
protocol Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject
}

/// A route for a type that one function decodes.
final class FunctionRoute<Value: Decodable>: Route<Value> {
  private let function: (ValueDecoder) throws -> Value

  init(_ function: @escaping (ValueDecoder) throws -> Value) { self.function = function }

  override func decode(_ decoder: ValueDecoder) throws -> Value { try function(decoder) }
}

private func modelRoute<Model: Wire.Model>(for _: Model.Type) -> AnyObject { ModelRoute<Model>() }

private final class ModelRoute<Model: Wire.Model>: Route<Model> {
  override var isDirect: Bool { true }

  override func read(_ reader: inout Wire.Reader) throws -> Model { try Model(from: &reader) }

  /// Under Foundation a generated model gives the values of `.repair`, so that is what a model that
  /// probes with it must see.
  override func decode(_ decoder: ValueDecoder) throws -> Model {
    let tolerance = decoder.session.journal.settings.tolerance
    return try decoder.readDirectly(
      tolerance: decoder.isOpen || tolerance == .strict ? tolerance : .repair, read)
  }
}

extension JSONValue: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject { AnyValueRoute() }
}

private final class AnyValueRoute: Route<JSONValue> {
  override var isDirect: Bool { true }

  override func read(_ reader: inout Wire.Reader) throws -> JSONValue { try reader.json() }

  override func decode(_ decoder: ValueDecoder) throws -> JSONValue {
    let tolerance = decoder.isOpen ? decoder.session.journal.settings.tolerance : .strict
    return try decoder.readDirectly(tolerance: tolerance, read)
  }
}

extension ValueDecoder {
  fileprivate func readDirectly<Value>(
    tolerance: Tolerance, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> Value {
    let journal = session.journal
    let eventCount = journal.events.count
    let setbackCount = journal.setbackCount
    let isRoot = node == document.root || place.step == .root
    let value: Value
    do {
      value = try ReaderRun.read(
        document.lexer(at: node.offset), tolerance: tolerance, depth: isRoot ? 0 : 1,
        site: place.site
      ) { reader in
        reader.lone = loneValue
        if isInCollection { reader.collectionDepth = -1 }
        let value = try read(&reader)
        if reader.lone?.hasRequiredKey == true { note(.requiredKey) }
        return value
      }
    } catch let fault as Fault {
      if !fault.cause.isFatal { journal.rollBack(to: eventCount) }
      throw raise(fault, needsFullPath: true)
    }
    // A survey has gone past faults, and the hand-written model around this one may trust the value.
    if journal.settings.isSurveying, journal.setbackCount != setbackCount {
      if !isOpen { journal.rollBack(to: eventCount) }
      throw raise(fault(.surveyed))
    }
    if document.isWatched { session.watch.mark(.settled, node, in: document) }
    return value
  }
}

extension Optional: Routed where Wrapped: Decodable {
  static func makeRoute(in workspace: Workspace) -> AnyObject {
    OptionalRoute(wrapped: workspace.route(for: Wrapped.self))
  }
}

private final class OptionalRoute<Wrapped: Decodable>: Route<Wrapped?> {
  private let wrapped: Route<Wrapped>

  init(wrapped: Route<Wrapped>) { self.wrapped = wrapped }

  override var isDirect: Bool { wrapped.isDirect }

  override func read(_ reader: inout Wire.Reader) throws -> Wrapped? {
    try reader.optional(wrapped.read)
  }

  override func decode(_ decoder: ValueDecoder) throws -> Wrapped? {
    try decoder.decodeOptional(Wrapped.self)
  }
}
