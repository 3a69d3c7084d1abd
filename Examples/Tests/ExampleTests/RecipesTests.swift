import Foundation
import RecipesData
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct RecipesTests {
  private func tabs(_ environment: [String: String] = ["USE_SAMPLES": "1"]) -> [ListStore] {
    LoadedData(from: DataOrigin(environment: environment)).tabs
  }

  /// Opens the first category, and then the first of its meals.
  private func firstMeal(in categories: ListStore) async throws -> MealPresenter {
    await categories.load()
    let category = RecordStore(try #require(categories.records.first))
    await category.load()
    let meals = try #require(category.lists.first)
    await meals.load()
    let meal = RecordStore(try #require(meals.records.first))
    await meal.load()
    return try #require(meal.fullRecord as? MealPresenter)
  }

  @Test func aCategoryLeadsToAMealWithItsIngredients() async throws {
    let soup = try await firstMeal(in: tabs()[0])
    #expect(soup.image?.lastPathComponent == "meal101.png")
    #expect(
      soup.ingredients.map(\.title) == ["Leeks", "Pearl barley", "Butter", "Stock", "Pepper"])
    #expect(soup.ingredients.map(\.subtitle) == ["3", "100 g", "1 knob", "1.5 l", nil])
    #expect(soup.passages.map(\.label) == ["Instructions"])
  }

  @Test func searchAsksTheServerForTheMealsAlone() async throws {
    let server = try TestServer(
      .json(#"{"meals":[{"idMeal":"7","strMeal":"Macaroni"}]}"#), .json(#"{"meals":null}"#))
    let meals = tabs([
      "BASE_URL": server.url().absoluteString, "DRINKS_URL": server.url().absoluteString,
    ])[1]
    meals.query = "mac +"
    await meals.load()
    #expect(meals.records.map(\.title) == ["Macaroni"])
    meals.query = "nothing"
    await meals.load()
    #expect(meals.phase == .empty)
    #expect(server.requests.map(\.target) == ["/search.php?s=mac%20%2B", "/search.php?s=nothing"])
  }

  @Test func theDrinksAreBundledAndSearchedInPlace() async throws {
    let drinks = tabs()[2]
    await drinks.load()
    #expect(drinks.records.map { ($0.base as? DrinkPresenter)?.ingredients.count } == [3, 2])
    drinks.query = drinks.records[1].title.uppercased()
    #expect(drinks.records.count == 1)
  }

  @Test(.enabled(if: Files.real != nil)) func takesTheRealData() async throws {
    let files = [
      "/categories.php": "categories", "/filter.php": "filter-beef", "/lookup.php": "lookup-52772",
      "/search.php": "search-25",
    ]
    let replies = try files.mapValues {
      try String(contentsOfFile: Files.realPath("meals/\($0).json"), encoding: .utf8)
    }
    let server = try TestServer { replies[$0.path].map { .json($0) } ?? .status(404) }
    let tabs = tabs([
      "BASE_URL": server.url().absoluteString,
      "DRINKS_URL": Files.realPath("cocktails/search-25-a.json"),
    ])
    #expect(try await firstMeal(in: tabs[0]).ingredients.count == 9)
    #expect(server.requests[1].target == "/filter.php?c=Beef")
    for tab in tabs { await tab.load() }
    let meals = tabs[1].records.compactMap { $0.base as? MealPresenter }
    #expect(meals.count == 25)
    #expect(meals.allSatisfy { !$0.ingredients.isEmpty && $0.image?.scheme == "https" })
    #expect(
      tabs[2].records.count { ($0.base as? DrinkPresenter)?.ingredients.isEmpty == false } == 25)
  }
}
