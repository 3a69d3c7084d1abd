import DecantCodegen
import DecantSchema

/// Keeps a model named `Text`, `Feed` or `Task` apart from the type of that name which an app uses.
///
/// In the data module a model hides what is imported, so there the library's type gets its module's
/// name. Among the views both are imported and neither would win, so `Names.swift` decides: for
/// the framework's type if the views use it, and otherwise for the model.
struct NameScopes {
  /// The types that a data module declares, or that SwiftPM's code in it uses.
  static let reserved: Set = ["Bundle", "DataOrigin", "LoadedData"]

  /// The imported types that generated code and components name.
  private static let imported: [String: Set<String>] = [
    "SwiftUI": """
    AnyView App Binding Button Color ContentMode ContentUnavailableView EmptyView Environment \
    EnvironmentKey EnvironmentValues ForEach Form GridItem Group HStack Image Label LabeledContent \
    LazyVGrid Link List LocalizedStringKey NavigationLink NavigationSplitView NavigationStack Picker \
    ProgressView RoundedRectangle ScaledMetric Scene ScrollView Section SecureField State TabView \
    Text TextField View ViewBuilder VStack WindowGroup ZStack
    """,
    "DecantDisplay": """
    CallArgument ChartPoint CredentialStore DataPlaces Displayable DocumentMemory FactLine Feed \
    FeedSearch FeedSource Keyed LoadProblem MapPlace MediaFolder PathPattern Quantity RowID \
    SearchIndex SearchText ServerSearch Session TextTemplate
    """,
    "DecantLoading": "Loader RequestConvertible", "DecantJSON": "DecantDecoder",
    "Foundation": "Data ProcessInfo TimeZone", "Charts": "Chart LineMark", "MapKit": "Map Marker",
    "Swift": "UTF8", "_Concurrency": "MainActor Task",
  ].mapValues(Set.init(words:))

  /// The names at the top level of the data module.
  let models: Set<String>
  /// The types that the module of views has whatever the schema.
  let viewNames: Set<String>
  private let dataModule: String

  init(_ schema: Schema, dataModule: String, appModule: String) throws(SchemaError) {
    models = Set(schema.types.filter { $0.ownerName == nil }.map(\.name) + schema.rootNames)
    let own = [appModule, "ContentView", "DataKey", "Destination", "OriginKey", "Theme"]
    viewNames = Set(Component.all.map(\.name) + own)
    self.dataModule = dataModule
    // Behind a model of its module's name, no other model could be reached.
    let refused = Self.reserved.union(models.contains(where: isHidden) ? [dataModule] : [])
    guard let clash = models.sorted().first(where: refused.contains) else { return }
    throw SchemaError(
      at: ["types", clash], "an app cannot have a model named \(clash), since it uses that name",
      suggestion: "Rename it in a schema file from `decant infer`, and pass that as --schema.")
  }

  static func module(of name: String) -> String? {
    imported.first { $0.value.contains(name) }?.key
  }

  /// An imported type, as both modules can spell it.
  func library(_ name: String) -> String {
    models.contains(name) ? "\(Self.module(of: name) ?? "").\(name)" : name
  }

  /// A model, as the views must spell it.
  func inViews(_ type: TypeName) -> String {
    let qualified = ValueType.named(type).substituting { name in
      isHidden(String(name.prefix { $0 != "." })) ? .named("\(dataModule).\(name)") : nil
    }
    return qualified.description
  }

  /// Each name that needs settling among the views, and the module whose type it is to mean.
  func aliases(for used: Set<String>) -> [(name: String, module: String)] {
    models.intersection(used).subtracting(viewNames).sorted().compactMap { name in
      let module = Self.module(of: name) ?? (models.contains(dataModule) ? nil : dataModule)
      return module.map { (name, $0) }
    }
  }

  private func isHidden(_ name: String) -> Bool {
    viewNames.contains(name) || Self.module(of: name) != nil
  }
}
