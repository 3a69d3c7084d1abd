/// A place in a model: the keys and types that lead to a value, without indices and dictionary
/// keys. All elements of an array share one.
///
/// Places do three jobs. They remember how their type is decoded, they spell coding paths on
/// demand, and they decide where repairs are allowed: see `DropInSession`.
///
/// A workspace owns the places and their routes, and must outlive every use of them.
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

  struct Storage {
    let step: Step
    /// Whether the type is decoded by its own `init(from:)`, with no route of ours.
    var usesOwnInit = false
    /// For a key that is an enum: its type and case, which identify it without its string.
    var keyCase: UInt8 = 0
    var keyType: ObjectIdentifier?
    let type: Any.Type
    var route: Uncounted<AnyObject>?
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

  private let storage: Arena<Storage>.Handle

  init(
    _ step: Step, _ type: Any.Type, key: (any CodingKey)?, parent: Place?, in arena: Arena<Storage>
  ) {
    storage = arena.add(Storage(step: step, type: type, parent: parent, key: key))
  }

  @inline(__always) var step: Step { storage.value.step }
  @inline(__always) var parent: Place? { storage.value.parent }
  var type: Any.Type { storage.value.type }
  var key: (any CodingKey)? { storage.value.key }
  /// Whether its key is no enum, and so may be one of very many.
  var hasDynamicKey: Bool { key != nil && storage.value.keyType == nil }
  @inline(__always) var usesOwnInit: Bool { storage.value.usesOwnInit }

  @inline(__always) var openedIn: Int {
    get { storage.value.openedIn }
    nonmutating set { storage.value.openedIn = newValue }
  }

  var caughtIn: Int {
    get { storage.value.caughtIn }
    nonmutating set { storage.value.caughtIn = newValue }
  }

  func decodeByRoute<Value: Decodable>(_ type: Value.Type, from decoder: ValueDecoder) throws
    -> Value
  {
    precondition(ObjectIdentifier(type) == ObjectIdentifier(storage.value.type))
    // A subclass that is asked for by its metatype has no route as a `Value`.
    guard ObjectIdentifier(type) == ObjectIdentifier(Value.self) else {
      if ManagedObjects.isManaged(type) {
        try decoder.willMakeManagedObject()
      } else {
        storage.value.usesOwnInit = true
      }
      return try decoder.noticingErrors { try type.init(from: decoder) }
    }
    let route = storage.value.route ?? findRoute(for: type, in: decoder.session.workspace)
    return try route.lend(uncheckedAs: Route<Value>.self) { try $0.decode(decoder) }
  }

  @inline(never) private func findRoute(for type: (some Decodable).Type, in workspace: Workspace)
    -> Uncounted<AnyObject>
  {
    let route = workspace.route(for: type)
    storage.value.usesOwnInit = route.usesOwnInit
    storage.value.route = Uncounted(route)
    return Uncounted(route)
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
    let keyCase = onlyByte(of: key)
    let keyType = ObjectIdentifier(Key.self)
    if let child = existingChild(step, type, keyType: keyType, keyCase: keyCase) { return child }
    let child = addChild(step, type, key: key, in: document.session.workspace)
    child.storage.value.keyType = keyType
    child.storage.value.keyCase = keyCase
    return child
  }

  private func existingChild(
    _ step: Step, _ type: Any.Type, keyType: ObjectIdentifier?, keyCase: UInt8
  )
    -> Place?
  {
    guard let last = storage.value.lastAsked else { return nil }
    var candidate = last
    repeat {
      candidate = candidate.storage.value.nextSibling ?? storage.value.firstChild ?? last
      let child = candidate.storage
      if ObjectIdentifier(child.value.type) == ObjectIdentifier(type),
        child.value.keyCase == keyCase, child.value.keyType == keyType,
        child.value.step == step
      {
        storage.value.lastAsked = candidate
        return candidate
      }
    } while candidate.storage != last.storage
    return nil
  }

  @inline(never) private func addChild(
    _ step: Step, _ type: Any.Type, key: (any CodingKey)?, in workspace: Workspace
  ) -> Place {
    let child = Place(step, type, key: key, parent: self, in: workspace.places)
    if let last = storage.value.lastAsked {
      child.storage.value.nextSibling = last.storage.value.nextSibling
      last.storage.value.nextSibling = child
    } else {
      storage.value.firstChild = child
    }
    storage.value.lastAsked = child
    return child
  }

  /// The type whose `init(from:)` asked for this value.
  var owner: Any.Type? {
    sequence(first: self, next: \.parent).dropFirst().first { $0.type != Container.self }?.type
  }

  /// The nearest property that leads here.
  var site: Site? {
    if let known = storage.value.site { return known }
    var site: Site?
    if let key, let owner {
      site = Site(
        owner: String(describing: owner), property: key.stringValue,
        isOptional: step == .optionalKey || type is any OptionalType.Type)
    } else {
      site = parent?.site
    }
    storage.value.site = .some(site)
    return site
  }

  /// The type of a place that is a nested container or a super decoder.
  enum Container {}
}
