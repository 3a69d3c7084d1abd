import DecantCodegen
import DecantSchema

/// Writes a SwiftUI app for an outline: a package with a data module, which has all the logic and
/// builds anywhere, and a module of views.
///
/// ``AppNames`` finds the types that the screens can reach. Each gets a presenter, which turns its
/// models into text and addresses, and a view, which lays out its sections: `MissionPresenter` and
/// `MissionDetails`. A few more files depend on the documents or on the plan as a whole. All else is
/// the same in every app, and is copied in if these files use it: see ``RuntimeFile``.
package struct AppGenerator {
  /// A generated file. Among its imports, `Data` stands for the app's own data module.
  typealias File = (name: String, imports: [String], text: String)

  /// Where the app finds Decant.
  package enum Dependency {
    case path(String)
    /// The requirement is a version or a branch.
    case git(url: String, requirement: String)
  }

  /// Where the app finds a document: at an address, or else in its bundled file.
  package struct Origin {
    let fileName: String
    let address: String?

    package init(fileName: String, address: String?) {
      (self.fileName, self.address) = (fileName, address)
    }
  }

  let outline: Outline
  let names: AppNames
  /// What the names of both modules start with.
  package let name: String
  let dependency: Dependency
  /// By document.
  let origins: [String: Origin]
  let hasBundledFiles: Bool
  /// The identifier of the zone in which the app reads times that have none, if that is not UTC.
  package var timeZone: String?

  /// For an API, the recorded replies that the app can run on.
  package var sample: ClientSample?

  /// - Parameter name: What the app is called, such as the name of its folder.
  package init(
    _ outline: Outline, name: String, dependency: Dependency, origins: [String: Origin],
    hasAssets: Bool
  ) throws(SchemaError) {
    (self.outline, self.dependency, self.origins) = (outline, dependency, origins)
    names = AppNames(outline)
    self.name = Self.moduleStem(for: name)
    hasBundledFiles = hasAssets || origins.values.contains { $0.address == nil }
    let used = RuntimeFile.data.filter { runtimeNames.contains($0.name) }.flatMap(\.declared)
    if let clash = modelNames.sorted().first(where: AppNames.reserved.union(used).contains) {
      throw SchemaError(
        at: ["types", clash], "an app cannot have a model named \(clash), since it uses that name",
        suggestion: "Rename it in a schema file from `decant infer`, and pass that as --schema.")
    }
  }

  private var modelNames: Set<String> {
    Set(outline.schema.types.map(\.name) + outline.schema.rootNames)
  }

  /// The shared files that only some apps have. The others leave these names to their models.
  private var runtimeNames: Set<String> {
    let records = names.records.values.map(\.outline)
    let remote = RuntimeFile.data.filter { $0.folder == "Remote" }.map(\.name) + ["PathPattern"]
    return Set(
      (outline.isAPI ? remote : ["DocumentMemory"])
        + (outline.isAPI || records.contains { $0.chart != nil } ? ["ChartPoint", "Figure"] : [])
        + (records.contains { !$0.place.isEmpty } ? ["MapPlace", "Figure"] : []))
  }

  var dataModule: String { name + "Data" }
  var appModule: String { name + "App" }

  /// Where the data's files and the assets belong.
  package var bundledFolder: String { "Sources/\(dataModule)/Bundled" }

  package var files: [(name: String, text: String)] {
    let data = "Sources/\(dataModule)"
    let app = "Sources/\(appModule)"
    let records = names.order.compactMap { names.records[$0] }
    let generator = ModelGenerator(outline.schema)
    let client = outline.isAPI ? ClientGenerator(generator, sample: sample) : nil
    let models = (client?.files ?? generator.files(named: "Models")).map {
      ("\(data)/Models/\($0)", $1)
    }
    var logic = place(
      outline.isAPI ? [apiOriginFile, apiDataFile] : [originFile, loadedDataFile],
      in: "\(data)/Loading")
    logic += place(enumsFile, in: "\(data)/Presenting")
    logic += place(
      [outline.isAPI ? tabsFile : recordsFile] + records.map(presenterFile),
      in: "\(data)/Presenters")
    let screens = outline.isAPI ? [apiContentFile, anyDetailsFile] : [contentFile, mainFile]
    var views = place([appFile, themeFile] + screens, in: app)
    views += place(records.map(detailsFile), in: "\(app)/Records")

    views += RuntimeFile.needed(by: views.map(\.1), among: RuntimeFile.views).map {
      ("\(app)/\($0.folder)/\($0.name).swift", $0.text(importing: dataModule))
    }
    logic += RuntimeFile.needed(
      by: (logic + views).map(\.1), among: RuntimeFile.data, besides: modelNames
    ).map {
      ("\(data)/\($0.folder)/\($0.name).swift", $0.text)
    }
    let tests = outline.isAPI ? place([testsFile], in: "Tests/\(dataModule)Tests") : []
    return [("Package.swift", manifest)] + models + logic + views + tests
  }

  func file(_ name: String, imports: [String], _ body: (inout SourceWriter) -> Void)
    -> File
  {
    var writer = SourceWriter()
    body(&writer)
    return (name, imports, String(writer.text.dropLast()))
  }

  private func presenterFile(for record: AppNames.Record) -> File {
    var imports = (record.outline.image + record.outline.audio).isEmpty ? [] : ["Foundation"]
    // Its model's arguments may be such types as Date and CalendarDay.
    if record.outline.typeName.isGeneric { imports = ["DecantJSON", "Foundation"] }
    let isRemote = !record.outline.opens.isEmpty || !record.outline.lists.isEmpty
    if isRemote { imports = ["DecantLoading", "Foundation"] }
    return file(record.presenter, imports: imports) {
      PresenterFile(outline: outline, names: names, record: record).write(to: &$0)
      if isRemote { writeCalls(of: record, to: &$0) }
    }
  }

  private func detailsFile(for record: AppNames.Record) -> File {
    file(record.view, imports: ["Data", "SwiftUI"]) {
      DetailsFile(outline: outline, names: names, record: record).write(to: &$0)
    }
  }

  private func place(_ files: [File], in folder: String) -> [(String, String)] {
    files.map { file in
      let imports = file.imports.map { $0 == "Data" ? dataModule : $0 }.sorted()
      let declaresNonASCII = file.text.split(separator: "\n").contains { line in
        !line.contains("\"") && !line.contains("//") && !line.allSatisfy(\.isASCII)
      }
      let blocks = [
        declaresNonASCII ? "// swift-format-ignore-file: IdentifiersMustBeASCII" : "",
        imports.map { "import \($0)" }.joined(separator: "\n"), file.text,
      ]
      return (
        "\(folder)/\(file.name).swift",
        blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
      )
    }
  }

  /// `meals-app` gives Meals. With `Data` or `App` after it, it must be nobody else's name.
  private static func moduleStem(for name: String) -> String {
    let words = Words(name).all.filter { $0 != "app" && $0.allSatisfy(\.isASCII) }
    let stem = Words(words.joined(separator: " ")).upperCamel
    let isTaken = ["Core", "Swift", "Tabular", "Loaded"].contains(stem)
    return words.isEmpty ? "Decanted" : isTaken ? "My" + stem : stem
  }
}

/// Foundation has a type of this name too.
typealias Expression = DecantCodegen.Expression
