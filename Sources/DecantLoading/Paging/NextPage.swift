import Foundation

extension Loader {
  /// How to get from one page of a list to the next, and how to tell that there is none.
  ///
  /// A parameter is set in the call's body if it has one, unless its query lists that name.
  public struct NextPage: Sendable {
    enum Way {
      case link
      case address(String?)
      case cursor(String, (any Encodable & Sendable)?)
      case offset(String, total: Int?)
      case number(String, first: Int, pageCount: Int?, total: Int?)
    }

    let way: Way

    /// The address that the `Link` header gives as `rel="next"`, if it gives one.
    public static let link = NextPage(way: .link)

    /// An address from the page, which may be relative. Nil or a blank ends the list.
    public static func url(_ address: String?) -> NextPage { NextPage(way: .address(address)) }

    /// An address from the page. Nil ends the list.
    public static func url(_ address: URL?) -> NextPage { url(address?.absoluteString) }

    /// A value from the page, to send as a parameter. Nil or a blank ends the list.
    public static func cursor(_ parameter: String, _ value: (any Encodable & Sendable)?) -> NextPage
    {
      NextPage(way: .cursor(parameter, value))
    }

    /// A parameter that counts the items to skip. The total or an empty page ends the list.
    public static func offset(_ parameter: String, total: Int? = nil) -> NextPage {
      NextPage(way: .offset(parameter, total: total))
    }

    /// A parameter that counts pages. Their count, the total of items or an empty page ends the list.
    public static func number(
      _ parameter: String, from first: Int = 1, pageCount: Int? = nil, total: Int? = nil
    ) -> NextPage {
      NextPage(way: .number(parameter, first: first, pageCount: pageCount, total: total))
    }
  }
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
