import RecipesData
import SwiftUI

struct CategoryRow: View {
  let category: Category

  var body: some View {
    RecordLabel(
      title: category.displayName,
      subtitle: category.subtitle,
      picture: category.imageNames
    )
  }
}
