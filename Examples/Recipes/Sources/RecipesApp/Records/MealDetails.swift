import RecipesData
import SwiftUI

struct MealDetails: View {
  let meal: MealPresenter

  var body: some View {
    RecordSection(title: "Ingredients", records: meal.ingredients) {
      IngredientDetails(ingredient: $0)
    }
    PassageSections(passages: meal.passages)
    FactSection(title: "Details", facts: meal.facts)
    FactSection(title: "Links", facts: meal.links)
  }
}
