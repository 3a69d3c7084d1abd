import Foundation

/// The items of a list that comes in pages. A page is loaded only when its first item is asked for.
///
/// ```swift
/// for try await product in shop.allProducts(search: "tea") { … }
/// ```
///
/// Each loop starts again at the first page. The list comes whole, or the loop throws: see
/// ``LoadError/Reason/incompleteList``.
public struct PagedSequence<Element: Sendable>: AsyncSequence, Sendable {
  typealias PageAndRest = (items: [Element], rest: PagedSequence?)

  /// Loads the first page, and gives the sequence of those after it.
  let loadPage: @Sendable () async throws -> PageAndRest

  /// The same list, a page at a time. A page may be empty.
  public var pages: PagedSequence<[Element]> {
    PagedSequence<[Element]> {
      let (items, rest) = try await loadPage()
      return ([items], rest?.pages)
    }
  }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(rest: self) }

  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate var rest: PagedSequence?
    fileprivate var items: ArraySlice<Element> = []

    /// After a failure, calling it again tries the same page again.
    public mutating func next() async throws -> Element? {
      while items.isEmpty, let pending = rest {
        let page = try await pending.loadPage()
        items = page.items[...]
        rest = page.rest
      }
      return items.popFirst()
    }
  }
}

extension PagedSequence {
  /// Creates a list that loads nothing, for a preview or a test.
  ///
  /// - Parameters:
  ///   - pages: The items of each page.
  ///   - error: What asking for the page after those throws. Without one, the list ends there.
  public init(pages: [[Element]], thenThrowing error: (any Error)? = nil) {
    self.init(remaining: pages[...], error: error)
  }

  private init(remaining pages: ArraySlice<[Element]>, error: (any Error)?) {
    loadPage = {
      if pages.isEmpty, let error { throw error }
      let isLast = pages.count <= 1 && error == nil
      let rest = isLast ? nil : PagedSequence(remaining: pages.dropFirst(), error: error)
      return (pages.first ?? [], rest)
    }
  }
}

extension Loader {
  /// The items of all the pages that start with a call. Nothing is loaded until they are asked for.
  ///
  /// ```swift
  /// loader.items(from: call) { (page: Page<Product>) in (page.results, .url(page.next)) }
  /// ```
  ///
  /// A page at another origin is loaded without the call's or the loader's credentials.
  ///
  /// - Parameters:
  ///   - call: The call for the first page.
  ///   - read: Gives all of a page's items and the way to the next one, or nil if the page is the last.
  public func items<Page: Decodable & Sendable, Item: Sendable>(
    from call: Call, _ read: @escaping @Sendable (Page) -> ([Item], NextPage?)
  ) -> PagedSequence<Item> {
    items(from: PagePosition(call, isReplay: configuration.isReplay), read)
  }

  private func items<Page: Decodable & Sendable, Item: Sendable>(
    from position: PagePosition, _ read: @escaping @Sendable (Page) -> ([Item], NextPage?)
  ) -> PagedSequence<Item> {
    PagedSequence { [self] in
      guard let response = try await page(Page.self, at: position) else { return ([], nil) }
      let (found, next) = read(response.value.page)
      let page = LoadedPage(
        response.value.reply, from: response.url, itemCount: found.count, report: response.report)
      var position = position
      let step = position.advance(past: page, by: next)
      // An item that the decoder dropped may have been one of the known ones.
      let knownCount = max(0, step.knownCount - (page.count - found.count))
      let fresh = Array(found.dropFirst(knownCount))
      switch step.outcome {
      case .success(.goesOn):
        return (fresh, items(from: position, read))
      case .success(.ends):
        return (fresh, nil)
      case .failure(.incompleteList) where configuration.isReplay:
        return (fresh, nil)
      case .failure(let failure):
        let error = LoadError(failure, request: try? Request(URLRequest(url: response.url)))
        guard !fresh.isEmpty else { throw error }
        // This page is good. It is the next one that cannot be had.
        return (fresh, PagedSequence { throw error })
      }
    }
  }

  /// Nil if the position turns out to be past the list's end.
  private func page<Page: Decodable & Sendable>(_ type: Page.Type, at position: PagePosition)
    async throws -> Response<(page: Page, reply: Reply)>?
  {
    var decoder = BodyDecoder(decoder: configuration.decoder, call: position.call)
    decoder.wantsReport = true
    do {
      // The cache would answer a repeated request with the page before.
      return try await Self.$isRefreshing.withValue(Self.isRefreshing || position.repeatsRequest) {
        try await Load(position.call, by: self, isAnonymous: position.isAnonymous).run {
          let (page, report) = try decoder.decode(type, from: $0, at: $1)
          return ((page, $0), report)
        }
      }
    } catch let error as LoadError where position.isPastEnd(by: error) {
      return nil
    }
  }
}
