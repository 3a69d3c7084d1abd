import DecantDisplay
import DecantJSON
import DecantSchema
import DecantSources

/// Answers the calls of the screens from the recorded replies, as a server does for an app.
package final class RecordedAnswers {
  private struct Reply {
    let endpoint: String
    let call: ShownCall
    /// The entries of what it returns: one record, or those of its collection.
    let entries: [Int]
    let value: JSONValue
  }

  private let data: LoadedData
  private var replies: [String: [Reply]] = [:]
  private var byTarget: [String: Reply] = [:]
  /// By endpoint: the parameters that say which list or record is wanted.
  private var selectors: [String: Set<String>] = [:]
  /// By endpoint, then by each text among the arguments: the positions of the replies that have it.
  private var byText: [String: [String: [Int]]] = [:]

  private var patterns: [String: PathPattern] = [:]
  /// By a type and an address, the position of the choice that opens it. Links repeat a great deal.
  private var choices: [[String]: Int?] = [:]

  package init(_ source: ScreenData, in data: LoadedData) {
    self.data = data
    for endpoint in data.outline.schema.api?.endpoints ?? [] {
      let name = endpoint.name
      let held = Dictionary(grouping: data.entries[0].held[name] ?? 0..<0) {
        data.entries[$0].steps[1]
      }
      for (position, call) in (source.calls[name] ?? []).enumerated() {
        let reply = Reply(
          endpoint: name, call: call, entries: held[String(position)] ?? [],
          value: source.values[name]?[position] ?? .null)
        replies[name, default: []].append(reply)
        byTarget[call.target] = reply
        // A record that was asked for by its name is as well the answer to its id.
        let ids = reply.value["id"].map { [$0] } ?? []
        for text in Set((call.arguments.values + ids).flatMap(\.texts)) {
          byText[name, default: [:]][text, default: []].append(position)
        }
      }
      let parameters = data.outline.schema.parameters(of: endpoint)
      selectors[name] = Set(parameters.filter { !endpoint.isAboutPages($0) }.map(\.name))
    }
  }

  /// The records that a fetch gives, with its pages joined. Nil if its call was not recorded.
  package func records(of fetch: Fetch, for owner: ShownRecord? = nil) -> [ShownRecord]? {
    guard let endpoint = fetch.endpoint else { return records(in: [[0]], along: fetch.route.steps) }
    guard let wanted = arguments(of: fetch, for: owner) else { return nil }
    let all = replies[endpoint.name] ?? []
    let candidates =
      wanted.values.first?.first.map { (byText[endpoint.name]?[$0] ?? []).map { all[$0] } } ?? all
    let fitting = candidates.filter { reply in
      wanted.allSatisfy { reply.call.arguments[$0]?.texts == $1 }
        || endpoint.findsRecordByPath && Array(wanted.values) == [reply.value["id"]?.texts]
    }
    // Any word that was searched for will do, since the page looks through them all.
    let isSearch = fetch.arguments.contains { $0.value == .query }
    guard let closest = fitting.min(by: { selection(of: $0).count < selection(of: $1).count })
    else { return nil }
    let first = isSearch ? fitting : fitting.filter { selection(of: $0) == selection(of: closest) }
    let pages = fetch.isPaged || isSearch ? pages(from: first, of: endpoint) : [closest]
    return records(in: pages.map(\.entries), along: Array(fetch.route.steps.dropFirst()))
  }

  /// The call that an app would make for the whole of a record.
  package func opening(of record: ShownRecord) -> Fetch? {
    let opens = record.outline.opens
    guard opens.count > 1, let address = opens[0].address else {
      return opens.first { canCall($0, for: record) }
    }
    let key = [record.outline.name, record.value(at: address).value.idText]
    let choice = choices[key] ?? opens.firstIndex { canCall($0, for: record) }
    choices[key] = .some(choice)
    return choice.map { opens[$0] }
  }

  /// Whether a record has all that a fetch needs, so that an app would make the call.
  package func canCall(_ fetch: Fetch, for owner: ShownRecord) -> Bool {
    arguments(of: fetch, for: owner) != nil
  }

  private func arguments(of fetch: Fetch, for owner: ShownRecord?) -> [String: [String]]? {
    let address = fetch.address.flatMap { owner?.value(at: $0).value.stringValue }
    let name = fetch.route.steps[0].name
    if address != nil, patterns[name] == nil { patterns[name] = PathPattern(fetch.patterns) }
    let parts = patterns[name]?.values(in: address)
    var wanted: [String: [String]] = [:]
    for (parameter, argument) in fetch.arguments {
      let value: JSONValue?
      switch argument {
      case .query: continue
      case .constant(let constant): value = constant
      case .value(let route): value = owner?.value(at: route).value
      case .part(let position): value = parts.map { .string($0[position]) }
      }
      guard let value, !value.isNull else { return nil }
      if selectors[name]?.contains(parameter.name) == true {
        wanted[parameter.name] = value.texts
      }
    }
    return wanted
  }

  private func selection(of reply: Reply) -> [String: JSONValue] {
    reply.call.arguments.filter { selectors[reply.endpoint]?.contains($0.key) == true }
  }

  /// The replies in the order of their pages, each followed by those that it links to.
  private func pages(from replies: [Reply], of endpoint: Endpoint) -> [Reply] {
    func position(_ reply: Reply) -> Int {
      let counters = endpoint[.query].filter { PagingWords.isCounter($0.key) }
      return counters.compactMap { reply.call.arguments[$0.name]?.intValue }.first ?? 0
    }
    var seen = Set<Int>()
    return replies.sorted { position($0) < position($1) }.flatMap { first in
      var pages: [Reply] = []
      var next = Optional(first)
      while let page = next, seen.insert(page.call.order).inserted {
        pages.append(page)
        next = page.call.next.flatMap { byTarget[$0] }.flatMap {
          data.outline.schema.api?[endpoint: $0.endpoint]?.returns == endpoint.returns ? $0 : nil
        }
      }
      return pages
    }
  }

  /// A record that an earlier page had is left out, as in an app.
  private func records(in pages: [[Int]], along steps: [Property]) -> [ShownRecord] {
    var (found, seen) = ([ShownRecord](), Set<JSONValue>())
    for page in pages {
      let entries = steps.reduce(page) { owners, step in
        owners.flatMap { data.entries[$0].held[step.name] ?? 0..<0 }
      }
      func identity(_ entry: Int) -> JSONValue {
        data.entries[entry].value["id"] ?? data.entries[entry].value
      }
      let fresh = pages.count == 1 ? entries : entries.filter { !seen.contains(identity($0)) }
      if pages.count > 1 { seen.formUnion(fresh.map(identity)) }
      found += fresh.map { ShownRecord(index: $0, data: data) }
    }
    return found
  }
}

extension JSONValue {
  /// Arguments are compared as text, and one value is as good as a list of it.
  var texts: [String] { (arrayValue ?? [self]).map(\.idText) }
}
