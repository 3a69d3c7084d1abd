import Foundation

/// Follows an error on its way up through a model's own code, to know where it came from.
struct ErrorTrail {
  struct Entry {
    var error: any Error
    let origin: ValueDecoder
    /// Nil if the model's own code threw it.
    let fault: Fault?
    var needsFullPath = false
  }

  private let sessionNumber: Int
  private(set) var current: Entry?
  /// The errors that were caught last, since a model may throw one of them after all.
  private var caught: [Entry] = []

  init(sessionNumber: Int) { self.sessionNumber = sessionNumber }

  /// Starts to follow a new error, which means that somebody caught the last one.
  mutating func begin(_ new: Entry) {
    if let old = current {
      old.origin.place.caughtIn = sessionNumber
      if caught.count == 4 { caught.removeFirst() }
      caught.append(old)
    }
    current = new
  }

  mutating func end() { current = nil }

  /// Notes an error that is leaving a model's `init(from:)`.
  @inline(never) mutating func notice(_ error: any Error, at decoder: ValueDecoder) {
    if let current, boxIdentity(of: error) == boxIdentity(of: current.error) { return }
    // `catch let error as DecodingError { throw error }` makes a new box for the same fault.
    let fault = error.fault
    func isSame(_ known: Entry) -> Bool {
      fault != nil && fault?.offset == known.fault?.offset && fault?.cause == known.fault?.cause
    }
    if current.map(isSame) == true {
      current?.error = error
    } else if var earlier = caught.last(where: isSame) {
      // `CGFloat`, for one, tries a second type and then throws the error of the first.
      earlier.error = error
      begin(earlier)
    } else {
      begin(Entry(error: error, origin: decoder, fault: nil))
    }
  }

  /// The current error as a fault with a place.
  func escaped(_ error: any Error, at decoder: ValueDecoder) -> Escaped {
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

extension Error {
  /// The fault behind an error that a container threw.
  fileprivate var fault: Fault? { (self as? DecodingError)?.context?.underlyingError as? Fault }
}
