import RecipesData
import SwiftUI

/// Where a link leads.
enum Destination: Hashable {
  case category(Category)
  case meal(Meal)
  case drink(Drink)
  case mealSummary(MealSummary)
}

extension Destination: View {
  var body: some View {
    switch self {
    case .category(let category): CategoryView(category: category)
    case .meal(let meal): MealView(meal: meal)
    case .drink(let drink): DrinkView(drink: drink)
    case .mealSummary(let mealSummary): MealSummaryView(mealSummary: mealSummary)
    }
  }
}
