import DecantCodegen
import DecantSchema

/// The files of the data module that depend on the documents.
extension AppGenerator {
  private var documents: [(property: Property, name: String)] {
    outline.documents.map { ($0, names.documents[$0.name] ?? $0.name) }
  }

  var originFile: File {
    file("DataOrigin", imports: ["DecantLoading", "Foundation"]) { writer in
      writer.documentation("Where the data comes from, and how it is loaded.")
      writer.block("public struct DataOrigin: ServerSearch, Sendable") { writer in
        writeSettings(to: &writer)
        writeInitializer(to: &writer) { _ in }
      }
    }
  }

  func writeSettings(to writer: inout SourceWriter) {
    for (_, name) in documents { writer.line("public var \(name): any RequestConvertible") }
    writer.documentation("Holds the pictures and sounds that records name.")
    writer.line("public var folder: URL?")
    if !outline.isAPI {
      writer.documentation("If the server wants a token, add it with `headers` or `adjustRequest`.")
    }
    writer.block("public var loader = Loader") {
      $0.line("$0.timeout = 10")
      $0.line("$0.maximumRetries = 2")
      $0.line("$0.cache = .memory()")
      if outline.schema.api?.authentication.isEmpty == false {
        $0.line("// A session's cookie would outlive a change of the credential.")
        $0.line("$0.cookieStorage = nil")
      }
      guard let timeZone else { return }
      $0.line("let decoder = DecantDecoder()")
      $0.line("decoder.timeZone = TimeZone(identifier: \(timeZone.swiftLiteral))!")
      $0.line("$0.decoder = decoder")
    }
  }

  func writeInitializer(to writer: inout SourceWriter, more: (inout SourceWriter) -> Void) {
    writer.blankLine()
    writer.block("public init(environment: [String: String] = ProcessInfo.processInfo.environment)")
    {
      writeRequests(to: &$0)
      more(&$0)
    }
  }

  var hasMedia: Bool {
    names.records.values.contains { !($0.outline.image + $0.outline.audio).isEmpty }
  }

  private func writeRequests(to writer: inout SourceWriter) {
    if hasBundledFiles {
      writer.line(#"let bundled = Bundle.module.url(forResource: "Bundled", withExtension: nil)"#)
    }
    writer.line(
      "let places = DataPlaces(environment: environment, bundled: \(hasBundledFiles ? "bundled" : "nil"))"
    )
    for (property, name) in documents {
      guard let origin = origins[property.name] else { continue }
      let variable = (Words(name).all + ["url"]).joined(separator: "_").uppercased()
      let arguments =
        [variable.swiftLiteral, "file: \(origin.fileName.swiftLiteral)"].map(Expression.text)
        + (origin.address.map { [.labeled("address", .text($0.swiftLiteral))] } ?? [])
      writer.write(.call("places.request", arguments), lead: "self.\(name) = ")
    }
    writer.line("self.folder = places.folder")
  }

  var loadedDataFile: File {
    let indexes = outline.schema.collections.compactMap { collection in
      names.indexes[collection.address].map { (name: $0, collection: collection) }
    }
    let namesOnlyModels = outline.documents.allSatisfy {
      $0.type.leafType?.isGeneric == false
    }
    return file("LoadedData", imports: ["DecantLoading"] + (namesOnlyModels ? [] : ["Foundation"]))
    { writer in
      writer.documentation("The documents, and what finds the things that their records refer to.")
      writer.block("public final class LoadedData: Sendable") { writer in
        for (property, name) in documents { writer.annotated("let \(name): \(property.type)") }
        for (name, collection) in indexes {
          writer.annotated(
            "let \(name): [\(collection.keyType ?? .string): \(collection.typeName)]")
        }
        if hasMedia { writer.line("let media: MediaFolder") }
        writer.line("private let documentMemory: DocumentMemory")
        writer.blankLine()
        let parameters = ["from origin: DataOrigin", "reusing earlier: LoadedData? = nil"]
        writer.function("public init", parameters, tail: " async throws") { writer in
          writer.line("var documentMemory = earlier?.documentMemory ?? DocumentMemory()")
          for (_, name) in documents {
            let arguments = ["origin.\(name)", "with: origin.loader"].map(Expression.text)
            writer.write(.call("try await documentMemory.load", arguments), lead: "\(name) = ")
          }
          writer.line("self.documentMemory = documentMemory")
          for (name, collection) in indexes {
            writer.write(index(of: collection), lead: "\(name) = ")
          }
          if hasMedia { writer.line("media = MediaFolder(origin.folder)") }
        }
      }
    }
  }

  /// What the first screen shows.
  var recordsFile: File {
    file("LoadedData+Records", imports: []) { writer in
      writer.block("extension LoadedData") { writer in
        writer.write(.text(outline.plan.title.swiftLiteral), lead: "public static let title = ")
        writer.blankLine()
        if let main = outline.mainType.flatMap({ names.records[$0] }) {
          let models = access(outline.main?.steps ?? []).flattened()
          let label = models.type.element == nil ? "of: " : ""
          writer.documentation("The records of the first screen.")
          writer.block("public var records: [\(main.presenter)]") {
            $0.write(
              .call("\(main.presenter).list", [.text(label + models.code), .text("in: self")]))
          }
          writeGroups(of: main, to: &writer)
        }
        guard let root = names.records[""] else { return }
        writer.blankLine()
        writer.documentation("The documents as a whole.")
        writer.block("public var overview: \(root.presenter)?") {
          $0.line("\(root.presenter).one(self, in: self)")
        }
      }
    }
  }

  /// Lets the schema's open enums be shown, and the scalars that few apps have.
  var enumsFile: [File] {
    var plain: [String] = []
    var texts: [(type: String, text: String)] = []
    for type in outline.types {
      guard case .vocabulary(let cases) = type.definition else { continue }
      if cases.rawScalar == .string {
        plain.append(type.name)
      } else {
        texts.append((type.name, "String(rawValue)"))
      }
    }
    let wires = outline.types.flatMap(\.wires) + outline.documents.map(\.wire)
    let scalars: [(ValueType, String)] = [
      (.int64, "String(self)"), (.uuid, "uuidString.lowercased()"), (.data, #""\(count) bytes""#),
    ]
    for (type, text) in scalars where wires.contains(where: { $0.type.leaf == type }) {
      texts.append((type.description, text))
    }
    guard !plain.isEmpty || !texts.isEmpty else { return [] }
    return [
      file("Models+Displayable", imports: texts.isEmpty ? [] : ["Foundation"]) { writer in
        for name in plain { writer.line("extension \(name): Displayable {}") }
        for (name, text) in texts {
          writer.blankLine()
          writer.block("extension \(name): Displayable") {
            $0.line("var displayText: String? { \(text) }")
          }
        }
      }
    ]
  }

  private func writeGroups(of main: AppNames.Record, to writer: inout SourceWriter) {
    guard let rows = outline.rows, let child = main.children[rows.property.name],
      let row = rows.typeName.flatMap({ names.records[$0] })
    else { return }
    writer.blankLine()
    writer.documentation("The sections that have rows for a query.")
    writer.function(
      "public func groups", ["matching query: String"], tail: " -> [RecordGroup<\(row.presenter)>]"
    ) {
      $0.block("records.compactMap") {
        let arguments = ["id: $0.id", "title: $0.title", "records: $0.\(child.name)"]
        $0.write(.call("RecordGroup", arguments.map(Expression.text), tail: ".matching(query)"))
      }
    }
  }

  private func index(of collection: RecordCollection) -> Expression {
    guard let document = outline.documents.first(where: { $0.name == collection.document }) else {
      return .text("[:]")
    }
    let owner = document.type.leafName.flatMap(outline.schema.record(named:))
    let steps =
      [document] + (collection.property.flatMap { owner?.property(named: $0) }.map { [$0] } ?? [])
    let records = access(steps).flattened()
    let empty = collection.isDictionary ? "[:]" : "[]"
    let value = Expression.text(records.code + (records.isOptional ? " ?? \(empty)" : ""))
    return collection.isDictionary ? value : .call("\(collection.typeName).byID", [value])
  }

  /// From a document to all that a path leads to.
  private func access(_ steps: [Property]) -> ValueAccess {
    let start = ValueAccess(names.documents[steps[0].name] ?? "", type: steps[0].type)
    return steps.dropFirst().reduce(start) { $0.every($1) }
  }
}
