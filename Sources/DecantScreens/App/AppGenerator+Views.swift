import DecantCodegen
import DecantSchema

/// The files of the views' module that depend on the plan as a whole.
extension AppGenerator {
  /// Whether the app changes between credentials, or between the server and its samples.
  var hasSession: Bool { outline.isAPI && (takesCredential || sample != nil) }

  /// Whether views need the documents: to look records up, or to show them all.
  var sharesData: Bool { outline.hasOverview || !names.indexes.isEmpty }

  /// A view, with the values of the environment that its body names.
  func viewFile(
    _ name: String, properties: [String], takesData: Bool = true, body: (inout SourceWriter) -> Void
  ) -> AppFile {
    var draft = SourceWriter()
    body(&draft)
    let keys = ["origin", names.client] + (takesData ? ["data"] : [])
    let environment = keys.filter(draft.text.identifiers.contains).map {
      "@Environment(\\.\($0)) private var \($0)"
    }
    let given = properties.filter { !$0.hasPrefix("@") }
    let state = properties.filter { $0.hasPrefix("@") }
    return AppFile(name) { writer in
      writer.block("struct \(name)", conformingTo: ["View"]) { writer in
        for property in given + environment + state { writer.annotated(property) }
        writer.blankLine()
        writer.block("var body: some View", body)
      }
    }
  }

  /// The text that follows a view. Nothing if a preview would have to call a server.
  func preview(of view: Expression, isInStack: Bool = true) -> String {
    guard !outline.isAPI || sample != nil else { return "" }
    var writer = SourceWriter()
    writer.block("#Preview") { writer in
      guard outline.isAPI else { return writer.write(view) }
      writer.block(isInStack ? "NavigationStack" : "ZStack") { $0.write(view) }
      writer.line(".environment(\\.origin, .samples)")
    }
    return "\n" + writer.text
  }

  var appFile: AppFile {
    AppFile(appModule) {
      $0.lines(
        """
        @main
        struct \(appModule): App {
          #if !canImport(UIKit)
            // Run from a package on a Mac, it would otherwise get no Dock icon and no keyboard.
            init() { NSApplication.shared.setActivationPolicy(.regular) }
          #endif

          var body: some Scene {
            WindowGroup { ContentView().themed() }
          }
        }
        """)
    }
  }

  var themeFile: AppFile {
    func color(_ surface: ScreenPlan.Surface) -> String? {
      outline.plan.colors[surface].map { color in
        let parts = color.components.map { ($0 * 100).rounded() / 100 }
        return "Color(red: \(parts[0]), green: \(parts[1]), blue: \(parts[2]))"
      }
    }
    var modifiers =
      color(.background).map { ["scrollContentBackground(.hidden)", "background(\($0))"] } ?? []
    if outline.appearance != .automatic {
      modifiers.append("preferredColorScheme(.\(outline.appearance))")
    }
    return AppFile("Theme") { writer in
      writer.block("enum Theme") { $0.line("static let card: Color? = \(color(.card) ?? "nil")") }
      writer.blankLine()
      writer.block("extension View") { writer in
        writer.block("func themed() -> some View") { writer in
          writer.line("tint(\(color(.accent) ?? "Color.accentColor"))")
          for modifier in modifiers { writer.line("  .\(modifier)") }
        }
      }
    }
  }

  var environmentFile: AppFile {
    var values = [(name: "origin", key: "OriginKey", type: "DataOrigin", usual: ".standard")]
    if sharesData { values.append(("data", "DataKey", "LoadedData?", "nil")) }
    return AppFile("Environment") { writer in
      writer.block("extension EnvironmentValues") { writer in
        for (name, key, type, usual) in values {
          writer.blankLine()
          writer.lines(
            """
            private struct \(key): EnvironmentKey { static let defaultValue: \(type) = \(usual) }
            var \(name): \(type) {
              get { self[\(key).self] }
              set { self[\(key).self] = newValue }
            }
            """)
        }
        guard outline.isAPI else { return }
        writer.blankLine()
        writer.line(
          "var \(names.client): \(names.scopes.inViews(TypeName(api.name))) { origin.client }")
      }
    }
  }

  var destinationFile: AppFile? {
    let records = needs.records.filter { needs.has(.link, $0) }.map { code(of: $0.name).named }
    guard !records.isEmpty else { return nil }
    return AppFile("Destination") { writer in
      writer.documentation("Where a link leads.")
      writer.block("enum Destination: Hashable") { writer in
        for code in records {
          let head = "case \(code.record.link)"
          writer.write(code.outline.name.isEmpty ? .text(head) : .calling(head, code.typeInViews))
        }
      }
      writer.blankLine()
      let cases: [SourceWriter.Case] = records.map { code in
        let value = code.outline.name.isEmpty ? "" : "(let \(code.record.noun))"
        return ("case .\(code.record.link)\(value)", "", code.view("View"))
      }
      writer.block("extension Destination: View") { writer in
        writer.block("var body: some View") { $0.switchBlock(over: "self", cases) }
      }
    }
  }

  var tabsFile: AppFile {
    func writeTabs(to writer: inout SourceWriter) {
      guard outline.tabs.count > 1 else {
        return writer.block("ZStack") { $0.line("\(names.tabs[0].view)()") }
      }
      writer.block("TabView") { writer in
        for (tab, names) in zip(outline.tabs, names.tabs) {
          let symbol = "systemImage: \(tab.symbol.swiftLiteral)"
          let label = Expression.calling("Label", tab.title.localizedLiteral, symbol)
          writer.write(.call("\(names.view)().tabItem", closure: label))
        }
      }
    }
    guard hasSession else { return viewFile("ContentView", properties: [], body: writeTabs) }
    let store = takesCredential ? "{ Keychain(server: $0) }" : "{ _ in nil }"
    let session = "@State private var session = DataOrigin.standard.session \(store)"
    return viewFile("ContentView", properties: [session]) { writer in
      let signIn = Expression.calling(
        "SignInView", "session: session", sample.map { _ in "offersSamples: true" })
      writer.binding(
        "access", to: "session.access",
        then: { writer in
          writeTabs(to: &writer)
          writer.lines(
            """
            .environment(\\.origin, .standard.using(access))
            .environment(session)
            .id(access)
            """)
        }, else: takesCredential ? { $0.write(signIn) } : nil)
    }
  }

  func aliasesFile(for used: Set<String>) -> AppFile? {
    let aliases = names.scopes.aliases(for: used)
    guard !aliases.isEmpty else { return nil }
    var file = AppFile("Names") { writer in
      writer.line(
        "// These settle which type a name means, where a model and a framework both have it.")
      for (name, module) in aliases {
        writer.write(.text("\(module).\(name)"), lead: "typealias \(name) = ")
      }
    }
    file.imports = Set(aliases.map(\.module)).subtracting(["Swift", "_Concurrency"])
    if file.imports.contains("MapKit") { file.imports.insert("SwiftUI") }
    return file
  }
}
