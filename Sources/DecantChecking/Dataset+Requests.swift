import DecantJSON
import DecantSchema
import DecantSources
import Foundation

extension Dataset {
  /// What the recorded requests have sent and the client cannot, and the failures that it cannot
  /// read. No data is lost by that, so it is drift and never a finding.
  func requestDrift() throws -> [Drift] {
    guard let api = schema.api else { return [] }
    let interpreter = Interpreter(schema.withOptionalChanges, purpose: .check)
    var parameters: [String: Novelties] = [:]
    var bodies: [String: Novelties] = [:]
    var failures: [String: Novelties] = [:]
    for case (let call, let endpoint?) in calls {
      guard !call.hasFailed else {
        for place in try interpreter.misfits(inFailure: call, of: endpoint, in: api) {
          failures[endpoint.name, default: .init()].add(place)
        }
        continue
      }
      for (key, value) in call.query(for: endpoint, in: api)
      where endpoint.parameter(key, in: .query)?.canSend(value) != true {
        parameters[endpoint.name, default: .init()].add(key, example: .string(value))
      }
      for (key, _) in call.operation?.arguments ?? [:]
      where !endpoint.body.arguments.contains(where: { $0.key == key }) {
        parameters[endpoint.name, default: .init()].add(key)
      }
      for place in try interpreter.misfits(inBodyOf: call, to: endpoint) {
        bodies[endpoint.name, default: .init()].add(place)
      }
    }
    func drift(_ kind: Drift.Kind, _ novelties: [String: Novelties]) -> [Drift] {
      api.endpoints.flatMap { novelties[$0.name]?.drift(kind, in: $0.name) ?? [] }
    }
    let ofCalls = drift(.newParameter, parameters) + drift(.newBody, bodies)
    let ofTypes = interpreter.drift { [] }.filter { $0.kind != .goneKey }
    return ofCalls + drift(.newFailure, failures) + ofTypes
  }
}

extension Interpreter {
  fileprivate func misfits(inBodyOf call: RecordedCall, to endpoint: Endpoint) throws -> [String] {
    if let type = endpoint.body.type, let body = call.body?.value {
      return try misfits(in: body, as: WireType(type))
    }
    return try endpoint.body.arguments.filter { argument in
      guard let value = call.operation?.arguments[argument.key] else { return argument.isRequired }
      return try !misfits(in: value, as: argument.wire).isEmpty
    }.map(\.key)
  }

  fileprivate func misfits(inFailure call: RecordedCall, of endpoint: Endpoint, in api: API) throws
    -> [String]
  {
    let failures = api.usualFailures.overridden(by: endpoint.failures)
    guard let type = failures.type(for: String(call.entry.status ?? 0)), let body = call.json,
      body.objectValue?.isEmpty == false
    else { return [] }
    return try misfits(in: body, as: WireType(type))
  }

  /// The paths at which reading the value fails, or loses something.
  fileprivate func misfits(in value: JSONValue, as wire: WireType) throws -> [String] {
    let input = Input(Data(value.description.utf8), label: "")
    let report = try input.check(as: .init(name: "", wire: wire), with: self)
    let faults = report.findings.filter { $0.kind == .failed || $0.kind == .lost }
    return faults.map { $0.path.components.isEmpty ? "" : $0.path.description }
  }
}

extension Endpoint.Parameter {
  package func canSend(_ text: String) -> Bool {
    if let constant { return constant == text }
    guard let style, !style.explodes else { return property.canSend(text) }
    guard style.kind != .json else { return true }
    return text.split(separator: style.separator).allSatisfy { property.canSend(String($0)) }
  }
}

extension Property {
  /// Whether this item of a query has a value that means what the text does.
  package func canSend(_ text: String) -> Bool {
    // A collection of requests has blanks and `{{variables}}` in the place of values.
    guard !text.isEmpty, !text.hasPrefix("{{") else { return true }
    guard case .scalar(let scalar, _) = wire.leaf, scalar != .string else { return true }
    let interpreter = Interpreter(Schema(documents: [], types: []), purpose: .check)
    let items = type.element == nil ? [text] : text.split(separator: ",").map(String.init)
    return items.allSatisfy { item in
      // The zeros of a code such as 007 would be lost.
      let isCode = [.int, .int64].contains(scalar) && item.count > 1 && item.hasPrefix("0")
      return !isCode && (try? interpreter.misfits(in: .string(item), as: wire.leaf)) == []
    }
  }
}
