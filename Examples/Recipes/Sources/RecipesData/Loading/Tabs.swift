import DecantDisplay
import Foundation

extension FeedSource<[Category]> {
  public static func categories(from recipes: Recipes) -> Self {
    FeedSource { try await recipes.categories() }
  }
}

extension FeedSource<[Meal]> {
  public static func meals(from recipes: Recipes) -> Self {
    let all: Self = FeedSource { try await recipes.searchMeals(name: "") }
    return all.searching { query, _ in
      FeedSource { try await recipes.searchMeals(name: query) }
    }
  }
}

extension FeedSource<[Drink]> {
  public static func drinks(from origin: DataOrigin) -> Self {
    FeedSource {
      let reply = try await origin.loader.load(Drinks.self, from: origin.drinks)
      return reply.drinks
    }
  }
}
