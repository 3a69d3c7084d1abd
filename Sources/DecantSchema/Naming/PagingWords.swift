/// All that is known of the keys and the parameters by which lists come in pages.
///
/// A name only nominates. What a recording shows or a spec declares decides: see `PagingRule`.
package enum PagingWords {
  /// Words of the keys that say how much of a list a response holds.
  package static let general = Set(
    words: """
      after before count cursor limit more next offset page pages pagination paging prev previous \
      skip total
      """)

  /// Words that make a token a place in a list, and no credential.
  package static let ofTokens = Set(
    words: "continuation cursor next page pagination paging prev previous resumption scroll")

  /// Words of a key that leads on, or of the parameter that takes its value.
  package static let cursors = Set(
    words: "after bookmark continuation continue cursor marker next resumption scroll")

  /// Those that say for certain which way it leads.
  package static let onward = Set(words: "after end next")

  /// Words that make a value opaque, though an address is named beside it.
  package static let opaque = Set(words: "cursor token")

  /// Keys that are null at either end of a list, and text elsewhere.
  package static let neighbours = Set(words: "after before next prev previous")

  /// Words of a key that leads back, stays in place, or starts another list.
  package static let backward = Set(
    words: "before current first prev previous self start sync")

  /// Words of a parameter that takes a value of a page's last item.
  package static let bounds = Set(
    words: "after before cursor from last marker max min newer older since start starting until")

  /// Relations of a `Link` header that show a list to have pages, though this is its last.
  package static let otherPages = Set(words: "first last prev previous")

  package static let addresses = Set(words: "href link links uri url")

  /// Words that can stand beside `next` in a key for the next page, as "episode" cannot.
  package static let ofNextPage = addresses.union(cursors).union(
    Set(words: "batch id index key num number odata offset page records results start str token"))

  /// Words of the keys under which a reply tells of its pages.
  package static let holders = general.union(cursors).union(addresses).union(
    Set(words: "cursors info meta metadata nav navigation pageable pager paginator"))

  /// Keys of arrays that stand beside a list, and are not its items.
  package static let sideLists = Set(words: "errors facets included links warnings")

  /// Words in the name of a POST that only reads.
  package static let readings = Set(words: "filter find list query search")

  // These are whole keys, as `folded` gives them.

  package static let offsets = Set(
    words: "firstresult from offset pageoffset skip start startat startindex startposition")
  /// Offsets by their name, which are as often a time or an id.
  package static let vagueOffsets = Set(words: "from start")
  package static let pageNumbers = Set(
    words: "currentpage p page pageindex pageno pagenum pagenumber")
  package static let sizes = Set(
    words: """
      count first hitsperpage itemsperpage limit max maxitems maxresults num pagelen pagelimit \
      pagesize per perpage results rows size take top
      """)
  /// Parameters that take the id of the last item, whichever way a list is sorted.
  package static let lastIDs = Set(words: "afterid maxid startingafter")
  package static let totals = Set(
    words: """
      nbhits numfound odatacount totalcount totalelements totalentries totalhits totalitems \
      totalrecordcount totalrecords totalresults totalrows totalsize
      """)
  package static let pageCounts = Set(
    words: "lastpage nbpages numberofpages numpages pagecount pages totalpages")
  package static let moreFlags = Set(
    words: """
      hasmore hasmoreitems hasmorepages hasmoreresults hasnext hasnextpage istruncated more \
      moreavailable
      """)
  /// What is null or false on the first page alone.
  package static let previousPages = Set(
    words: "hasprev hasprevious haspreviouspage prev previous previouspage prevpage prevpageurl")

  /// `page[number]` and `pageNumber` are both `pagenumber`.
  package static func folded(_ key: String) -> String { Words(key).all.joined() }

  /// Whether a parameter counts items or pages, by its name.
  package static func isCounter(_ key: String) -> Bool {
    offsets.contains(folded(key)) || pageNumbers.contains(folded(key))
  }

  /// Whether a key holds a cursor, by its name. A bare `token` is a credential.
  package static func isCursor(_ key: String) -> Bool {
    let words = Words(key)
    return words.contains(anyOf: cursors)
      || words.last == "token" && words.contains(anyOf: ofTokens)
  }

  /// Whether a parameter says which part of a list is wanted, rather than which list.
  package static func choosesPart(_ key: String) -> Bool {
    let words = Words(key)
    if words.contains(anyOf: ["page", "cursor", "offset"]), words.last != "id" { return true }
    return words.all.allSatisfy { general.contains($0) || sizes.contains($0) || $0 == "start" }
  }
}
