import Foundation

/// The call for one page of a list, with what the pages before it have shown.
struct PagePosition: Sendable {
  private(set) var call: Loader.Call
  /// Whether a link has led to another origin. From there on nothing says who is asking.
  private(set) var isAnonymous = false
  private var itemCount = 0
  private var visited: Set<String> = []
  private var lastBody: Data?

  init(_ call: Loader.Call) { self.call = call }

  var isFirst: Bool { lastBody == nil }

  /// Whether the server gave the last page again, as one does that ignores the parameter.
  func repeats(_ body: Data) -> Bool { body == lastBody }

  /// The position after a page with `count` items, or nil at the end.
  func advanced(by next: Loader.NextPage, past reply: Loader.Reply, from url: URL, count: Int)
    throws(LoadFailure) -> PagePosition?
  {
    var position = self
    // Two empty pages in a row look the same, and more may follow.
    (position.itemCount, position.lastBody) = (itemCount + count, count > 0 ? reply.body : Data())
    let hasMoved: Bool
    switch next.way {
    case .link: hasMoved = try position.follow(reply.headers.nextLink, from: url)
    case .address(let address): hasMoved = try position.follow(address, from: url)
    case .cursor(let name, let cursor):
      let value = try JSONValue(sending: cursor ?? JSONValue.null)
      if let own = self.value(of: name) { position.visited.insert(own) }
      guard let text = Form.text(of: value), !text.isEmpty else { return nil }
      hasMoved = position.visited.insert(text).inserted
      try position.set(name, to: value)
    case .offset(let name, let total):
      let (offset, isTooLarge) = number(name, otherwise: 0).addingReportingOverflow(count)
      hasMoved = count > 0 && !isTooLarge && offset < total ?? .max
      try position.set(name, to: .number(.init(offset)))
    case .number(let name, let first, let pageCount, let total):
      let page = number(name, otherwise: first)
      hasMoved =
        count > 0 && page < .max && page &- first &+ 1 < pageCount ?? .max
        && position.itemCount < total ?? .max
      try position.set(name, to: .number(.init(page &+ 1)))
    }
    return hasMoved ? position : nil
  }

  private mutating func follow(_ link: String?, from url: URL) throws(LoadFailure) -> Bool {
    guard let link, !link.allSatisfy(\.isWhitespace) else { return false }
    guard let named = try? Address.normalized(Address.parse(link, relativeTo: url)) else {
      throw .refusedRedirect("to a next page that is not an http or https address")
    }
    let home = try Address.normalized(call.baseURL)
    let target = rebased(named, on: home)
    guard url.scheme != "https" || target.scheme == "https" else {
      throw .refusedRedirect("to a next page over http, which is not secure")
    }
    visited.insert(url.absoluteString)
    guard visited.insert(target.absoluteString).inserted else { return false }
    if isAnonymous || Address.origin(of: target) != Address.origin(of: home) {
      call = Loader.Call(call.method, "", at: target, body: nil, resultAt: call.resultPath)
      isAnonymous = true
    } else {
      call.link = target
    }
    return true
  }

  /// A server behind a proxy links to its public address, or to its own name over plain http.
  private func rebased(_ link: URL, on home: URL) -> URL {
    func prefix(_ url: URL) -> String {
      let path = url.path(percentEncoded: true)
      return Address.origin(of: url) + path + (path.hasSuffix("/") ? "" : "/")
    }
    let text = link.absoluteString
    var moves = [
      (
        from: "http" + Address.origin(of: home).drop { $0 != ":" } + "/",
        to: Address.origin(of: home) + "/"
      )
    ]
    if let alias = call.publicBaseURL.flatMap({ try? Address.normalized($0) }) {
      moves += [
        (prefix(alias), prefix(home)),
        (Address.origin(of: alias) + "/", Address.origin(of: home) + "/"),
      ]
    }
    guard Address.origin(of: link) != Address.origin(of: home),
      let move = moves.first(where: { text.hasPrefix($0.from) })
    else { return link }
    return URL(string: move.to + text.dropFirst(move.from.count)) ?? link
  }

  private func isInQuery(_ name: String) -> Bool {
    call.body == nil || call.query.contains { $0.key == name }
  }

  private func value(of name: String) -> String? {
    let json =
      isInQuery(name) ? try? Loader.Call.members(call.query)[name] : call.body?.value(for: name)
    return json.flatMap(Form.text)
  }

  private func number(_ name: String, otherwise: Int) -> Int {
    value(of: name).flatMap { Int($0) } ?? otherwise
  }

  private mutating func set(_ name: String, to value: JSONValue) throws(LoadFailure) {
    if isInQuery(name) {
      call.query = call.query.filter { $0.key != name } + [(name, value)]
    } else {
      try call.body?.set(value, for: name)
    }
  }
}
