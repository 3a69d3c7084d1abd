import DecantChecking
import DecantJSON
import DecantSchema
import Foundation

extension Schema {
  /// Records, in each place that came from a spec and has been widened, what the spec had said.
  mutating func explainDepartures(from old: Schema) {
    guard spec != nil else { return }
    let before = old.typesByName
    updateProperties { type, property in
      guard type.origin != nil, !property.hasOwnReason else { return }
      let former = before[type.name]?.record?.property(named: property.name)
      guard former?.wire != property.wire else { return }
      let departure =
        former.map {
          let isAbsent = $0.wire.madeOptional == property.wire
          return "the spec says \($0.type), but "
            + (isAbsent ? "the data sometimes has nothing here" : "the data has other values")
        } ?? "not in the spec"
      let marks = property.isIrregular ? [Reason.irregular.rawValue] : []
      property.reason = ([departure] + marks).joined(separator: "; ")
    }
    for var endpoint in api?.endpoints ?? [] where endpoint.reason == nil {
      guard let former = old.api?[endpoint: endpoint.name]?.returns, former != endpoint.returns,
        former.leaf != .json
      else { continue }
      endpoint.reason = "the spec says that it returns \(former), but a reply was something else"
      api?[endpoint: endpoint.name] = endpoint
    }
  }

  /// Changes what an endpoint returns where its replies show that the spec has the wrong shape.
  mutating func correctShape(of endpoint: Endpoint, replies: [JSONValue]) {
    var corrected = self
    corrected.correctResult(of: endpoint, replies: replies)
    corrected.separateList(of: endpoint, replies: replies)
    guard corrected.api?[.reply(endpoint.name)] != endpoint.returns, let wire = endpoint.reply.wire
    else { return }
    let document = Document(name: endpoint.name, wire: wire)
    let allFit = replies.allSatisfy { reply in
      let read = try? Interpreter.clean(Data(reply.description.utf8), as: document, of: self)
      return read?.report.findings.contains { $0.kind == .lost } == false
    }
    if !allFit { self = corrected }
  }

  /// Gives an endpoint another result if each of its replies is an array where the spec has an object,
  /// or the reverse. A recording alone would have to take those for error replies.
  private mutating func correctResult(of old: Endpoint, replies: [JSONValue]) {
    guard let type = old.returns?.unwrapped, old.reply.keys.isEmpty, !replies.isEmpty,
      types.contains(where: { $0.name == type.leafName && $0.origin != nil })
    else { return }
    var endpoint = old
    let reason = "the spec says that it returns \(type)"
    if case .named(let name) = type, record(named: name)?.layout == .object,
      replies.allSatisfy({ $0.arrayValue != nil })
    {
      endpoint.reply = .json(.array(type))
      endpoint.reason = reason + ", but its replies are lists"
    } else if case .array = type, replies.allSatisfy({ $0.objectValue?.isEmpty == false }) {
      endpoint.reply = .unseen(.json)
      endpoint.reason = reason + ", but its replies are objects"
    }
    api?[endpoint: endpoint.name] = endpoint
  }

  /// Gives an endpoint a type of its own where the spec has it return one record's envelope, and its
  /// replies hold a list. Widening the shared type would make a list of every single record, also in
  /// requests.
  private mutating func separateList(of endpoint: Endpoint, replies: [JSONValue]) {
    guard case .named(let name)? = endpoint.returns, !replies.isEmpty,
      let shared = types.first(where: { $0.typeName == name && $0.origin != nil }),
      var record = shared.record, record.layout == .object
    else { return }
    let lists = record.properties.indices.filter { index in
      let property = record.properties[index]
      guard case .named(let inner) = property.wire.unwrapped,
        self.record(named: inner)?.layout == .object
      else { return false }
      return replies.allSatisfy { $0[property.key]?.arrayValue != nil }
    }
    guard let first = lists.first else { return }
    for index in lists {
      let wire = record.properties[index].wire
      record.properties[index].wire =
        wire.isOptional ? .optional(.array(wire.unwrapped)) : .array(wire)
    }
    let earlier = types.first { type in
      guard type.origin == nil, type.parameters.isEmpty, let own = type.record else { return false }
      return own.knownKeys.isSuperset(of: record.knownKeys)
        && lists.allSatisfy { own.hasList(like: record.properties[$0]) }
    }
    if let earlier {
      api?[.reply(endpoint.name)] = .named(earlier.name)
      return
    }
    let taken = Set((types.map(\.simpleName) + rootNames).map { $0.lowercased() })
    let stem = name.base.replacing(".", with: "") + "List"
    let own = stem.numbered { !taken.contains($0.lowercased()) }
    let reason = "the spec says \(name), but replies have a list in \(record.properties[first].key)"
    types.append(NamedType(name: own, definition: .record(record), reason: reason))
    api?[.reply(endpoint.name)] = .named(own)
  }
}

extension Record {
  fileprivate func hasList(like list: Property) -> Bool {
    properties.contains { $0.key == list.key && $0.type.element?.leaf == list.type.leaf }
  }
}
