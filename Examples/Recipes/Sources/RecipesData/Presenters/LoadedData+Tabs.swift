import DecantLoading
import Foundation

extension LoadedData {
  public static let title = "Recipes"

  /// The first screens, with nothing loaded yet.
  @MainActor public var tabs: [ListStore] {
    [
      ListStore("Categories", symbol: "c.circle", list: categoriesList),
      ListStore("Meals", symbol: "m.circle", list: mealsList, search: searchMeals),
      ListStore("Drinks", symbol: "d.circle", list: drinksList),
    ]
  }

  private var categoriesList: RemoteList {
    RemoteList("Categories") {
      let reply = try await self.client.categories()
      return CategoryPresenter.list(reply, in: self)
    }
  }

  private var mealsList: RemoteList {
    RemoteList("Meals") {
      let reply = try await self.client.searchMeals(name: "")
      return MealPresenter.list(reply, in: self)
    }
  }

  private func searchMeals(for query: String) -> RemoteList {
    RemoteList("Meals") {
      let reply = try await self.client.searchMeals(name: query)
      return MealPresenter.list(reply, in: self)
    }
  }

  private var drinksList: RemoteList {
    RemoteList("Drinks") {
      let reply = try await self.origin.loader.load(Drinks.self, from: self.origin.drinks)
      return DrinkPresenter.list(reply.drinks, in: self)
    }
  }
}
