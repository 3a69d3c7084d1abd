import DecantDisplay
import RecipesData
import SwiftUI

struct MealView: View {
  let meal: Meal

  var body: some View {
    DetailList(title: meal.displayName, subtitle: meal.subtitle, picture: meal.imageNames) {
      RecordSection(
        title: "Ingredients",
        records: meal.ingredients,
        limit: 24,
        text: \.searchText
      ) { ingredient in
        IngredientRow(ingredient: ingredient)
      }
      if let text = meal.instructions.displayText {
        Section("Instructions") { Text(text).textSelection(.enabled) }
      }
      FactSection(title: "Details") {
        Fact("Area", meal.area)
        Fact("Tags", meal.tags)
      }
      FactSection(title: "Links") {
        Fact("Source", meal.source)
        Fact("YouTube", meal.youtube)
      }
    }
  }
}

#Preview {
  NavigationStack {
    MealView(meal: .sample)
  }
  .environment(\.origin, .samples)
}
