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
    /// `parameter` counts the items to skip.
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
  package var first = 1
  package var total: String?
  package var pageCount: String?
  package var hasMore: String?
  /// The name of the method for all pages, if that is not the usual one.
  package var name: String?
  package var reason: String?

  package init(_ style: Style, items: String?) { (self.style, self.items) = (style, items) }
}

/// A way from a value to one inside it, through the properties of structs.
package struct PropertyPath: Sendable {
  package let steps: [Property]
  package let root: ValueType

  package init(_ steps: [Property], from root: ValueType) {
    (self.steps, self.root) = (steps, root)
  }

  /// Nil if a name is no property. No text is the value itself.
  package init?(_ text: String?, from root: ValueType, types: [String: NamedType]) {
    var (steps, type) = ([Property](), root)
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

  package var text: String? { steps.isEmpty ? nil : steps.map(\.name).joined(separator: ".") }
}
