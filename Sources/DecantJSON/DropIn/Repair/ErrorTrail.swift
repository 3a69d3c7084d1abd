import Foundation

/// Follows an error on its way up through a model's own code, to know where it came from.
struct ErrorTrail {
  struct Entry {
    var error: any Error
    let origin: ValueDecoder
    /// Nil if the model's own code threw it.
    let fault: Fault?
    var needsFullPath = false
    /// The outermost value whose decoding it has ended so far, if that is not its origin.
    var top: ValueDecoder?
    /// The errors that were caught by the models that it has ended.
    var alternatives: [Alternative] = []
  }

  /// An error that a model caught before it failed after all.
  struct Alternative {
    let entry: Entry
    /// The value that the model was decoding.
    let scope: ValueDecoder
    /// Whether it was another try at what failed, rather than at some other property.
    let isRival: Bool
  }

  /// More than a model has types to try.
  private static var memory: Int { 32 }

  private let sessionNumber: Int
  private(set) var current: Entry?
  /// The errors that were caught last, since a model may throw one of them after all.
  private var caught: [Entry] = []
  private(set) var errorCount = 0

  init(sessionNumber: Int) { self.sessionNumber = sessionNumber }

  /// Starts to follow a new error, which means that somebody caught the last one.
  mutating func begin(_ new: Entry) {
    if let old = current {
      old.origin.place.caughtIn = sessionNumber
      if caught.count == Self.memory { caught.removeFirst() }
      caught.append(old)
    }
    current = new
    errorCount += 1
  }

  mutating func end() { current = nil }

  /// Notes an error that is leaving a model's `init(from:)`.
  @inline(never) mutating func notice(_ error: any Error, at decoder: ValueDecoder) {
    follow(error, to: decoder)
    guard var entry = current.take() else { return }
    // The errors that this model caught came last, and no other model stood in their way.
    var own: [Alternative] = []
    while let last = caught.last, last.wasCaught(by: decoder) {
      caught.removeLast()
      let isRival = last.isRival(of: entry, in: decoder)
      own.insert(
        contentsOf: [Alternative(entry: last, scope: decoder, isRival: isRival)]
          + last.alternatives.map { Alternative(entry: $0.entry, scope: decoder, isRival: false) },
        at: 0)
    }
    if !own.isEmpty { entry.alternatives = Array((own + entry.alternatives).prefix(Self.memory)) }
    entry.top = decoder
    current = entry
  }

  private mutating func follow(_ error: any Error, to decoder: ValueDecoder) {
    if let current, boxIdentity(of: error) == boxIdentity(of: current.error) { return }
    // `catch let error as DecodingError { throw error }` makes a new box for the same fault.
    let fault = error.fault
    func isSame(_ known: Entry) -> Bool {
      fault != nil && fault?.offset == known.fault?.offset && fault?.cause == known.fault?.cause
    }
    if current.map(isSame) == true {
      current?.error = error
    } else if let index = caught.lastIndex(where: isSame) {
      var earlier = caught.remove(at: index)
      // `CGFloat`, for one, tries a second type and then throws the error of the first.
      earlier.error = error
      begin(earlier)
    } else {
      begin(Entry(error: error, origin: decoder, fault: nil))
    }
  }

  /// The current error, which has reached the top, with all that its message needs.
  func failure(_ error: any Error, at root: ValueDecoder) -> Escaped {
    var failure = escaped(error, at: root)
    guard let current else { return failure }
    if !current.needsFullPath {
      failure.fault.declaration = current.origin.place.declaration
    } else if failure.fault.offset == current.origin.offset {
      failure.fault.declaration.isOptional = current.origin.place.isInOptional
    }
    failure.alternatives = current.alternatives.filter(\.isRival).map {
      Self.escaped($0.entry.error, entry: $0.entry, at: root).fault
    }
    return failure
  }

  /// The current error as a fault with a place.
  func escaped(_ error: any Error, at decoder: ValueDecoder) -> Escaped {
    Self.escaped(error, entry: current, at: decoder)
  }

  private static func escaped(_ error: any Error, entry current: Entry?, at decoder: ValueDecoder)
    -> Escaped
  {
    if let fault = current?.fault ?? error.fault {
      var escaped = Escaped(fault: fault, original: error)
      escaped.needsFullPath = current?.needsFullPath == true
      return escaped
    }
    let origin = current?.origin ?? decoder
    let context = (error as? DecodingError)?.context
    let text =
      context?.debugDescription ?? (error as? LocalizedError)?.errorDescription ?? "\(error)"
    // A model that refuses one of its properties says which in the error's path.
    var node = origin.node
    if let path = context?.codingPath, let key = path.last, node.isObject,
      path.count == origin.path.count + 1
    {
      node = origin.document.member(of: node, named: key.stringValue) ?? node
    }
    let culprit = ValueDecoder(document: origin.document, node: node, place: origin.place)
    var escaped = Escaped(fault: culprit.fault(.rejected(text)), original: error)
    escaped.isModelsOwn = true
    return escaped
  }
}

extension ErrorTrail.Entry {
  fileprivate func wasCaught(by model: ValueDecoder) -> Bool {
    let top = top ?? origin
    let catcher = sequence(first: top.place, next: \.parent).dropFirst().first {
      $0 == model.place || $0.usesOwnInit
    }
    // One place serves each element of an array, but an earlier element stands before this one.
    return catcher == model.place && top.offset >= model.offset
  }

  /// Two errors under different keys of one container are about different properties.
  fileprivate func isRival(of other: Self, in model: ValueDecoder) -> Bool {
    func key(of entry: Self) -> (any CodingKey)? {
      sequence(first: entry.origin.place, next: \.parent).first { $0.parent == model.place }?.key
    }
    guard let own = key(of: self), let others = key(of: other) else { return true }
    return type(of: own) != type(of: others) || own.stringValue == others.stringValue
  }
}

extension Error {
  /// The fault behind an error that a container threw.
  fileprivate var fault: Fault? { (self as? DecodingError)?.context?.underlyingError as? Fault }
}
