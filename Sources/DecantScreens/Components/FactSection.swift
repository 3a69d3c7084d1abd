import DecantDisplay
import SwiftUI

/// Labelled values. Those that are blank are left out, and so is the section if all are.
struct FactSection: View {
  let title: LocalizedStringKey
  let facts: [Fact]

  // Swift 6.3 miscompiles the memberwise initialiser of an array that has a builder.
  init(title: LocalizedStringKey, @Fact.Builder facts: () -> [Fact]) {
    self.title = title
    self.facts = facts()
  }

  var body: some View {
    if facts.contains(where: { $0.text != nil }) {
      Section(title) {
        ForEach(facts.indices, id: \.self) { facts[$0] }
      }
    }
  }
}
