import DecantDisplay
import SwiftUI

/// A value with its label: a link if it is a web address, and nothing if it is blank.
struct Fact: View {
  @resultBuilder enum Builder {
    static func buildBlock(_ facts: Fact...) -> [Fact] { facts }
  }

  let label: Text
  let text: String?

  init(_ label: LocalizedStringKey, _ value: some Displayable) {
    self.label = Text(label)
    text = value.displayText
  }

  /// For a label that comes from the data.
  init(_ line: FactLine) {
    label = Text(line.label)
    text = line.text
  }

  var body: some View {
    if let text {
      LabeledContent {
        if let url = text.webAddress {
          Link(url.host() ?? text, destination: url)
        } else {
          Text(text).multilineTextAlignment(.trailing).textSelection(.enabled)
        }
      } label: {
        label
      }
    }
  }
}
