import RecipesData
import SwiftUI

struct ContentView: View {
  @State private var session = DataOrigin.standard.session { _ in nil }

  var body: some View {
    if let access = session.access {
      TabView {
        CategoryList().tabItem { Label("Categories", systemImage: "square.grid.2x2") }
        MealList().tabItem { Label("Meals", systemImage: "fork.knife") }
        DrinkList().tabItem { Label("Drinks", systemImage: "wineglass") }
      }
      .environment(\.origin, .standard.using(access))
      .environment(session)
      .id(access)
    }
  }
}
