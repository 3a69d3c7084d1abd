/// A place in a model: the keys and types that lead to a value, without indices and dictionary
/// keys. All elements of an array share one.
///
/// Places do three jobs. They remember how their type is decoded, they spell coding paths on
/// demand, and they decide where repairs are allowed: see `DropInSession`.
///
/// Invariant: a workspace owns the arena and the routes, and outlives every use of its places. One
/// thread uses it at a time.
struct Place: Hashable {
  enum Step: UInt8 {
    /// The first value of a document, or of JSON inside a string.
    case root, embedded
    /// The value under a key, read as required or as optional.
    case key, optionalKey
    /// A key that is not there. It stands at the object.
    case missingKey
    case element, entry
    /// The same value as another type, as a container, or as an array of itself.
    case same, request, lone
  }

  fileprivate struct Storage {
    let step: Step
    /// Whether the type is decoded by its own `init(from:)`, with no route of ours.
    var usesOwnInit = false
    /// For a key that is an enum: its type and case, which identify it without its string.
    var keyCase: UInt8 = 0
    var keyType: ObjectIdentifier?
    let type: Any.Type
    var route: Unmanaged<AnyObject>?
    var firstChild: Place?
    var nextSibling: Place?
    /// The child that was asked for last. A model asks in the same order each time.
    var lastAsked: Place?
    let parent: Place?
    /// The last sessions in which an error from here reached the top, and was caught on the way.
    var openedIn = 0
    var caughtIn = 0
    var key: (any CodingKey)?
    var site: Site??
  }

  fileprivate let storage: UnsafeMutablePointer<Storage>

  @inline(__always) var step: Step { storage.pointee.step }
  @inline(__always) var parent: Place? { storage.pointee.parent }
  var type: Any.Type { storage.pointee.type }
  var key: (any CodingKey)? { storage.pointee.key }
  /// Whether its key is no enum, and so may be one of very many.
  var hasDynamicKey: Bool { key != nil && storage.pointee.keyType == nil }
  @inline(__always) var usesOwnInit: Bool { storage.pointee.usesOwnInit }

  @inline(__always) var openedIn: Int {
    get { storage.pointee.openedIn }
    nonmutating set { storage.pointee.openedIn = newValue }
  }

  var caughtIn: Int {
    get { storage.pointee.caughtIn }
    nonmutating set { storage.pointee.caughtIn = newValue }
  }

  func decodeByRoute<Value: Decodable>(_ type: Value.Type, from decoder: ValueDecoder) throws
    -> Value
  {
    precondition(ObjectIdentifier(type) == ObjectIdentifier(storage.pointee.type))
    // A subclass that is asked for by its metatype has no route as a `Value`.
    guard ObjectIdentifier(type) == ObjectIdentifier(Value.self) else {
      return try decoder.noticingErrors { try type.init(from: decoder) }
    }
    let route = storage.pointee.route ?? findRoute(for: type, in: decoder.session.workspace)
    return try Unmanaged<Route<Value>>.fromOpaque(route.toOpaque())._withUnsafeGuaranteedRef {
      try $0.decode(decoder)
    }
  }

  @inline(never) private func findRoute(for type: (some Decodable).Type, in workspace: Workspace)
    -> Unmanaged<AnyObject>
  {
    let route = workspace.route(for: type)
    storage.pointee.usesOwnInit = route.usesOwnInit
    storage.pointee.route = .passUnretained(route)
    return .passUnretained(route)
  }

  @inline(__always) func child(_ step: Step, _ type: Any.Type, in document: Document) -> Place {
    existingChild(step, type, keyType: nil, keyCase: 0)
      ?? addChild(step, type, key: nil, in: document.session.workspace)
  }

  @inline(__always) func child<Key: CodingKey>(
    _ step: Step, _ type: Any.Type, key: Key, in document: Document
  ) -> Place {
    guard MemoryLayout<Key>.size <= 1 else {
      return document.session.workspace.place(under: self, step, type, dynamicKey: key)
    }
    let keyCase = MemoryLayout<Key>.size == 0 ? 0 : unsafeBitCast(key, to: UInt8.self)
    let keyType = ObjectIdentifier(Key.self)
    if let child = existingChild(step, type, keyType: keyType, keyCase: keyCase) { return child }
    let child = addChild(step, type, key: key, in: document.session.workspace)
    (child.storage.pointee.keyType, child.storage.pointee.keyCase) = (keyType, keyCase)
    return child
  }

  private func existingChild(
    _ step: Step, _ type: Any.Type, keyType: ObjectIdentifier?, keyCase: UInt8
  )
    -> Place?
  {
    guard let last = storage.pointee.lastAsked else { return nil }
    var candidate = last
    repeat {
      candidate =
        candidate.storage.pointee.nextSibling ?? storage.pointee.firstChild.unsafelyUnwrapped
      let child = candidate.storage
      if ObjectIdentifier(child.pointee.type) == ObjectIdentifier(type),
        child.pointee.keyCase == keyCase, child.pointee.keyType == keyType,
        child.pointee.step == step
      {
        storage.pointee.lastAsked = candidate
        return candidate
      }
    } while candidate.storage != last.storage
    return nil
  }

  @inline(never) private func addChild(
    _ step: Step, _ type: Any.Type, key: (any CodingKey)?, in workspace: Workspace
  ) -> Place {
    let child = workspace.places.make(step, type, key: key, parent: self)
    if let last = storage.pointee.lastAsked {
      child.storage.pointee.nextSibling = last.storage.pointee.nextSibling
      last.storage.pointee.nextSibling = child
    } else {
      storage.pointee.firstChild = child
    }
    storage.pointee.lastAsked = child
    return child
  }

  /// The type whose `init(from:)` asked for this value.
  var owner: Any.Type? {
    sequence(first: self, next: \.parent).dropFirst().first { $0.type != Container.self }?.type
  }

  /// The nearest property that leads here.
  var site: Site? {
    if let known = storage.pointee.site { return known }
    var site: Site?
    if let key, let owner {
      site = Site(
        owner: String(describing: owner), property: key.stringValue,
        isOptional: step == .optionalKey || type is any OptionalType.Type)
    } else {
      site = parent?.site
    }
    storage.pointee.site = .some(site)
    return site
  }

  /// The type of a place that is a nested container or a super decoder.
  enum Container {}
}

/// Owns the memory of places.
final class PlaceArena {
  @exclusivity(unchecked) private var places: [Place] = []

  deinit {
    for place in places {
      place.storage.deinitialize(count: 1)
      place.storage.deallocate()
    }
  }

  var count: Int { places.count }

  func make(_ step: Place.Step, _ type: Any.Type, key: (any CodingKey)?, parent: Place?) -> Place {
    let place = Place(storage: .allocate(capacity: 1))
    place.storage.initialize(to: Place.Storage(step: step, type: type, parent: parent, key: key))
    places.append(place)
    return place
  }
}
