import DecantCodegen
import DecantSchema

/// The files of the data module that say where the data is.
extension AppGenerator {
  var api: API { outline.schema.api ?? API(name: "", baseURL: "") }
  var takesCredential: Bool { !api.authentication.isEmpty }

  /// From a view's `data` to the records of the first screen.
  var mainValue: ValueAccess {
    access(outline.main?.steps ?? [], in: ValueAccess("data", type: .json))
  }

  private var documents: [(property: Property, name: String)] {
    outline.documents.map { ($0, names.documents[$0.name] ?? $0.name) }
  }

  var originFile: AppFile {
    AppFile("DataOrigin") { writer in
      writer.documentation("Where the data comes from, and how it is loaded.")
      let protocols = outline.isAPI ? ["Sendable"] : [library("ServerSearch"), "Sendable"]
      writer.block("public struct DataOrigin", conformingTo: protocols) { writer in
        writer.line("public static let standard = DataOrigin()")
        if sample != nil {
          writer.line(#"public static let samples = DataOrigin(environment: ["USE_SAMPLES": "1"])"#)
        }
        writer.blankLine()
        writeSettings(to: &writer)
        writer.blankLine()
        let environment =
          "environment: [String: String] = \(library("ProcessInfo")).processInfo.environment"
        writer.function("public init", [environment], writePlaces)
        if outline.isAPI { writeClient(to: &writer) }
        if hasSession { writeSession(to: &writer) }
        let home = outline.isAPI ? #"client.makeCall("GET", "")"# : documents[0].name
        writer.blankLine()
        writer.block("public func picture(at url: URL) async throws -> \(library("Data"))") {
          $0.line("try await loader.data(at: url, namedBy: \(home))")
        }
      }
    }
  }

  private func writeSettings(to writer: inout SourceWriter) {
    if outline.isAPI { writer.line("public var baseURL: URL") }
    if hasSession {
      writer.line("public var credential: String?")
      writer.line("public var usesSamples: Bool")
    }
    for (_, name) in documents {
      writer.line("public var \(name): any \(library("RequestConvertible"))")
    }
    writer.line("public var media: \(library("MediaFolder"))")
    if !outline.isAPI {
      writer.documentation("If the server wants a token, add it with `headers` or `adjustRequest`.")
    }
    writer.block("public var loader = \(library("Loader"))") {
      $0.line("$0.timeout = 10")
      $0.line("$0.maximumRetries = 2")
      $0.line("$0.cache = .disk(named: \(name.swiftLiteral))")
      guard let timeZone else { return }
      $0.line("let decoder = \(library("DecantDecoder"))()")
      $0.line("decoder.timeZone = \(library("TimeZone"))(identifier: \(timeZone.swiftLiteral))!")
      $0.line("$0.decoder = decoder")
    }
  }

  private func writePlaces(to writer: inout SourceWriter) {
    let bundle = hasBundledFiles ? "bundle: .module" : nil
    writer.write(
      .calling(library("DataPlaces"), "environment: environment", bundle), lead: "let places = ")
    if outline.isAPI {
      writer.write(
        .coalescing(.text("places.baseURL"), .text("\(api.name).defaultBaseURL")),
        lead: "baseURL = ")
    }
    if hasSession {
      writer.line(#"credential = environment["API_CREDENTIAL"]"#)
      writer.line(
        "usesSamples = " + (sample == nil ? "false" : #"environment["USE_SAMPLES"] != nil"#))
    }
    for (property, name) in documents {
      guard let origin = origins[property.name] else { continue }
      let variable = (Words(name).all + ["url"]).joined(separator: "_").uppercased()
      let request = Expression.calling(
        "places.request", variable.swiftLiteral, "file: \(origin.fileName.swiftLiteral)",
        origin.address.map { "address: \($0.swiftLiteral)" })
      writer.write(request, lead: "\(name) = ")
    }
    writer.line("media = \(library("MediaFolder"))(places.folder)")
  }

  private func writeClient(to writer: inout SourceWriter) {
    let live = Expression.calling(
      api.name, "baseURL: baseURL", "loader: loader",
      takesCredential ? "credential: credential" : nil)
    writer.blankLine()
    writer.member(
      "public var client: \(api.name)",
      sample == nil ? live : .conditional("usesSamples", .text(".sample"), live))
  }

  private func writeSession(to writer: inout SourceWriter) {
    let session = library("Session")
    writer.blankLine()
    writer.documentation("- Parameter store: Gives the place where a server's credential is kept.")
    writer.function(
      "@\(library("MainActor")) public func session",
      ["store: (URL) -> (any \(library("CredentialStore")))?"],
      tail: " -> \(session)"
    ) {
      $0.write(
        .calling(
          session, "credential: credential", "usesSamples: usesSamples", "loader: loader",
          "store: store(baseURL)"))
    }
    writer.blankLine()
    writer.lines(
      """
      public func using(_ access: \(session).Access) -> DataOrigin {
        var origin = self
        origin.credential = access.credential
        origin.usesSamples = access == .samples
        return origin
      }
      """)
  }

  var loadedDataFile: AppFile {
    let indexes = outline.schema.collections.compactMap { collection in
      names.indexes[collection.address].map { (name: $0, collection: collection) }
    }
    let memory = library("DocumentMemory")
    return AppFile("LoadedData") { writer in
      writer.block("public struct LoadedData: Sendable") { writer in
        for (property, name) in documents {
          writer.annotated("public let \(name): \(property.type)")
        }
        for (name, collection) in indexes {
          writer.annotated(
            "let \(name): [\(collection.keyType ?? .string): \(collection.typeName)]")
        }
        writer.line("private var documentMemory: \(memory)")
        writer.blankLine()
        let parameters = ["from origin: DataOrigin", "reusing earlier: LoadedData? = nil"]
        writer.function("public init", parameters, tail: " async throws") { writer in
          writer.line("documentMemory = earlier?.documentMemory ?? \(memory)()")
          for (_, name) in documents {
            let load = Expression.calling(
              "try await documentMemory.load", "origin.\(name)", "with: origin.loader")
            writer.write(load, lead: "\(name) = ")
          }
          for (name, collection) in indexes {
            writer.write(index(of: collection), lead: "\(name) = ")
          }
        }
      }
      let source = library("FeedSource")
      writer.blankLine()
      writer.lines(
        """
        extension \(source)<LoadedData> {
          public static func all(from origin: DataOrigin, reusing earlier: LoadedData? = nil) -> Self {
            Self { try await LoadedData(from: origin, reusing: earlier) }
              .searching(filteringResults: true) { query, unsearched in
                origin.searching(for: query).map { .all(from: $0, reusing: unsearched) }
              }
          }
        }
        """)
    }
  }

  /// Lets the schema's open enums be shown.
  var enumsFile: AppFile? {
    let enums = outline.types.filter { !$0.hasScreens }
    guard !enums.isEmpty else { return nil }
    return AppFile("Enums+Display") { writer in
      for type in enums { writer.line("extension \(type.name): \(library("Displayable")) {}") }
    }
  }

  private func index(of collection: RecordCollection) -> Expression {
    guard let document = outline.documents.first(where: { $0.name == collection.document }) else {
      return .text("[:]")
    }
    let owner = document.type.leafName.flatMap(outline.schema.record(named:))
    let property = collection.property.flatMap { owner?.property(named: $0) }
    let records = access([document, property].compactMap(\.self), in: .own).flattened(
      keepsKeys: true)
    return collection.isDictionary
      ? .text(records.or("[:]")) : .calling("\(collection.typeName).byID", records.or("[]"))
  }

  /// From a document to all that a path leads to.
  private func access(_ steps: [Property], in data: ValueAccess) -> ValueAccess {
    let start = data.appending(names.documents[steps[0].name] ?? "", steps[0].type)
    return steps.dropFirst().reduce(start) { $0.every($1) }
  }
}
