import CookbookData
import SwiftUI

struct RecipeDetails: View {
  let recipe: RecipePresenter

  var body: some View {
    RecordSection(title: "Ingredients", records: recipe.ingredients) {
      IngredientDetails(ingredient: $0)
    }
    PassageSections(passages: recipe.passages)
    FactSection(title: "Details", facts: recipe.facts)
  }
}

#Preview {
  RecordPreview(pick: \.records.first) { RecipeDetails(recipe: $0) }
}
