extension Wire {
  /// One key of a generated type, or one family of numbered keys.
  public struct Key: Sendable {
    fileprivate let key: KeyTable.Key

    /// A key that must be there. `property` names it in messages.
    public static func required(_ name: String, as property: String? = nil) -> Key {
      Key(key: KeyTable.Key(role: .required, name: name, property: property))
    }

    /// A key that may be absent.
    public static func optional(_ name: String, as property: String? = nil) -> Key {
      Key(key: KeyTable.Key(role: .optional, name: name, property: property))
    }

    /// Every key that is `prefix`, a number and `suffix`.
    public static func numbered(_ prefix: String, suffix: String = "", as property: String? = nil)
      -> Key
    {
      Key(key: KeyTable.Key(role: .numbered, name: prefix, suffix: suffix, property: property))
    }

    /// A key that belongs to the type but is not read.
    public static func ignored(_ name: String) -> Key {
      Key(key: KeyTable.Key(role: .ignored, name: name))
    }
  }

  /// The keys of a generated type, prepared for matching without making strings.
  ///
  /// It must outlive every ``Object`` that is read with it, so generated code keeps it in a static
  /// constant.
  public final class Keys: Sendable {
    @usableFromInline let table: KeyTable

    public init(_ typeName: String, _ keys: [Key]) {
      table = KeyTable(typeName, keys.map(\.key))
    }

    deinit { table.free() }
  }
}
