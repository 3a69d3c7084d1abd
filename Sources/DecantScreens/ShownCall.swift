import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// What screens need to know of a recorded call: how to tell it from others, and what follows it.
package struct ShownCall: Sendable {
  /// Its position in the recording.
  let order: Int
  /// The path and the query.
  package let target: String
  /// By the names of the endpoint's parameters, in their clean form.
  package private(set) var arguments: [String: JSONValue] = [:]
  /// The target of the next page, if a `Link` header names one.
  let next: String?

  /// One of ``StandIns``.
  init(order: Int) { (self.order, target, next) = (order, "", nil) }

  init(
    _ call: RecordedCall, of endpoint: Endpoint, order: Int, router: Router,
    by interpreter: Interpreter
  ) {
    (self.order, target) = (order, call.target)
    next = call.nextLink.flatMap(Location.init)?.target
    let path = router.pathValues(of: call, for: endpoint) ?? []
    var sent = zip(interpreter.schema.pathParameters(of: endpoint), path.map(JSONValue.string))
      .map { ($0, Optional($1)) }
    sent += endpoint.body.arguments.map { ($0, call.operation?.arguments[$0.key]) }
    sent += endpoint[.query].map { parameter in
      let texts = call.location.query.filter { $0.name == parameter.key }.map {
        JSONValue.string($0.value)
      }
      let isRepeated = parameter.type.element != nil && parameter.wire.separator == nil
      return (parameter, isRepeated && !texts.isEmpty ? .array(texts) : texts.first)
    }
    for case (let parameter, let value?) in sent {
      let read = interpreter.reading(Schema.Document(name: parameter.name, wire: parameter.wire))
      let clean = try? DecantDecoder().read(
        from: Data(value.description.utf8), sourceName: nil, read)
      arguments[parameter.name] = clean?.value.isNull == false ? clean?.value : value
    }
  }
}

extension Endpoint {
  /// Whether a parameter says which part of a list is wanted, rather than which list.
  func isAboutPages(_ parameter: Property) -> Bool {
    guard !path.names.contains(parameter.name) else { return false }
    return parameter.key == paging?.parameter || PagingWords.choosesPart(parameter.key)
  }
}
