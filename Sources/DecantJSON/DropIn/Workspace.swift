import Foundation

/// What is worth keeping from one call to the next: routes, places and converted keys.
///
/// A call borrows one from a small pool, so threads never share one and need no further locks.
final class Workspace {
  private struct DynamicStep: Hashable {
    let parent: Place
    let step: Place.Step
    let type: ObjectIdentifier
    let keyType: ObjectIdentifier
    let name: String
    let number: Int?
  }

  /// The use of a workspace, which goes back to the pool when the last holder lets go.
  final class Loan {
    let value = Pool.shared.take() ?? Workspace()

    deinit { if !value.isOversized { Pool.shared.put(value) } }
  }

  private final class Pool: @unchecked Sendable {
    static let shared = Pool()

    private let lock = NSLock()
    @exclusivity(unchecked) private var idle: [Workspace] = []

    func take() -> Workspace? { lock.withLock { idle.popLast() } }

    func put(_ workspace: Workspace) {
      lock.withLock { if idle.count < 8 { idle.append(workspace) } }
    }
  }

  let places = Arena<Place.Storage>()
  @exclusivity(unchecked) private var routes: [ObjectIdentifier: AnyObject] = [:]
  @exclusivity(unchecked) private var roots: [ObjectIdentifier: Place] = [:]
  private var dynamicPlaces: [DynamicStep: Place] = [:]
  @exclusivity(unchecked) private var sessionCount = 0
  @exclusivity(unchecked) private var madeKeyNames: KeyNames?

  /// Data with ever new keys would otherwise make a pooled workspace grow for good.
  private var isOversized: Bool { places.count + (madeKeyNames?.count ?? 0) > 8192 }

  /// A number that no earlier session had, so that their marks on places count for nothing.
  func nextSessionNumber() -> Int {
    sessionCount += 1
    return sessionCount
  }

  @inline(__always) var keyNames: KeyNames {
    if let madeKeyNames { return madeKeyNames }
    let names = KeyNames()
    madeKeyNames = names
    return names
  }

  func route<Value: Decodable>(for _: Value.Type) -> Route<Value> {
    if let known = routes[ObjectIdentifier(Value.self)] as? Route<Value> { return known }
    let route = Route<Value>.make(in: self)
    routes[ObjectIdentifier(Value.self)] = route
    return route
  }

  func root(for type: Any.Type) -> Place {
    if let known = roots[ObjectIdentifier(type)] { return known }
    let place = Place(.root, type, key: nil, parent: nil, in: places)
    roots[ObjectIdentifier(type)] = place
    return place
  }

  /// The place under a key that is no enum, and so may be one of very many.
  @inline(never) func place(
    under parent: Place, _ step: Place.Step, _ type: Any.Type, dynamicKey key: any CodingKey
  ) -> Place {
    let identity = DynamicStep(
      parent: parent, step: step, type: ObjectIdentifier(type),
      keyType: ObjectIdentifier(Swift.type(of: key)), name: key.stringValue, number: key.intValue)
    if let known = dynamicPlaces[identity] { return known }
    let place = Place(step, type, key: key, parent: parent, in: places)
    dynamicPlaces[identity] = place
    return place
  }

}
