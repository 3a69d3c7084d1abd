import RecipesData
import SwiftUI

struct CategoryDetails: View {
  let category: CategoryPresenter

  var body: some View {
    PassageSections(passages: category.passages)
  }
}
