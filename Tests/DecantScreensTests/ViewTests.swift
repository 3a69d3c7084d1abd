import Foundation
import TestTools
import Testing

/// Type-checks views against the declarations in `StandIns`.
@Suite(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(20)))
struct ViewTests {
  @Test(arguments: ["Birds", "Forums", "Moonshot", "Recipes"])
  func theExamplesHaveNoTypeErrors(name: String) async throws {
    let app = try AppBuild(Places.project.appending(path: "Examples/\(name)"))
    #expect(try await app.typeErrors(on: name == "Birds" ? [.iOS, .macOS] : [.iOS]) == "")
  }

  @Test(.enabled(if: Corpus.isAvailable), arguments: Corpus.paths(in: "traffic"))
  func theAppsOfRealRecordingsHaveNone(path: String) async throws {
    let folder = try Scratch()
    let app = try await AppBuild("Real", from: Corpus.url("\(path)/capture.har").path, in: folder)
    #expect(try await app.typeErrors() == "")
  }

  @Test func modelsMayHaveTheNamesOfViews() async throws {
    let names = [
      "remotes", "texts", "sections", "feeds", "facts", "tasks", "labels", "views", "themes",
    ]
    let lists = names.map { #""\#($0)":[{"name":"origin","\#($0)_count":2}]"# }
    let folder = try Scratch(["config.json": "{\(lists.joined(separator: ","))}"])
    let app = try await AppBuild("Git", from: "config.json", in: folder)
    #expect(try await app.typeErrors() == "")
  }

  @Test func theCheckFindsAWrongType() async throws {
    let folder = try Scratch(["trees.json": #"[{"id":1,"name":"Alder","age":3,"bark":"grey"}]"#])
    let app = try await AppBuild("Park", from: "trees.json", in: folder)
    try edit(
      "Park/Sources/ParkApp/Views/TreeView.swift", in: folder, "tree.displayName", to: "tree.id")
    #expect(try await app.typeErrors().contains("TreeView.swift"))
  }

  /// The manual's three edits.
  @Test func aRowASwipeAndAFormOutlastGeneratingAgain() async throws {
    let folder = try Scratch()
    _ = try await AppBuild("Shop", from: Places.shop.path, "--samples", in: folder)
    let views = "Shop/Sources/ShopApp/Views"
    let row = """
      struct ProductRow: View {
        let product: Product

        var body: some View {
          Label(product.name, systemImage: product.inStock ? "bag" : "clock")
        }
      }
      """
    let swipe = """
      .swipeActions {
        Button("Delete", role: .destructive) {
          Task { await feed.change { try await shop.deleteProduct(id: product.id) } }
        }
      }
      """
    let form = """
      TextField("New product", text: $name).onSubmit {
        Task { await feed.change { _ = try await shop.createProduct(.init(name: name, price: 5)) } }
      }
      """
    let list = "\(views)/ProductList.swift"
    try folder.write("import ShopData\nimport SwiftUI\n\(row)", to: "\(views)/ProductRow.swift")
    try edit(
      list, in: folder, "ProductRow(product: product)", to: "ProductRow(product: product)\(swipe)")
    try edit(list, in: folder, "ListEnd(feed: feed)", to: "ListEnd(feed: feed)\n\(form)")
    try edit(list, in: folder, "var body", to: "@State private var name = \"\"\nvar body")
    let edited = try folder.read(list)

    var grown = Traffic()
    grown.add(
      "GET", "https://api.example.com/v1/stores",
      reply: #"[{"id":1,"name":"Kew"},{"id":2,"name":"Ely"}]"#)
    let more = try folder.write(grown.text, to: "more.har")
    let app = try await AppBuild(
      "Shop", from: Places.shop.path, more, "--name", "Shop", "--samples", in: folder)
    #expect(
      try folder.read(list) == edited && folder.read("\(views)/ProductRow.swift").contains("clock"))
    #expect(folder.contents.contains("\(views)/StoreList.swift"))
    #expect(try await app.typeErrors(on: AppBuild.Platform.allCases) == "")
  }

  private func edit(_ name: String, in folder: Scratch, _ old: String, to new: String) throws {
    let text = try folder.read(name)
    try #require(text.contains(old))
    try folder.write(text.replacing(old, with: new), to: name)
  }
}
