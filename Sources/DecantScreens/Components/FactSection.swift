import DecantDisplay
import SwiftUI

/// Labelled values. Those that are blank are left out, and so is the section if all are.
struct FactSection: View {
  let title: LocalizedStringKey
  @Fact.Builder let facts: [Fact]

  var body: some View {
    if facts.contains(where: { $0.text != nil }) {
      Section(title) {
        ForEach(facts.indices, id: \.self) { facts[$0] }
      }
    }
  }
}
