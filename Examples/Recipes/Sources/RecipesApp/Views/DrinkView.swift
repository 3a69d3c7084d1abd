import DecantDisplay
import RecipesData
import SwiftUI

struct DrinkView: View {
  let drink: Drink

  var body: some View {
    DetailList(title: drink.displayName, subtitle: drink.subtitle, picture: drink.imageNames) {
      RecordSection(
        title: "Ingredients",
        records: drink.ingredients,
        limit: 24,
        text: \.searchText
      ) { ingredient in
        IngredientRow(ingredient: ingredient)
      }
      if let text = drink.instructions.displayText {
        Section("Instructions") { Text(text).textSelection(.enabled) }
      }
      FactSection(title: "Details") {
        Fact("Glass", drink.glass)
      }
    }
  }
}

#Preview {
  NavigationStack {
    DrinkView(drink: .sample)
  }
  .environment(\.origin, .samples)
}
