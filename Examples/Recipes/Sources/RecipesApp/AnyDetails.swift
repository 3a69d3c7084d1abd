import RecipesData
import SwiftUI

/// The sections of a record whose type is known only once it has loaded.
struct AnyDetails: View {
  let record: any RecordPresenter

  var body: some View { details }

  private var details: AnyView {
    switch record {
    case let record as CategoryPresenter: AnyView(CategoryDetails(category: record))
    case let record as MealPresenter: AnyView(MealDetails(meal: record))
    case let record as DrinkPresenter: AnyView(DrinkDetails(drink: record))
    case let record as MealSummaryPresenter: AnyView(MealSummaryDetails(mealSummary: record))
    default: AnyView(EmptyView())
    }
  }
}
