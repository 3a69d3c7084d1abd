import Foundation
import RecipesData
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct RecipesTests {
  private func store(on server: TestServer) -> ScreenStore {
    let address = server.url("/search.php?s=").absoluteString
    return ScreenStore(origin: DataOrigin(environment: ["MEALS_URL": address]))
  }

  @Test func ingredientsComeWithTheirMeasures() async throws {
    let data = try await LoadedData(from: DataOrigin(environment: [:]))
    let soup = data.records[0]
    #expect(soup.image?.lastPathComponent == "meal101.png")
    #expect(
      soup.ingredients.map(\.title) == ["Leeks", "Pearl barley", "Butter", "Stock", "Pepper"])
    #expect(soup.ingredients.map(\.subtitle) == ["3", "100 g", "1 knob", "1.5 l", nil])
    #expect(soup.passages.map(\.label) == ["Instructions"])
    #expect(data.overview?.drinks?.drinks.map(\.ingredients.count) == [3, 2])
  }

  @Test func searchIgnoresAccentsAndPutsTitlesFirst() async throws {
    let meals = try await LoadedData(from: DataOrigin(environment: [:])).records
    #expect(meals.matching("CREME").map(\.title) == ["Crème Caramel"])
    #expect(meals.matching("egg").map(\.title) == ["Tomato and Egg Stir-Fry", "Crème Caramel"])
    #expect(meals.matching("knob").map(\.id) == [meals[0].id])
  }

  @Test func searchAsksTheServer() async throws {
    let server = try TestServer(
      .json(try Files.sample("meals.json", of: "Recipes")),
      .json(#"{"meals":[{"idMeal":"7","strMeal":"Mac + Cheese"}]}"#),
      .json(#"{"meals":null}"#), .status(404))
    let store = store(on: server)
    await store.load()
    store.query = "mac +"
    await store.search()
    #expect(server.requests.last?.target == "/search.php?s=mac%20%2B")
    #expect(store.data?.records.map(\.title) == ["Mac + Cheese"])

    store.query = "nothing"
    await store.search()
    #expect(store.data?.records.isEmpty == true)
    #expect(store.toast == nil)

    store.query = "broken"
    await store.search()
    #expect(store.toast?.contains("404") == true)
  }

  @Test(.enabled(if: Files.real != nil)) func takesTheRealData() async throws {
    let meals = try String(contentsOfFile: Files.realPath("meals/search-25.json"), encoding: .utf8)
    let server = try TestServer(.json(meals))
    let origin = DataOrigin(environment: [
      "MEALS_URL": server.url().absoluteString,
      "DRINKS_URL": Files.realPath("cocktails/search-25-a.json"),
    ])
    let data = try await LoadedData(from: origin)
    #expect(data.records.count == 25)
    #expect(data.records.allSatisfy { !$0.ingredients.isEmpty && $0.image?.scheme == "https" })
    #expect(data.overview?.drinks?.drinks.filter { !$0.ingredients.isEmpty }.count == 25)
  }
}
