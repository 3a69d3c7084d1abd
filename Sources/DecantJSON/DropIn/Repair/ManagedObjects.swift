/// Knows Core Data's classes, whose objects stay in their context when a reading is given up.
///
/// It goes by their names, so that an app without Core Data need not link it.
enum ManagedObjects {
  /// The second is SwiftData's.
  private static let contextNames: Set = ["NSManagedObjectContext", "ModelContext"]

  static func isManaged(_ type: Any.Type) -> Bool {
    classNames(of: type).contains("NSManagedObject")
  }

  static func isContext(_ value: Any) -> Bool {
    // The cast looks inside an optional.
    classNames(of: type(of: value as AnyObject)).contains(where: contextNames.contains)
  }

  /// The names of a class and its superclasses. Another type has none.
  private static func classNames(of type: Any.Type) -> [String] {
    guard let first = type as? AnyClass else { return [] }
    return sequence(first: first) { _getSuperclass($0) }.map { String(describing: $0) }
  }
}

extension Strategies {
  var hasManagedContext: Bool { userInfo.values.contains(where: ManagedObjects.isContext) }
}

/// Runs the `init(from:)` of a managed object, after noting that there is no going back.
final class ManagedRoute<Value: Decodable>: Route<Value> {
  override func decode(_ decoder: ValueDecoder) throws -> Value {
    try decoder.willMakeManagedObject()
    return try super.decode(decoder)
  }
}

extension ValueDecoder {
  /// It throws in a reading whose result may be thrown away.
  func willMakeManagedObject() throws {
    let journal = session.journal
    journal.hasManagedObjects = true
    if journal.settings.isSurveying || journal.isTentative { throw raise(fault(.surveyed)) }
  }
}

extension DropInSession {
  /// Whether what a model has made so far may be dropped, or made again.
  func mayDiscardObjects() -> Bool {
    if hasManagedContext { journal.hasManagedObjects = true }
    return !journal.hasManagedObjects
  }
}
