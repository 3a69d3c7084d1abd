import RecipesData
import SwiftUI

struct MealRow: View {
  let meal: Meal

  var body: some View {
    RecordLabel(title: meal.displayName, subtitle: meal.subtitle, picture: meal.imageNames)
  }
}
