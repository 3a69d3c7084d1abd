import DecantJSON

extension ScreenPlan {
  /// Where a screen's records come from.
  package struct Source: Hashable, Sendable {
    /// An endpoint's name. For a tab it may be a document and its properties instead. Nil leaves
    /// the choice of the endpoint to `address`.
    package var call: String?
    /// By the name of a parameter: `{property}`, `{?}` for what is searched, or a constant.
    package var arguments: [String: JSONValue] = [:]
    /// The property whose address has the parameters of the path.
    package var address: String?
    /// The properties that lead from what the endpoint returns to the records.
    package var take: String?
    package var reason: String?

    package init(call: String?) { self.call = call }

    /// What stands for the text that is searched.
    package static let query: JSONValue = "{?}"
  }

  /// One of the first screens of an API. It loads a list, searches, or does both.
  package struct Tab: Hashable, Sendable {
    package var title: String
    package var load: Source?
    package var search: Source?
    package var isGrid = false
    /// The name of an SF Symbol.
    package var symbol: String?

    package init(title: String, load: Source? = nil, search: Source? = nil) {
      self.title = title
      self.load = load
      self.search = search
    }
  }

  /// A list that is loaded for a record's screen.
  package struct RelatedList: Hashable, Sendable {
    package var title: String
    package var source: Source

    package init(title: String, source: Source) { (self.title, self.source) = (title, source) }
  }
}
