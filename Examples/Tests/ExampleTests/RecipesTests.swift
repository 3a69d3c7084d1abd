import DecantDisplay
import Foundation
import RecipesData
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct RecipesTests {
  /// Opens the first category, and then the first of its meals.
  private func firstMeal(from recipes: Recipes) async throws -> Meal {
    let category = try #require(await Feed.loaded(.categories(from: recipes)).value?.first)
    let row = try #require(await Feed.loaded(category.meals(from: recipes)).value?.first)
    return try #require(await Feed.loaded(row.whole(from: recipes)).value)
  }

  @Test func aCategoryLeadsToAMealWithItsIngredients() async throws {
    let soup = try await firstMeal(from: DataOrigin.samples.client)
    #expect(DataOrigin.samples.media.image(soup.imageNames)?.lastPathComponent == "meal101.png")
    #expect(
      soup.ingredients.map(\.displayName) == ["Leeks", "Pearl barley", "Butter", "Stock", "Pepper"])
    #expect(soup.ingredients.map(\.subtitle) == ["3", "100 g", "1 knob", "1.5 l", nil])
  }

  @Test func searchAsksTheServer() async throws {
    let server = try TestServer(
      .json(#"{"meals":[{"idMeal":"7","strMeal":"Macaroni"}]}"#), .json(#"{"meals":null}"#))
    let recipes = DataOrigin(environment: ["BASE_URL": server.url().absoluteString]).client
    let meals = await Feed.loaded(.meals(from: recipes), matching: "mac +")
    #expect(meals.value?.map(\.displayName) == ["Macaroni"])
    await meals.load(.meals(from: recipes), matching: "nothing")
    #expect(meals.value == [])
    #expect(server.requests.map(\.target) == ["/search.php?s=mac%20%2B", "/search.php?s=nothing"])
  }

  @Test func theDrinksAreBundled() async {
    let drinks = await Feed.loaded(.drinks(from: .samples))
    #expect(drinks.value?.map(\.ingredients.count) == [3, 2])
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
    let origin = DataOrigin(environment: [
      "BASE_URL": server.url().absoluteString,
      "DRINKS_URL": Files.realPath("cocktails/search-25-a.json"),
    ])
    #expect(try await firstMeal(from: origin.client).ingredients.count == 9)
    #expect(server.requests[1].target == "/filter.php?c=Beef")
    let meals = try #require(await Feed.loaded(.meals(from: origin.client)).value)
    #expect(meals.count == 25)
    #expect(
      meals.allSatisfy {
        !$0.ingredients.isEmpty && origin.media.image($0.imageNames)?.scheme == "https"
      })
    let drinks = await Feed.loaded(.drinks(from: origin)).value
    #expect(drinks?.count { !$0.ingredients.isEmpty } == 25)
  }
}
