import RecipesData
import SwiftUI

struct DrinkDetails: View {
  let drink: DrinkPresenter

  var body: some View {
    RecordSection(title: "Ingredients", records: drink.ingredients) {
      IngredientDetails(ingredient: $0)
    }
    PassageSections(passages: drink.passages)
    FactSection(title: "Details", facts: drink.facts)
  }
}
