import Foundation

/// A failure on its way up. It holds only an offset: path, line and wording are worked out once,
/// if it reaches the top, because probing code throws and catches such errors by the thousand.
struct Fault: Error {
  /// Which `DecodingError` Foundation would throw for a value that is not what was wanted.
  enum Category {
    case wrongType, null, corrupted
  }

  var cause: Cause
  let offset: Int
  var site: Site?
  /// Whether it lies in JSON inside the string at `offset`.
  let isEmbedded: Bool
  let category: Category
  var declaration = Declaration()

  init(
    _ cause: Cause, offset: Int, site: Site? = nil, isEmbedded: Bool = false,
    category: Category = .corrupted
  ) {
    self.cause = cause
    self.offset = offset
    self.site = site
    self.isEmbedded = isEmbedded
    self.category = category
  }

  /// The error of Foundation's that stands for this fault.
  func decodingError(_ context: DecodingError.Context) -> DecodingError {
    switch cause {
    case .missingKey(let key, _): return .keyNotFound(PlainKey(stringValue: key), context)
    case .tooFewElements: return .valueNotFound(Any.self, context)
    case .mismatch(let wanted), .needsRepair(let wanted), .unusableKey(let wanted):
      if category == .wrongType { return .typeMismatch(wanted.type, context) }
      return category == .null ? .valueNotFound(wanted.type, context) : .dataCorrupted(context)
    case .wrongUnit where category == .wrongType: return .typeMismatch(Date.self, context)
    default: return .dataCorrupted(context)
    }
  }
}

extension Token {
  /// The kind of error for this value, where another was wanted.
  var mismatchCategory: Fault.Category { self == .null ? .null : .wrongType }
}

extension DecodingError {
  var context: Context? {
    switch self {
    case .typeMismatch(_, let context), .valueNotFound(_, let context),
      .keyNotFound(_, let context), .dataCorrupted(let context):
      context
    @unknown default: nil
    }
  }

  func replacingContext(_ context: Context) -> DecodingError {
    switch self {
    case .typeMismatch(let type, _): .typeMismatch(type, context)
    case .valueNotFound(let type, _): .valueNotFound(type, context)
    case .keyNotFound(let key, _): .keyNotFound(key, context)
    case .dataCorrupted: .dataCorrupted(context)
    @unknown default: self
    }
  }
}
