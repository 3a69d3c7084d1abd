import Foundation

extension Loader {
  /// How to get from one page of a list to the next, and how to tell that there is none.
  ///
  /// A parameter is set in the call's body if it has one, unless its query lists that name.
  public struct NextPage: Sendable {
    enum Way {
      case link
      case address(String?)
      case cursor(parameter: String, (any Encodable & Sendable)?)
      case counting(Counting)
    }

    /// What a page says of a list whose parameter is a count.
    struct Counting {
      enum Unit { case items, pages }

      var parameter: String
      var unit: Unit
      var first: Int?
      var pageCount: Int?
      var total: Int?
      /// Whether the list has that many items, and not perhaps more.
      var isTotalExact = true
    }

    private(set) var way: Way
    /// Where the reply has the address or the cursor, if that is to be taken as the server wrote it.
    var keys: [String] = []
    var hasMore: Bool?

    /// The address that the `Link` header gives as `rel="next"`, if it gives one.
    public static let link = NextPage(way: .link)

    /// An address from the page, which may be relative. Nil or a blank ends the list.
    public static func url(_ address: String?) -> NextPage { NextPage(way: .address(address)) }

    /// An address from the page. Nil ends the list.
    public static func url(_ address: URL?) -> NextPage { url(address?.absoluteString) }

    /// A value from the page, to send as a parameter. Nil, a blank, 0, -1 or false ends the list.
    public static func cursor(_ parameter: String, _ value: (any Encodable & Sendable)?) -> NextPage
    {
      NextPage(way: .cursor(parameter: parameter, value))
    }

    /// A parameter that counts items. The total or an empty page ends the list.
    ///
    /// - Parameters:
    ///   - parameter: Its name.
    ///   - first: Its value for the first item. If that is nil, the sequence finds out how the
    ///     server counts, which can take two more requests.
    ///   - total: The number of items in the whole list.
    public static func offset(
      _ parameter: String, from first: Int? = 0, total: (any BinaryInteger)? = nil
    ) -> NextPage {
      var counting = Counting(parameter: parameter, unit: .items, first: first)
      counting.total = total.map { Int(clamping: $0) }
      return NextPage(way: .counting(counting))
    }

    /// A parameter that counts pages. Their count, the total of items or an empty page ends the list.
    ///
    /// - Parameters:
    ///   - parameter: Its name.
    ///   - first: The number of the first page. If that is nil, the sequence finds out whether it
    ///     is 0 or 1, which can take one more request.
    ///   - pageCount: The number of pages in the whole list.
    ///   - total: The number of items in the whole list.
    public static func number(
      _ parameter: String, from first: Int? = 1, pageCount: (any BinaryInteger)? = nil,
      total: (any BinaryInteger)? = nil
    ) -> NextPage {
      var counting = Counting(parameter: parameter, unit: .pages, first: first)
      counting.pageCount = pageCount.map { Int(clamping: $0) }
      counting.total = total.map { Int(clamping: $0) }
      return NextPage(way: .counting(counting))
    }

    /// The same way, for a page that says whether more follow.
    ///
    /// False ends the list. After true, a next page that cannot be had is an error.
    public func continuing(if hasMore: Bool?) -> NextPage {
      var next = self
      next.hasMore = hasMore
      return next
    }

    /// The same way, for a total that may count only this page, or the pages.
    ///
    /// The list has at least that many items. If a full page reaches it, one more is asked for.
    public func doubtingTotal() -> NextPage {
      guard case .counting(var counting) = way else { return self }
      counting.isTotalExact = false
      var next = self
      next.way = .counting(counting)
      return next
    }

    /// The same way, with the address or the cursor as the reply has it under these keys.
    ///
    /// A model may have read that as nil, as a `URL?` does with `?page=2`, or have changed its form.
    public func asWritten(at keys: String...) -> NextPage {
      var next = self
      next.keys = keys
      return next
    }
  }
}

extension Loader.NextPage {
  /// Whether a cursor is one that servers give for "no more".
  package static func isEndMark(_ cursor: String) -> Bool { ["0", "-1", "false"].contains(cursor) }
}

extension Loader.Headers {
  /// The target of the link whose relation is `next` (RFC 8288).
  package var nextLink: String? {
    // A target may hold commas and semicolons, but never a bracket.
    for link in (self["link"] ?? "").split(separator: "<") {
      let target = link.prefix { $0 != ">" }
      let parameters = FieldSyntax.members(of: String(link.dropFirst(target.count + 1))).first ?? ""
      let isNext = FieldSyntax.members(of: parameters, separator: ";").contains { parameter in
        let words = parameter.lowercased().split { "=\" ".contains($0) }
        return words.first == "rel" && words.dropFirst().contains("next")
      }
      if isNext { return String(target) }
    }
    return nil
  }
}
