import RecipesData
import SwiftUI

struct MealSummaryDetails: View {
  let mealSummary: MealSummaryPresenter

  var body: some View {
    FactSection(title: "Details", facts: mealSummary.facts)
  }
}
