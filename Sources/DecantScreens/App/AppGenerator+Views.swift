import DecantCodegen
import DecantSchema

/// The files of the views' module that depend on the plan as a whole.
extension AppGenerator {
  var appFile: File {
    (
      appModule, ["SwiftUI"],
      """
      @main
      struct \(appModule): App {
        init() {
          #if os(macOS)
            // Run from a package, it would otherwise get no Dock icon and no keyboard.
            NSApplication.shared.setActivationPolicy(.regular)
          #endif
        }

        var body: some Scene {
          WindowGroup {
            ContentView()
          }
        }
      }
      """
    )
  }

  var themeFile: File {
    func color(_ surface: ScreenPlan.Surface, otherwise: String) -> String {
      guard let parts = outline.plan.colors[surface]?.components else { return otherwise }
      let rounded = parts.map { ($0 * 100).rounded() / 100 }
      return "Color(red: \(rounded[0]), green: \(rounded[1]), blue: \(rounded[2]))"
    }
    return (
      "Theme", ["SwiftUI"],
      """
      enum Theme {
        static let background = \(color(.background, otherwise: "Color.clear"))
        static let card = \(color(.card, otherwise: "Color.gray.opacity(0.12)"))
        static let accent = \(color(.accent, otherwise: "Color.accentColor"))
        static let cornerRadius: CGFloat = 12
        /// Nil follows the system.
        static let colorScheme: ColorScheme? = \(outline.appearance == .automatic ? "nil" : ".\(outline.appearance)")
      }
      """
    )
  }

  var contentFile: File {
    let isSearchable = outline.layout != .detail
    let search = """

            .searchable(text: $store.query)
            .task(id: store.query) { await store.search() }
      """
    return (
      "ContentView", ["Data", "SwiftUI"],
      """
      /// The screen that a row leads to.
      typealias RecordScreen = DetailScreen

      struct ContentView: View {
        @State private var store = ScreenStore()

        var body: some View {
          NavigationStack {
            ZStack {
              if let data = store.data {
                MainScreen(data: data\(isSearchable ? ", query: store.query" : ""))
              } else if let failure = store.failure {
                FailureView(failure: failure) { await store.refresh() }
              } else {
                ProgressView("Loading…")
              }
            }
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Theme.background)
            .navigationTitle(LoadedData.title)\(isSearchable ? search : "")
            .refreshable { await store.refresh() }
            #if os(macOS)
              .toolbar {
                Button("Refresh", systemImage: "arrow.clockwise") { Task { await store.refresh() } }
              }
            #endif
          }
          .overlay(alignment: .bottom) { ToastView(message: $store.toast) }
          .tint(Theme.accent)
          .preferredColorScheme(Theme.colorScheme)
          .task { await store.load() }
        }
      }

      #Preview {
        ContentView()
      }
      """
    )
  }

  var apiContentFile: File {
    let preview =
      sample == nil
      ? "" : #"session: AppSession(origin: DataOrigin(environment: ["USE_SAMPLES": "1"]))"#
    return (
      "ContentView", ["Data", "SwiftUI"],
      """
      /// The screen that a row leads to.
      typealias RecordScreen = RemoteScreen

      struct ContentView: View {
        @State var session = AppSession()

        var body: some View {
          SessionScreen(session: session)
            .tint(Theme.accent)
            .preferredColorScheme(Theme.colorScheme)
        }
      }

      #Preview {
        ContentView(\(preview))
      }
      """
    )
  }

  var anyDetailsFile: File {
    let records = names.order.filter(names.loaded.contains).compactMap { names.records[$0] }
    return file("AnyDetails", imports: ["Data", "SwiftUI"]) { writer in
      writer.documentation("The sections of a record whose type is known only once it has loaded.")
      writer.block("struct AnyDetails: View") { writer in
        writer.line("let record: any RecordPresenter")
        writer.blankLine()
        writer.line("var body: some View { details }")
        writer.blankLine()
        writer.block("private var details: AnyView") { writer in
          let cases: [SourceWriter.Case] = records.map {
            ("case let record as \($0.presenter)", "", .call("AnyView", [$0.call("record")]))
          }
          writer.switchBlock(
            over: "record", cases + [("default", "", .text("AnyView(EmptyView())"))])
        }
      }
    }
  }

  var mainFile: File {
    file("MainScreen", imports: ["Data", "SwiftUI"]) { writer in
      writer.block("struct MainScreen: View") { writer in
        writer.line("let data: LoadedData")
        if outline.layout != .detail { writer.line("let query: String") }
        writer.blankLine()
        guard outline.mainType != nil, let root = names.records[""] else {
          return writer.block("var body: some View") { writeRecords(to: &$0) }
        }
        writer.block("var body: some View") { writer in
          writer.line("records.toolbar {")
          writer.indented { writeOverviewLink(to: root, to: &$0) }
          writer.line("}")
        }
        writer.blankLine()
        writer.block("@ViewBuilder private var records: some View") { writeRecords(to: &$0) }
      }
    }
  }

  private func writeRecords(to writer: inout SourceWriter) {
    guard let shown = names.records[outline.rows?.typeName ?? outline.mainType ?? ""] else {
      return
    }
    func list(_ view: String, _ source: String) -> Expression {
      .call(view, [.text(source), .text("query: query")], closure: shown.call("$0"))
    }
    switch outline.layout {
    case .list:
      let records = list("RecordList", "records: data.records")
      guard shown.outline.chart?.isOwn == false else { return writer.write(records) }
      writer.block("VStack") {
        $0.line("SeriesChart(points: data.records.flatMap(\\.chartPoints)).padding(.horizontal)")
        $0.write(records)
      }
    case .grid: writer.write(list("RecordGrid", "records: data.records"))
    case .sections: writer.write(list("RecordGroupList", "groups: data.groups(matching: query)"))
    case .detail:
      writer.line("if let record = data.\(shown.sample) {")
      writer.indented { $0.write(detailScreen(of: shown, "record")) }
      writer.line("} else {")
      writer.indented { $0.line(#"NoRecordsView(query: "")"#) }
      writer.line("}")
    }
  }

  private func writeOverviewLink(to root: AppNames.Record, to writer: inout SourceWriter) {
    writer.block("if let overview = data.overview") {
      $0.block("NavigationLink(\(root.outline.label.swiftLiteral))") {
        $0.write(detailScreen(of: root, "overview"))
      }
    }
  }

  private func detailScreen(of record: AppNames.Record, _ value: String) -> Expression {
    .call("DetailScreen", [.text("record: \(value)")], closure: record.call(value))
  }
}
