import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// What screens are made from: the inputs' values, a schema with a plan, and the assets.
///
/// The inputs are read twice, as they came and in their clean form. Three steps follow:
///
/// 1. If the schema file has no plan, the rules in `Rules` make one from the clean values.
/// 2. ``Outline`` resolves the plan's names against the types, and settles what it leaves open.
/// 3. An app's generator writes views for each type of the outline. For a page,
///    ``ShownRecord`` follows the outline at once. Both make their text with `DecantDisplay`.
package final class ScreenSource {
  /// A finding, and where it was made.
  package struct Note {
    package let finding: Finding
    package let source: String
    /// From the root to the value that was being read.
    package let path: [String]

    init(_ finding: Finding, source: String, path: [String]) {
      self.finding = finding
      self.source = source
      self.path = path
    }
  }

  /// The bytes of recorded replies that screens are made from.
  private static let replyBudget = 32 << 20

  package let dataset: Dataset
  /// How many different calls did not fit into that.
  private let omittedCalls: Int
  package let assets: Assets
  package let outline: Outline
  package let clean: ScreenData
  package let wire: ScreenData
  package let notes: [Note]
  /// Whether the plan is the schema file's, rather than one made just now.
  package let wasPlanned: Bool

  /// The schema with its plan.
  package let schema: Schema

  /// The zone of times that are written without one, if the user has named one.
  package var timeZone: TimeZone? {
    dataset.inputs.first?.input.timeZone ?? dataset.recording?.timeZone
  }

  /// - Parameter growsPlan: Whether a plan that the schema has is to gain screens for what is new.
  package init(_ original: Dataset, assets: Assets, growsPlan: Bool = false) throws {
    let source = original.masked
    var clean = ScreenData()
    var wire = ScreenData()
    var notes = [Note]()
    clean.mask = source.recording?.mask
    let shown = source.using(source.schema.selfContained)
    let interpreter = Interpreter(shown.schema, purpose: .clean)
    let contents = try shown.inputs.map { try $0.input.values(as: $0.document, with: interpreter) }
    for ((_, document), content) in zip(source.inputs, contents) {
      clean.values[document.name, default: []] += content.clean
    }
    for ((input, document), content) in zip(source.inputs, contents) {
      let position = String(wire.values[document.name]?.count ?? 0)
      let isOneOfMany = clean.repeated.contains(document.name) && content.wire.count == 1
      notes += content.findings.map {
        .init($0, source: input.label, path: [document.name] + (isOneOfMany ? [position] : []))
      }
      wire.values[document.name, default: []] += content.wire
    }
    let (calls, total) = shown.distinctCalls(budget: Self.replyBudget)
    let router = Router(shown.schema)
    for (order, (call, endpoint)) in calls.enumerated() {
      let position = clean.calls[endpoint.name]?.count ?? 0
      // Of a call that no screen makes, the overview shows one.
      guard endpoint.suitsScreens || position == 0,
        let (input, document) = shown.reply(to: call, of: endpoint)
      else { continue }
      let content = try input.value(of: input.data(), as: document, with: interpreter)
      clean.values[endpoint.name, default: []] += content.clean
      wire.values[endpoint.name, default: []] += content.wire
      clean.calls[endpoint.name, default: []].append(
        ShownCall(call, of: endpoint, order: order, router: router, by: interpreter))
      notes += content.findings.map {
        .init($0, source: input.label, path: [endpoint.name, String(position)])
      }
    }
    (wire.calls, omittedCalls) = (clean.calls, total - calls.count)

    var schema = source.schema
    wasPlanned = schema.screens != nil && !growsPlan
    let plan: ScreenPlan
    if wasPlanned, let own = schema.screens {
      plan = own
    } else {
      let hasData = !clean.values.isEmpty || source.recording != nil
      let inferred = ScreenPlan(
        inferredFrom: hasData ? clean : StandIns(for: shown.schema).data, of: shown.schema,
        assets: assets.paths)
      plan = schema.screens?.adding(inferred) ?? inferred
    }
    schema.screens = plan
    outline = try Outline(plan, of: schema, repeated: clean.repeated)
    dataset = source
    self.assets = assets
    self.schema = schema
    self.clean = clean
    self.wire = wire
    self.notes = notes
  }

  /// What to tell the user about a plan that was made just now, and about what is left out.
  package var planningNotes: [String] {
    let plan = outline.plan
    var notes: [String] = []
    if omittedCalls > 0 {
      notes.append(
        "left out \(omittedCalls) calls, since screens take \(Self.replyBudget >> 20) MB of replies"
      )
    }
    if plan.imageBase?.isEmpty == true {
      notes.append(
        "the pictures are paths without a host; to show them, set \"imageBase\" in the schema file "
          + "to the address that they are under")
    }
    guard !wasPlanned else { return notes }
    if let titles = plan.tabs?.map(\.title) {
      notes.append(
        titles.isEmpty
          ? "planned no tab, since no call that only reads has brought records"
          : "planned \(titles.count == 1 ? "the tab" : "the tabs") \(titles.listed)")
      if dataset.recording == nil {
        notes.append(
          "the plan goes by names alone, so a tab may lack an argument that the server needs; give a recording too"
        )
      }
      let fixed = (plan.tabs ?? []).filter {
        $0.load?.arguments.values.contains { $0 != "" } == true
      }.map(\.title)
      if !fixed.isEmpty {
        notes.append(
          "check the arguments of \(fixed.listed) in the schema file: the recorded ones are always sent"
        )
      }
    } else {
      notes.append("planned a \(plan.layout.rawValue) screen of \(plan.main): \(plan.reason ?? "")")
    }
    return notes
  }

  /// Where an app gets a document: the address that it loads, or else the file that it bundles.
  package func origin(of document: Schema.Document) throws -> (
    address: String?, contents: Data?, notes: [String]
  ) {
    let inputs = dataset.inputs(of: document)
    let values = wire.values[document.name] ?? []
    var notes: [String] = []
    guard values.count == 1, inputs.count == 1 else {
      if inputs.contains(where: { $0.address != nil }) {
        notes.append("bundled a copy of \(document.name), since an app loads one JSON value for it")
      }
      return (nil, Data(JSONValue.array(values).formatted().utf8), notes)
    }
    guard let url = inputs[0].address,
      var address = URLComponents(url: url, resolvingAgainstBaseURL: true)
    else { return (nil, try inputs[0].data(), []) }
    if address.user != nil || address.password != nil {
      notes.append("left the user name and password of \(inputs[0].label) out of the app")
      (address.user, address.password) = (nil, nil)
    }
    if address.query != nil {
      notes.append("the app holds the query of \(inputs[0].label); check that it has no secret")
    }
    return (address.string, nil, notes)
  }
}

extension Input {
  /// Screens hold all their data in memory, and a page holds it three times in one file.
  private static let screenLimit = 64 << 20

  fileprivate func values(as document: Schema.Document, with interpreter: Interpreter) throws
    -> (wire: [JSONValue], clean: [JSONValue], findings: [Finding])
  {
    let data = try head(Self.screenLimit + 1)
    guard data.count <= Self.screenLimit else {
      throw Failure(
        .wrongCall, "\(label) is over \(Self.screenLimit >> 20) MB, too much for screens to hold",
        remedy: "Give a part of it, such as the first lines or the first page of the response.")
    }
    if try holdsLines() {
      var (wire, clean) = ([JSONValue](), [JSONValue]())
      let read = interpreter.reading(document)
      let findings = try forEachRecord(at: nil, reading: read) { clean.append($0) }.findings
      try forEachRecord(at: nil, reading: { try $0.json() }, { wire.append($0) })
      return (wire, clean, findings)
    }
    return try value(of: data, as: document, with: interpreter)
  }

  fileprivate func value(of data: Data, as document: Schema.Document, with interpreter: Interpreter)
    throws -> (wire: [JSONValue], clean: [JSONValue], findings: [Finding])
  {
    let clean = try decoder.read(from: data, sourceName: label, interpreter.reading(document))
    let wire = try decoder.read(from: data, sourceName: label) { try $0.json() }
    return ([wire.value], [clean.value], clean.report.findings)
  }
}
