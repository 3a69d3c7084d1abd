import DecantJSON
import DecantSchema
import DecantSources
import Foundation

extension Dataset {
  /// What the recorded requests have sent and the client cannot. No data is lost by that, so it is
  /// drift and never a finding.
  func requestDrift() throws -> [Drift] {
    guard let api = schema.api else { return [] }
    var (novelties, bodies) = ([String: Novelties](), [String: Novelties]())
    let interpreter = Interpreter(schema.withOptionalChanges, purpose: .check)
    for case (let call, let endpoint?) in calls where call.hasSucceeded {
      func add(_ name: String, _ example: JSONValue? = nil) {
        novelties[endpoint.name, default: .init()].add(name, example: example)
      }
      for (key, value) in call.query(for: endpoint, in: api)
      where !endpoint[.query].contains(where: { $0.key == key }) {
        add(key, .string(value))
      }
      for (key, _) in call.operation?.arguments ?? [:]
      where !endpoint.body.arguments.contains(where: { $0.key == key }) {
        add(key)
      }
      guard let type = endpoint.body.type, let body = call.body?.value else { continue }
      let report = try Input(Data(body.description.utf8), label: call.label)
        .check(as: .init(name: endpoint.name, wire: WireType(type)), with: interpreter)
      for finding in report.findings where finding.kind == .failed || finding.kind == .lost {
        let place = finding.path.components.isEmpty ? "" : finding.path.description
        bodies[endpoint.name, default: .init()].add(place)
      }
    }
    return api.endpoints.flatMap { novelties[$0.name]?.drift(.newParameter, in: $0.name) ?? [] }
      + api.endpoints.flatMap { bodies[$0.name]?.drift(.newBody, in: $0.name) ?? [] }
      + interpreter.drift { [] }.filter { $0.kind != .goneKey }
  }
}
