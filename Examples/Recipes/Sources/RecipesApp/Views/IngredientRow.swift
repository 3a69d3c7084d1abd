import RecipesData
import SwiftUI

struct IngredientRow: View {
  let ingredient: Ingredient

  var body: some View {
    LabeledContent(ingredient.displayName, value: ingredient.subtitle ?? "")
  }
}
