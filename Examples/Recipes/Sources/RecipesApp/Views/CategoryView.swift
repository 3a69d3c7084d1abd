import DecantDisplay
import RecipesData
import SwiftUI

struct CategoryView: View {
  let category: Category
  @Environment(\.recipes) private var recipes
  @State private var meals = Feed<[MealSummary]>()

  var body: some View {
    DetailList(title: category.displayName, picture: category.imageNames) {
      if let text = category.description.displayText {
        Section("Description") { Text(text).textSelection(.enabled) }
      }
      FeedSection(
        title: "Meals",
        feed: meals,
        source: category.meals(from: recipes),
        text: \.searchText
      ) { mealSummary in
        NavigationLink(value: Destination.mealSummary(mealSummary)) {
          MealSummaryRow(mealSummary: mealSummary)
        }
      }
    }
    .refreshable {
      await meals.refresh()
    }
  }
}

#Preview {
  NavigationStack {
    CategoryView(category: .sample)
  }
  .environment(\.origin, .samples)
}
