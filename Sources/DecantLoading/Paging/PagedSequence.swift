import Foundation

/// The items of a list that comes in pages. A page is loaded only when its first item is asked for.
///
/// ```swift
/// for try await product in shop.allProducts(search: "tea") { … }
/// ```
///
/// Each loop starts again at the first page. The list also ends when a cursor, an address or a page
/// comes a second time.
public struct PagedSequence<Element: Sendable>: AsyncSequence, Sendable {
  /// Loads the first page, and gives the sequence of those after it.
  let loadPage: @Sendable () async throws -> (items: [Element], rest: PagedSequence?)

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
        (items, rest) = (page.items[...], page.rest)
      }
      return items.popFirst()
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
    items(from: PagePosition(call), read)
  }

  private func items<Page: Decodable & Sendable, Item: Sendable>(
    from position: PagePosition, _ read: @escaping @Sendable (Page) -> ([Item], NextPage?)
  ) -> PagedSequence<Item> {
    PagedSequence { [self] in
      let decoder = BodyDecoder(decoder: configuration.decoder, call: position.call)
      let response: Response<(page: Page, reply: Reply)>
      do {
        response = try await Load(position.call, by: self, isAnonymous: position.isAnonymous).run {
          let (page, report) = try decoder.decode(Page.self, from: $0, at: $1)
          return ((page, $0), report)
        }
      } catch let error as LoadError where !position.isFirst && Replay.isGap(error) {
        return ([], nil)
      }
      let (page, reply) = response.value
      guard !position.repeats(reply.body) else { return ([], nil) }
      let (found, next) = read(page)
      do throws(LoadFailure) {
        guard let next,
          let after = try position.advanced(
            by: next, past: reply, from: response.url, count: found.count)
        else { return (found, nil) }
        return (found, items(from: after, read))
      } catch {
        // This page is good. It is the next one that cannot be had.
        let failure = LoadError(error, request: try? Request(URLRequest(url: response.url)))
        return (found, PagedSequence { throw failure })
      }
    }
  }
}
