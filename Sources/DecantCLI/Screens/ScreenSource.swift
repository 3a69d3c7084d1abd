import DecantJSON
import DecantPreview
import DecantSchema
import Foundation

/// What screens are made from: the inputs' values, a schema with a plan, and the assets.
struct ScreenSource {
  static let options = [.schema, .assets] + Option.forInputs + Option.forInference

  let inputs: [(input: Input, document: Schema.Document)]
  let assets: Assets
  let outline: Outline
  let clean: ScreenData
  let wire: ScreenData
  let notes: [PreviewPage.Note]
  /// Whether the plan is the schema file's, rather than one made just now.
  private let wasPlanned: Bool

  /// The schema with its plan.
  var schema: Schema { outline.schema }

  init(_ source: SchemaSource, assets: Assets) throws {
    var (clean, wire, notes) = (ScreenData(), ScreenData(), [PreviewPage.Note]())
    let interpreter = Interpreter(source.schema, purpose: .clean)
    let contents = try source.inputs.map { try $0.input.values(as: $0.document, with: interpreter) }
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
    var schema = source.schema
    wasPlanned = schema.screens != nil
    let plan = schema.screens ?? ScreenPlan(inferredFrom: clean, of: schema, assets: assets.names)
    schema.screens = plan
    outline = try Outline(plan, of: schema, repeated: clean.repeated)
    (inputs, self.assets) = (source.inputs, assets)
    (self.clean, self.wire, self.notes) = (clean, wire, notes)
    if !wasPlanned {
      Console.note(
        "planned a \(plan.layout.rawValue) screen of \(plan.main): \(plan.reason ?? "")")
    }
  }

  /// For a command that shows the data, and so needs every document.
  @MainActor init(_ arguments: Arguments) async throws {
    let assets = try Assets(arguments)
    let source = try await SchemaSource(arguments)
    for document in source.schema.documents
    where !source.inputs.contains(where: { $0.document == document }) {
      throw Failure(
        .wrongCall, "no input was given for the document \(document.name)",
        remedy: "Add \(document.name)=FILE or \(document.name)=URL.")
    }
    try self.init(source, assets: assets)
    Console.writeError(
      notes.filter { $0.finding.kind == .lost }.map {
        Check.line(for: $0.finding, in: $0.source, isColored: Console.colorsErrors)
      }.joined())
  }

  /// Puts a plan that was made just now where its user can edit it.
  func addSchemaFile(named name: String, to output: inout OutputFolder) {
    guard !wasPlanned else { return }
    output.addEditable(SchemaFile.text(of: schema), named: name + SchemaFile.suffix)
  }
}

extension SchemaSource {
  /// The schema, with a plan of screens if the arguments ask for one and it has none.
  func schema(planningFor arguments: Arguments) throws -> Schema {
    guard arguments.has(.screens) || arguments.has(.assets) else { return schema }
    return try ScreenSource(self, assets: Assets(arguments)).schema
  }
}

extension Option {
  static let screens = Option(name: "screens", help: "Add a plan of screens, for preview and app.")
}

extension Input {
  /// Screens hold all their data in memory, and a page holds it twice in one file.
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
      let read = interpreter.reading(document.type)
      let findings = try forEachRecord(at: nil, reading: read) { clean.append($0) }.findings
      try forEachRecord(at: nil, reading: { try $0.json() }, { wire.append($0) })
      return (wire, clean, findings)
    }
    let decoder = DecantDecoder()
    let clean = try decoder.read(from: data, sourceName: label, interpreter.reading(document.type))
    let wire = try decoder.read(from: data, sourceName: label) { try $0.json() }
    return ([wire.value], [clean.value], clean.report.findings)
  }
}
