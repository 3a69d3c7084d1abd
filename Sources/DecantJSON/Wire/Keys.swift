extension Wire {
  /// One key of a generated type, or one family of numbered keys.
  public struct Key: Sendable {
    enum Role {
      case required, optional, numbered, ignored
    }

    let role: Role
    /// The key, or for a family, what stands before the number.
    let name: String
    var suffix = ""
    var property: String?

    /// A key that must be there. `property` names it in messages.
    public static func required(_ name: String, as property: String? = nil) -> Key {
      Key(role: .required, name: name, property: property)
    }

    /// A key that may be absent.
    public static func optional(_ name: String, as property: String? = nil) -> Key {
      Key(role: .optional, name: name, property: property)
    }

    /// Every key that is `prefix`, a number and `suffix`.
    public static func numbered(_ prefix: String, suffix: String = "", as property: String? = nil)
      -> Key
    {
      Key(role: .numbered, name: prefix, suffix: suffix, property: property)
    }

    /// A key that belongs to the type but is not read.
    public static func ignored(_ name: String) -> Key { Key(role: .ignored, name: name) }
  }

  /// The keys of a generated type, prepared for matching without making strings.
  ///
  /// It must outlive every ``Object`` that is read with it, so generated code keeps it in a static
  /// constant.
  public final class Keys: Sendable {
    let typeName: String
    let keys: [Key]
    /// The exact keys, as Swift compares strings: canonically equivalent spellings are one key.
    let indices: [String: Int]
    @usableFromInline let table: KeyTable

    public init(_ typeName: String, _ keys: [Key]) {
      self.typeName = typeName
      self.keys = keys
      indices = Dictionary(
        keys.indices.filter { keys[$0].role != .numbered }.map { (keys[$0].name, $0) },
        uniquingKeysWith: { first, _ in first })
      table = KeyTable(typeName, keys)
      table.belong(to: self)
    }

    deinit { table.free() }
  }
}
