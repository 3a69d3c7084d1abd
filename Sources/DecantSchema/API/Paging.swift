/// How an endpoint's list goes on from one reply to the next.
///
/// `items`, `next`, `total`, `pageCount` and `hasMore` are paths of properties, such as `meta.next`.
package struct Paging: Hashable, Sendable {
  package enum Style: String, CaseIterable, Sendable {
    /// The `Link` header has the next page's address.
    case link
    /// `next` has it.
    case url
    /// `next` has the value for `parameter`.
    case cursor
    /// The same, but `next` is a path in the page's last item.
    case after
    /// `parameter` counts the items, from `first`.
    case offset
    /// `parameter` counts the pages, from `first`.
    case page
  }

  package var style: Style
  /// Nil if the reply is itself the array.
  package var items: String?
  package var next: String?
  /// The key in the query, among the arguments or in the body.
  package var parameter: String?
  /// Nil if that is not known. The sequence then finds out how the server counts.
  package var first: Int?
  package var total: String?
  /// False if `total` may count only its own page, or the pages.
  package var isTotalExact = true
  package var pageCount: String?
  package var hasMore: String?
  /// The name of the method for all pages, if that is not the usual one.
  package var name: String?
  package var reason: String?

  package init(_ style: Style, items: String?) {
    self.style = style
    self.items = items
  }

  /// Whether its parameter is a count.
  package var isCounted: Bool { style == .offset || style == .page }

  /// Where such a count starts as a rule.
  package var usualFirst: Int { style == .offset ? 0 : 1 }
}

/// A way from a value to one inside it, through the properties of structs.
package struct PropertyPath: Sendable {
  package let steps: [Property]
  package let root: ValueType

  package init(_ steps: [Property], from root: ValueType) {
    self.steps = steps
    self.root = root
  }

  /// Nil if a name is no property. No text is the value itself.
  package init?(_ text: String?, from root: ValueType, types: [String: NamedType]) {
    var steps: [Property] = []
    var type = root
    for name in text?.split(separator: ".", omittingEmptySubsequences: false) ?? [] {
      guard case .named(let owner) = type.unwrapped,
        let property = types[owner]?.record?.property(named: String(name))
      else { return nil }
      steps.append(property)
      type = property.type
    }
    self.init(steps, from: root)
  }

  /// Optional if any step is.
  package var type: ValueType {
    let all = [root] + steps.map(\.type)
    return all.contains(where: \.isOptional) ? all[all.count - 1].madeOptional : all[all.count - 1]
  }

  /// The keys that lead to it in JSON.
  package var keys: [String] { steps.flatMap(\.keyPath) }

  package var text: String? { steps.isEmpty ? nil : steps.map(\.name).joined(separator: ".") }
}
