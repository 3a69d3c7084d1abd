import DecantSchema

extension PagingRule {
  func byLink() -> [Proposal] {
    if stated?.hasLinkHeader == true { return [propose(.link, "the spec gives it a Link header")] }
    guard pages.contains(where: \.hasPageLinks) else { return [] }
    return [propose(.link, "a reply had a Link header to another page")]
  }

  func byAddress() -> [Proposal] {
    nextAddresses.compactMap { path in
      let seen = pages.compactMap { $0.text(at: path) }
      guard seen.isEmpty else {
        guard seen.allSatisfy({ Self.isAddress($0) || path.isNamedAsAddress && $0.contains("/") })
        else { return nil }
        return propose(.url, next: path, "the reply has the next page's address")
      }
      if stated != nil,
        path.type.unwrapped == .url || path.isNamedAsAddress || path.isDescribedAsAddress
      {
        return propose(.url, next: path, "the spec has the next page's address there")
      }
      guard path.isNamedAsAddress, endsEveryList(path) else { return nil }
      return propose(.url, next: path, "the reply has a key for the next page's address")
    }
  }

  /// For a list that was recorded only where it fits on one page. Its own calls must show the place
  /// that an address would have. Another list shows only that an address is what comes there.
  func paging(withAddressAtOneOf paths: Set<String>) -> Paging? {
    let hasOwnWay = parameters.contains { PagingWords.isCursor($0.key) }
    guard stated == nil, endpoint.method == "GET", !hasOwnWay,
      let own = nextAddresses.first(where: { $0.text.map(paths.contains) == true }),
      endsEveryList(own)
    else { return nil }
    return propose(.url, next: own, "its replies have the key where other lists have an address")
      .paging
  }

  private var nextAddresses: [PropertyPath] {
    guard endpoint.body.operation == nil else { return [] }
    return shape.marks.filter {
      $0.leadsOn && $0.nearWords.contains(anyOf: ["next"])
        && [.string, .url, .json].contains($0.type.unwrapped)
    }
  }

  /// Whether each reply has the key, with nothing under it and no sign of more.
  private func endsEveryList(_ path: PropertyPath) -> Bool {
    !pages.isEmpty
      && pages.allSatisfy { page in
        page.value(at: path) != nil && page.text(at: path) == nil && !countsMore(than: page)
      }
  }

  /// A cursor in Base64 can start with a slash, but has no question mark.
  private static func isAddress(_ text: String) -> Bool {
    text.hasPrefix("http://") || text.hasPrefix("https://")
      || text.contains("?") && text.contains("=") && !text.contains(where: "{\" ".contains)
  }
}

extension PropertyPath {
  fileprivate var isNamedAsAddress: Bool {
    nearWords.contains(anyOf: PagingWords.addresses) && !words.contains(anyOf: PagingWords.opaque)
  }

  /// "URL to the next page", and not "the cursor to put into the URL".
  fileprivate var isDescribedAsAddress: Bool {
    let telling = PagingWords.addresses.union(PagingWords.opaque).union(["marker", "parameter"])
    let word = steps.last?.describingWords.first(where: telling.contains)
    return word.map(PagingWords.addresses.contains) == true
  }
}

extension Property {
  /// The words of its description, in lower case.
  var describingWords: [String] {
    (remarks.text ?? "").lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }

  func isDescribed(byAnyOf phrases: [String]) -> Bool {
    let text = " " + describingWords.joined(separator: " ") + " "
    return phrases.contains { text.contains(" \($0) ") }
  }
}
