import SwiftUI

/// The first rows of a list on a card, and a link to the whole list if there are more.
struct CardRows<Element, Row: View, Whole: View>: View {
  let elements: [Element]
  let limit: Int
  @ViewBuilder let row: (Element) -> Row
  @ViewBuilder let whole: () -> Whole

  var body: some View {
    VStack(alignment: .leading, spacing: 10) {
      ForEach(Array(elements.indices.prefix(limit)), id: \.self) { index in
        if index > 0 { Divider() }
        row(elements[index])
      }
      if elements.count > limit {
        Divider()
        NavigationLink("Show All \(elements.count)") { whole() }
      }
    }
    .padding(14)
    .frame(maxWidth: .infinity, alignment: .leading)
    .background(Theme.card, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
  }
}
