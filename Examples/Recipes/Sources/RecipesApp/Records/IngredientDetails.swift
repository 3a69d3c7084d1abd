import RecipesData
import SwiftUI

struct IngredientDetails: View {
  let ingredient: IngredientPresenter

  var body: some View {
    EmptyView()
  }
}
