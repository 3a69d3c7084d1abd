import DecantCodegen
import DecantSchema

/// Writes a SwiftUI app for an outline: a package with a data module, which builds anywhere, and a
/// module of views.
///
/// ``AppNeeds`` follows the screens to find what each type needs, and ``AppNames`` names that. A
/// type gets computed properties (``DisplayFile``), a row (``RecordViews``) and a screen
/// (``ScreenFile``), and each first screen is a ``ListFile``. The small views that all apps share
/// are copied in if these use them: see ``Component``. What has no SwiftUI is in `DecantDisplay`.
package final class AppGenerator {
  /// Where the app finds Decant.
  package enum Dependency {
    case path(String)
    /// The requirement is a version or a branch.
    case git(url: String, requirement: String)
  }

  /// Where the app finds a document: at an address, or else in its bundled file.
  package struct Origin {
    let fileName: String
    package let address: String?

    package init(fileName: String, address: String?) {
      self.fileName = fileName
      self.address = address
    }
  }

  let outline: Outline
  let needs: AppNeeds
  let names: AppNames
  /// What the names of both modules start with.
  package let name: String
  let dependency: Dependency
  /// By document.
  let origins: [String: Origin]
  let hasBundledFiles: Bool
  /// The identifier of the zone in which the app reads times that have none, if that is not UTC.
  let timeZone: String?

  /// For an API, the recorded replies that the app can run on.
  let sample: ClientSample?
  /// The values that previews show.
  let samples: SampleValues?

  /// - Parameter name: What the app is called, such as the name of its folder.
  package init(
    _ outline: Outline, name: String, dependency: Dependency, origins: [String: Origin],
    hasAssets: Bool, timeZone: String? = nil, sample: ClientSample? = nil,
    samples: SampleValues? = nil
  ) throws(SchemaError) {
    self.outline = outline
    self.dependency = dependency
    self.origins = origins
    self.timeZone = timeZone
    self.sample = sample
    self.samples = samples
    self.name = Self.moduleStem(for: name)
    hasBundledFiles = hasAssets || origins.values.contains { $0.address == nil }
    needs = AppNeeds(outline)
    let scopes = try NameScopes(
      outline.schema, dataModule: self.name + "Data", appModule: self.name + "App")
    names = AppNames(outline, needs: needs, scopes: scopes)
  }

  var dataModule: String { name + "Data" }
  var appModule: String { name + "App" }
  var models: ModelGenerator {
    ModelGenerator(outline.schema, options: .init(access: .public, samples: samples))
  }

  /// Where the data's files and the assets belong.
  package var bundledFolder: String { "Sources/\(dataModule)/Bundled" }
  /// Where the files are that follow from the schema alone, and are not the user's to edit.
  package var modelsFolder: String { "Sources/\(dataModule)/Models" }

  package var files: [(name: String, text: String)] {
    let models = models
    let client = outline.isAPI ? ClientGenerator(models, sample: sample) : nil
    var files = [(name: "Package.swift", text: manifest)]
    if let infoPlist { files.append(("Info.plist", infoPlist)) }
    files += (client?.files ?? models.files(named: "Models")).map { ("\(modelsFolder)/\($0)", $1) }
    files += dataFiles + viewFiles
    guard outline.isAPI else { return files }
    return files + [testsFile.placed(in: "Tests/\(dataModule)Tests", importing: [])]
  }

  func library(_ name: String) -> String { names.scopes.library(name) }

  func code(of typeName: String, at base: ValueAccess = .own) -> ModelCode {
    guard let record = names.records[typeName] else {
      preconditionFailure("AppNeeds has not reached \(typeName)")
    }
    return ModelCode(app: self, record: record, base: base)
  }

  private var dataFiles: [(name: String, text: String)] {
    let displays = needs.records.filter { !$0.name.isEmpty }.map { record in
      let code = code(of: record.name)
      return AppFile(code.record.stem + "+Display") {
        DisplayFile(code: code).write(to: &$0)
        if needs.has(.screen, record) { CallsFile(code: code).writeWholeEnum(to: &$0) }
      }
    }
    let groups = [
      "Loading": [originFile, outline.isAPI ? tabSourcesFile : loadedDataFile],
      "Display": displays + [enumsFile].compactMap(\.self),
    ]
    return groups.sorted { $0.key < $1.key }.flatMap { folder, files in
      files.map {
        $0.placed(
          in: "Sources/\(dataModule)/\(folder)", importing: ["DecantDisplay", "Foundation"])
      }
    }
  }

  private var viewFiles: [(name: String, text: String)] {
    let folder = "Sources/\(appModule)"
    func place(_ file: AppFile, in folder: String) -> (name: String, text: String) {
      let used = file.text.identifiers
      var imports: Set = ["SwiftUI"]
      let usesLibrary = used.contains { NameScopes.module(of: $0) == "DecantDisplay" }
      if usesLibrary || file.text.contains(".displayText") { imports.insert("DecantDisplay") }
      if !["Theme", appModule].contains(file.name) { imports.insert(dataModule) }
      return file.placed(in: folder, importing: imports)
    }
    let first = outline.isAPI ? tabsFile : ListFile(documentsOf: self).file
    let lists = zip(outline.tabs, names.tabs).map { ListFile($0, named: $1, in: self).file }
    var files =
      ([appFile, themeFile, environmentFile, first] + [destinationFile].compactMap(\.self))
      .map { place($0, in: folder) }
    files += (lists + needs.records.flatMap(views)).map { place($0, in: "\(folder)/Views") }
    files += Component.needed(by: files.map(\.text)).map {
      ("\(folder)/Components/\($0.name).swift", $0.text)
    }
    let used = files.reduce(into: Set<String>()) { $0.formUnion($1.text.identifiers) }
    return files + [aliasesFile(for: used)?.placed(in: folder, importing: [])].compactMap(\.self)
  }

  private func views(of record: RecordOutline) -> [AppFile] {
    let code = code(of: record.name).named
    let views = RecordViews(code: code)
    return [
      needs.has(.row, record) ? views.rowFile : nil,
      needs.has(.tile, record) ? views.tileFile : nil,
      needs.has(.sections, record) ? views.sectionsFile : nil,
      needs.has(.screen, record) ? ScreenFile(code: code).file : nil,
    ].compactMap(\.self)
  }

  /// `meals-app` gives Meals. With `Data` or `App` after it, it must be nobody else's name.
  package static func moduleStem(for name: String) -> String {
    let words = Words(name).all.filter { $0 != "app" && $0.allSatisfy(\.isASCII) }
    let stem = Words(words.joined(separator: " ")).upperCamel
    let isTaken = ["Core", "Swift", "Tabular", "Loaded"].contains(stem)
    return words.isEmpty ? "Decanted" : isTaken ? "My" + stem : stem
  }
}

/// Foundation has a type of this name too.
typealias Expression = DecantCodegen.Expression
