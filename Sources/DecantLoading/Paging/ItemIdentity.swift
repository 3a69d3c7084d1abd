/// What makes an item of a later page the same as one that is already there.
///
/// An id alone does not, since a search may find a film and a person that have the same one. Nor does
/// equality, since counts and dates change between two requests. So it is the id, with the item's text
/// and the cases of its enums.
struct ItemIdentity: Hashable {
  /// Reaches the properties of a record in an enum in a wrapper.
  private static let deepestLevel = 3

  private let id: AnyHashable
  private let words: [String]

  /// Nil if the item has no id.
  init?(_ item: some Sendable) {
    guard let item = item as? any Identifiable, let id = Self.id(of: item) else { return nil }
    self.id = id
    words = Self.words(in: item, level: 0)
  }

  private static func id(of item: some Identifiable) -> AnyHashable? {
    (item.id as? any OptionalValue)?.isAbsent == true ? nil : AnyHashable(item.id)
  }

  private static func words(in value: Any, level: Int) -> [String] {
    if let text = value as? String { return [text] }
    guard level <= deepestLevel else { return [] }
    let mirror = Mirror(reflecting: value)
    func inner(at level: Int) -> [String] {
      mirror.children.flatMap { words(in: $0.value, level: level) }
    }
    switch mirror.displayStyle {
    case .enum: return [mirror.children.first?.label ?? "\(value)"] + inner(at: level + 1)
    case .optional: return inner(at: level)
    case .struct: return inner(at: level + 1)
    case .class where level == 0: return inner(at: level + 1)
    default: return []
    }
  }
}
