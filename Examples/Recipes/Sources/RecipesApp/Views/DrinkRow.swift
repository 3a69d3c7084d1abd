import RecipesData
import SwiftUI

struct DrinkRow: View {
  let drink: Drink

  var body: some View {
    RecordLabel(title: drink.displayName, subtitle: drink.subtitle, picture: drink.imageNames)
  }
}
