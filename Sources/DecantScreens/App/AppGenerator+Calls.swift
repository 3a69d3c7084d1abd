import DecantCodegen
import DecantSchema

/// The files of an API's data module: where calls go, and which ones each screen makes.
extension AppGenerator {
  private var api: API { outline.schema.api ?? API(name: "", baseURL: "") }

  var apiOriginFile: File {
    file("DataOrigin", imports: ["DecantLoading", "Foundation"]) { writer in
      writer.documentation("Where the data comes from, and how it is loaded.")
      writer.block("public struct DataOrigin: Sendable") { writer in
        writer.documentation(
          "What the app says when it asks for a credential. Nil if it needs none.")
        writer.write(
          .text(credentialPrompt?.swiftLiteral ?? "nil"),
          lead: "public static let credentialPrompt: String? = ")
        writer.line("public static let hasSamples = \(sample != nil)")
        writer.blankLine()
        writer.line("public var baseURL: URL")
        writer.line("public var credential: String?")
        writer.documentation("Whether the recorded replies answer in place of the server.")
        writer.line("public var usesSamples: Bool")
        writeSettings(to: &writer)
        writeInitializer(to: &writer) { writer in
          writer.write(
            .coalescing(.text("places.baseURL"), .text("\(api.name).defaultBaseURL")),
            lead: "self.baseURL = ")
          writer.line(#"self.credential = environment["API_CREDENTIAL"]"#)
          writer.line(#"self.usesSamples = Self.hasSamples && environment["USE_SAMPLES"] != nil"#)
        }
      }
    }
  }

  var apiDataFile: File {
    file("LoadedData", imports: ["DecantLoading"]) { writer in
      writer.documentation(
        "What the screens load through, and what finds their pictures and sounds.")
      writer.block("public final class LoadedData: Sendable") { writer in
        writer.line("let origin: DataOrigin")
        writer.line("let client: \(api.name)")
        if hasMedia { writer.line("let media: MediaFolder") }
        writer.blankLine()
        writer.block("public init(from origin: DataOrigin)") { writer in
          let settings = ["baseURL", "loader"] + (api.authentication.isEmpty ? [] : ["credential"])
          let client = Expression.call(api.name, settings.map { .text("\($0): origin.\($0)") })
          writer.line("self.origin = origin")
          writer.write(client, lead: sample == nil ? "client = " : "let live = ")
          if sample != nil { writer.line("client = origin.usesSamples ? .sample : live") }
          if hasMedia { writer.line("media = MediaFolder(origin.folder)") }
        }
      }
    }
  }

  var tabsFile: File {
    var locals = LocalNames(reserving: ["origin", "client", "media", "tabs"])
    let tabs = outline.tabs.map { tab in
      let words = Words(tab.title)
      return (
        tab, list: locals.make((words + Words("list")).lowerCamel),
        search: locals.make((Words("search") + words).lowerCamel)
      )
    }
    return file("LoadedData+Tabs", imports: ["DecantLoading", "Foundation"]) { writer in
      writer.block("extension LoadedData") { writer in
        writer.write(.text(outline.plan.title.swiftLiteral), lead: "public static let title = ")
        writer.blankLine()
        writer.documentation("The first screens, with nothing loaded yet.")
        writer.block("@MainActor public var tabs: [ListStore]") { writer in
          let stores = tabs.map { tab, list, search in
            let arguments = [
              tab.title.swiftLiteral, "symbol: \(tab.symbol.swiftLiteral)",
              tab.isGrid ? "isGrid: true" : nil,
              tab.load.map { _ in "list: \(list)" }, tab.search.map { _ in "search: \(search)" },
            ]
            return Expression.call("ListStore", arguments.compactMap { $0.map(Expression.text) })
          }
          writer.write(.list(stores))
        }
        for (tab, list, search) in tabs {
          let heads = [
            "private var \(list): RemoteList",
            "private func \(search)(for query: String) -> RemoteList",
          ]
          for case (let head, let fetch?) in zip(heads, [tab.load, tab.search]) {
            writer.blankLine()
            writer.block(head) {
              FetchCode(fetch, in: self, data: "self").writeList(titled: tab.title, to: &$0)
            }
          }
        }
      }
    }
  }

  /// What a presenter can load: its whole record, and the lists under it.
  func writeCalls(of record: AppNames.Record, to writer: inout SourceWriter) {
    var locals = LocalNames(
      reserving: record.children.values.map(\.name) + ["fullRecord", "remoteLists"])
    let opens = record.outline.opens.map { fetch in
      (
        name: locals.make((Words("remote") + Words(fetch.route.steps[0].name)).lowerCamel),
        code: FetchCode(fetch, in: self, data: "data")
      )
    }
    let lists = record.outline.lists.map { title, fetch in
      (
        name: locals.make((Words("remote") + Words(title)).lowerCamel), title: title,
        code: FetchCode(fetch, in: self, data: "data")
      )
    }
    writer.blankLine()
    writer.block("extension \(record.presenter)", conformingTo: ["RemotePresenter"]) { writer in
      if !opens.isEmpty {
        writer.block("var fullRecord: RemoteRecord?") { writer in
          guard opens.count > 1 else { return opens[0].code.writeRecord(to: &writer) }
          writer.write(.list(opens.map { .text($0.name) }), trail: ".compactMap(\\.self).first")
        }
      }
      if !lists.isEmpty {
        writer.blankLine()
        writer.block("var remoteLists: [RemoteList]") {
          $0.write(.list(lists.map { .text($0.name) }), trail: ".compactMap(\\.self)")
        }
      }
      for (name, code) in opens where opens.count > 1 {
        writer.blankLine()
        writer.computed("private var \(name)", "RemoteRecord?") { code.writeRecord(to: &$0) }
      }
      for (name, title, code) in lists {
        writer.blankLine()
        writer.computed("private var \(name)", "RemoteList?") {
          code.writeList(titled: title, to: &$0)
        }
      }
    }
  }

  private var credentialPrompt: String? {
    api.mainAuthentication.map { way in
      let place = way.place == .query ? "query item" : way.place.rawValue
      return
        "The server wants a credential. It is sent in the \(place) \(way.name)\(way.scheme.map { ", after \($0)" } ?? ""), and never stored."
    }
  }
}
