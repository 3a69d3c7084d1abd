import SwiftUI

struct FactSection: View {
  let title: String
  let facts: [FactLine]

  var body: some View {
    if !facts.isEmpty {
      TitledSection(title: title) {
        CardRows(elements: facts, limit: 20) { fact in
          FactRow(fact: fact)
        } whole: {
          SearchScreen(title: title) { query in
            List(facts.matching(query), id: \.self) { FactRow(fact: $0) }
          }
        }
      }
    }
  }
}
