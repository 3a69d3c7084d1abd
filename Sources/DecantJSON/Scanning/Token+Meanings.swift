// What servers send for "nothing". Both readers go by these, so they cannot disagree.

extension Token {
  var isPlaceholder: Bool { text.map(Conversion.isPlaceholder) == true }

  /// Whether this is a way to say nil in an optional that failed to read it for this cause.
  func standsForNil(after cause: Cause) -> Bool {
    switch (self, cause) {
    case (.string, _): isPlaceholder
    // PHP writes an empty object as an empty array, and returns false where it found nothing. For
    // a number, false may as well be 0.
    case (.array(isEmpty: true), .mismatch(.object)): true
    case (.bool(false), .mismatch(let wanted)):
      [.object, .array, .dictionary].contains(wanted)
        || [.url, .date, .day].contains(wanted.family)
    case (.object(isEmpty: true), .missingKey): true
    default: false
    }
  }

  /// Whether this is what servers send for an empty array or dictionary. Go sends null.
  func isEmptyCollection(for wanted: Wanted) -> Bool {
    switch wanted.family {
    case .array: self == .object(isEmpty: true) || self == .string("") || self == .null
    case .dictionary: self == .array(isEmpty: true) || self == .string("") || self == .null
    default: false
    }
  }
}
