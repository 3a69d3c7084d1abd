import SwiftUI

struct PassageSections: View {
  let passages: [FactLine]

  var body: some View {
    ForEach(passages, id: \.self) { passage in
      TitledSection(title: passage.label) {
        Text(passage.text)
          .lineSpacing(4)
          .textSelection(.enabled)
      }
    }
  }
}
