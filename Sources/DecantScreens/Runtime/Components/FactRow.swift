import SwiftUI

struct FactRow: View {
  let fact: FactLine

  var body: some View {
    LabeledContent(fact.label) {
      if let link = fact.link {
        Link(link.host() ?? fact.text, destination: link)
      } else {
        Text(fact.text)
          .multilineTextAlignment(.trailing)
          .textSelection(.enabled)
      }
    }
  }
}
