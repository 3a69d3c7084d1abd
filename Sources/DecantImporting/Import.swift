import DecantJSON
import DecantSchema
import DecantSources

/// The schema of some JSON Schemas or of an OpenAPI document, and what its user should be told.
///
/// 1. ``SpecFiles`` follows references, and ``Expander`` turns each schema into its alternatives.
/// 2. ``TypeImporter`` makes types of those, and ``APIImporter`` makes endpoints of the operations.
/// 3. ``Reimport`` brings the result into the schema that an earlier version gave, if there is one.
///
/// What cannot be expressed gets a note with its place in the spec, and never stops the rest. A
/// spec of which nothing is left is an error.
package struct Import {
  package private(set) var schema: Schema
  package private(set) var notes: [String] = []
  /// One line for each thing that changed in the earlier schema.
  package private(set) var changes: [String] = []

  /// - Parameters:
  ///   - picked: The operations to take, beside those that `old` has taken.
  ///   - old: A schema from an earlier version of the specs, with its user's edits.
  package init(_ specs: [Spec], picking picked: SpecRecord = .init(), into old: Schema? = nil)
    throws
  {
    var record = try Self.record(for: specs, picking: picked, after: old)
    let files = SpecFiles(specs)
    let types = TypeImporter(files)
    var fresh = Schema(documents: [], types: [])
    var paging: [String: StatedPaging] = [:]
    var ids: [String: String] = [:]
    var uploads: [String: [String: ValueType]] = [:]
    for (spec, file) in zip(specs, files.files) {
      let name = Self.name(of: spec, in: file, beside: fresh, after: specs.count == 1 ? old : nil)
      if spec.isAPI {
        let importer = try APIImporter(file.root, name: name, picking: record, types: types)
        fresh.api = importer.api
        paging = importer.paging
        uploads = importer.uploads
        ids = importer.ids
      } else {
        file.rootName = name
        fresh.documents.append(.init(name: name, wire: .scalar(.json)))
      }
    }
    for (index, file) in zip(specs, files.files).filter({ !$0.0.isAPI }).map(\.1).enumerated() {
      fresh.documents[index].wire = types.wire(of: [[file.root]], at: .init(Words(file.rootName)))
    }
    for definition in record.picksAll ? files.files.filter(\.isMain).flatMap(\.definitions) : [] {
      _ = types.wire(of: [[definition]], at: .init(Words(definition.key)))
    }
    types.finish(into: &fresh)
    try Self.refuseIfEmpty(fresh, from: files)
    fresh = RequestTypes(of: fresh, uploads: uploads).schema.withOptionalChanges

    var paged = fresh
    var advice = paged.settlePaging(stated: fresh.byEndpointName(paging), since: nil)
    let stated = (paged.api?.endpoints ?? []).map { ($0.identity, $0.paging) }
    let operations = Reimport.Operations(
      ids: ids, paging: Dictionary(keepingFirst: stated).compactMapValues(\.self))
    let reimport = Reimport(fresh, operations: operations, into: old)
    schema = reimport.schema
    changes = reimport.changes.lines
    record.digests = reimport.digests
    schema.spec = record
    if old != nil {
      // A parameter that the spec has dropped turns no pages, though the method keeps it.
      paged = reimport.current
      advice = paged.settlePaging(
        of: reimport.restoredPaging, stated: paged.byEndpointName(paging),
        outdated: reimport.outdatedPaging, since: old)
    }
    for (index, endpoint) in (paged.api?.endpoints ?? []).enumerated() {
      let isKept = schema.api?.endpoints[index].paging == endpoint.paging
      if isKept, let theirs = reimport.disputedPaging[endpoint.name] {
        advice.append(
          "the spec pages \(endpoint.name) by \(theirs), and the file does not; kept yours")
      }
      schema.api?.endpoints[index].paging = endpoint.paging
    }
    try schema.validate()
    notes = (old == nil ? [summary(of: specs)] : []) + files.noteLines + reimport.conflicts + advice
  }

  /// Writing nothing would pass for success, and an update would deprecate all that there is.
  private static func refuseIfEmpty(_ fresh: Schema, from files: SpecFiles) throws {
    let notes = files.noteLines
    let hasPaths = files.files.contains { $0.isMain && $0.root["paths"]?.members.isEmpty == false }
    let lacksEndpoints = fresh.api?.endpoints.isEmpty == true && (hasPaths || fresh.types.isEmpty)
    let lacksTypes =
      fresh.api == nil && fresh.types.isEmpty && !notes.isEmpty
      && fresh.documents.allSatisfy { $0.type == .json }
    guard lacksEndpoints || lacksTypes else { return }
    let message = "\(files.files[0].input.label) gives no \(lacksEndpoints ? "endpoints" : "types")"
    let causes = (hasPaths || lacksTypes ? [] : ["It has no operations under \"paths\"."]) + notes
    let lines = ["error: " + message] + causes.map { "  " + $0 }
    throw Failure(.badData, diagnostic: lines.map(\.terminalSafe).joined(separator: "\n"))
  }

  private static func record(for specs: [Spec], picking picked: SpecRecord, after old: Schema?)
    throws -> SpecRecord
  {
    let apis = specs.filter(\.isAPI).map(\.input.label)
    guard apis.count < 2 else {
      throw Failure(
        .wrongCall, "\(apis.listed) each describe an API, and a schema has one",
        remedy: "Import each by itself.")
    }
    guard picked.picksAll || !apis.isEmpty else {
      throw Failure(.wrongCall, "--tag and --path pick operations, and a JSON Schema has none")
    }
    guard let old else { return picked }
    guard var record = old.spec else {
      throw Failure(
        .wrongCall, "\(specs[0].input.label) is a spec, and the schema was not made from one",
        remedy: "Make a new schema file of the spec, and update that with your recordings.")
    }
    guard picked.picksAll || !record.picksAll else {
      throw Failure(
        .wrongCall, "the schema has all of the spec's operations, so --tag and --path add none",
        remedy: "Delete the endpoints that you do not want. An update leaves them out.")
    }
    record.tags += picked.tags.filter { !record.tags.contains($0) }
    record.paths += picked.paths.filter { !record.paths.contains($0) }
    return record
  }

  /// The name of the client or of the document. One that nobody chose gives way to the spec's types.
  private static func name(
    of spec: Spec, in file: SpecFile, beside schema: Schema, after old: Schema?
  ) -> String {
    if let name = spec.input.documentName
      ?? (spec.isAPI ? old?.api?.name : old?.documents.first?.name)
    {
      return name
    }
    let vague = Set(
      words: """
        a an api apis document documentation for http json of openapi public reference rest schema spec \
        swagger the web
        """)
    let title = (spec.isAPI ? file.root["info"]?.text("title") : file.root.text("title")) ?? ""
    let pieces = title.split(separator: " ").map(String.init)
    // The title knows how the file's name is written: `YNAB`, `GitHub`.
    let stem = pieces.first { $0.lowercased() == file.rootName.lowercased() } ?? file.rootName
    let short = spec.isAPI || pieces.count > 3 ? "" : title
    let wishes = [short, stem, title, spec.input.folder ?? ""].map { text in
      text.split { !$0.isLetter && !$0.isNumber }.map(String.init).filter {
        !Words($0).all.allSatisfy { vague.contains($0) || $0.first?.isLetter == false }
          && $0.first?.isLetter == true && !PathTemplate.isVersion($0)
      }
      .prefix(3).joined(separator: " ")
    }
    var name =
      wishes.first { !$0.isEmpty }.map(String.init(typeNameLike:))
      ?? (spec.isAPI ? "API" : "Document")
    let root = file.root.reference.flatMap { $0.value.stringValue?.split(separator: "/").last }
    let taken = Set(
      (file.definitions.filter { $0.key != root?.description }.map { String(typeNameLike: $0.key) }
        + schema.rootNames).map { $0.lowercased() })
    while taken.contains(name.lowercased()) || Identifier.wellKnownTypes.contains(name) {
      name += spec.isAPI ? "API" : "Document"
    }
    return name
  }

  private func summary(of specs: [Spec]) -> String {
    let endpoints = schema.api.map { api in
      let paged = api.endpoints.count { $0.paging != nil }
      return api.endpoints.count.counting("endpoint") + (paged == 0 ? "" : ", \(paged) with pages,")
        + " and "
    }
    return
      "read \(specs.map(\.input.label).listed) as \(specs.contains(where: \.isAPI) ? "OpenAPI" : "JSON Schema"): "
      + "\(schema.rootNames.listed) with \(endpoints ?? "")\(schema.types.count.counting("type"))"
  }
}

extension Schema {
  /// - Parameter paging: By an endpoint's identity.
  fileprivate func byEndpointName(_ paging: [String: StatedPaging]) -> [String: StatedPaging] {
    let pairs = (api?.endpoints ?? []).map { ($0.name, paging[$0.identity] ?? StatedPaging()) }
    return Dictionary(uniqueKeysWithValues: pairs)
  }
}
