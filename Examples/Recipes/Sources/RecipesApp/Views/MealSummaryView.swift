import DecantDisplay
import RecipesData
import SwiftUI

struct MealSummaryView: View {
  let mealSummary: MealSummary
  @Environment(\.recipes) private var recipes
  @State private var whole = Feed<Meal>()

  var body: some View {
    let source = mealSummary.whole(from: recipes)
    ZStack {
      if let meal = whole.value {
        MealView(meal: meal)
      } else {
        DetailList(title: mealSummary.displayName, picture: mealSummary.imageNames) {
          FactSection(title: "Details") {
            Fact("ID", mealSummary.id)
          }
          FeedStatus(feed: whole, source: source)
        }
        .refreshable {
          await whole.refresh()
        }
      }
    }
    .task { await whole.load(source) }
  }
}

#Preview {
  NavigationStack {
    MealSummaryView(mealSummary: .sample)
  }
  .environment(\.origin, .samples)
}
