extension Loader {
  /// HTTP header fields, looked up without regard to letter case.
  ///
  /// Printing them shows the names only, as values are often credentials.
  public struct Headers: Hashable, Sendable {
    /// By lower-case name.
    private(set) var values: [String: String] = [:]
    /// Names as they were given, since some servers mind their case.
    private var spellings: [String: String] = [:]

    /// Creates headers from names and values. The values of a repeated name are joined by commas.
    public init(_ fields: some Sequence<(key: String, value: String)>) {
      for (name, value) in fields { append(value, to: name) }
    }

    /// The value of the field with this name.
    public subscript(name: String) -> String? {
      get { values[name.lowercased()] }
      set {
        let key = name.lowercased()
        values[key] = newValue
        spellings[key] = newValue == nil ? nil : name
      }
    }

    /// The names of the fields, in alphabetical order.
    public var names: [String] {
      spellings.sorted { $0.key < $1.key }.map(\.value)
    }

    public static func == (left: Self, right: Self) -> Bool {
      left.values == right.values
    }

    public func hash(into hasher: inout Hasher) {
      hasher.combine(values)
    }

    /// Every field, in no order.
    var fields: some Sequence<(key: String, value: String)> {
      values.lazy.map { [spellings] in (spellings[$0.key] ?? $0.key, $0.value) }
    }

    /// The fields whose lower-case name passes a test.
    func filter(_ isIncluded: (String) -> Bool) -> Self {
      var result = self
      for key in values.keys where !isIncluded(key) { result[key] = nil }
      return result
    }

    /// Adds each `name=value` to the `Cookie` header, whose separator is not the usual one.
    mutating func addCookies(_ cookies: [String]) {
      guard !cookies.isEmpty else { return }
      let earlier = self["cookie"].map { [$0] } ?? []
      self["Cookie"] = (earlier + cookies).joined(separator: "; ")
    }

    mutating func append(_ value: String, to name: String) {
      let key = name.lowercased()
      if spellings.updateValue(name, forKey: key) == nil {
        values[key] = value
      } else {
        values[key, default: ""] += ", " + value
      }
    }
  }
}

extension Loader.Headers: ExpressibleByDictionaryLiteral {
  public init(dictionaryLiteral elements: (String, String)...) {
    for (name, value) in elements { append(value, to: name) }
  }
}

extension Loader.Headers: CustomStringConvertible, CustomReflectable {
  public var description: String { "[\(names.joined(separator: ", "))]" }

  public var customMirror: Mirror { Mirror(self, unlabeledChildren: names) }
}
