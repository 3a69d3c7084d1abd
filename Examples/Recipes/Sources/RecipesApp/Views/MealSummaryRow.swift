import RecipesData
import SwiftUI

struct MealSummaryRow: View {
  let mealSummary: MealSummary

  var body: some View {
    RecordLabel(title: mealSummary.displayName, picture: mealSummary.imageNames)
  }
}
