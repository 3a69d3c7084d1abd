import SwiftUI

/// A row that leads to its record's screen, if the record has more to show.
struct RecordLink<Record: RecordPresenter, Details: View>: View {
  let record: Record
  /// A `List` draws its own.
  var showsChevron = false
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    if record.hasDetails {
      NavigationLink {
        RecordScreen(record: record) { details(record) }
      } label: {
        HStack {
          RecordRow(record: record)
          Spacer(minLength: 0)
          if showsChevron {
            Image(systemName: "chevron.forward")
              .foregroundStyle(.tertiary)
              .accessibilityHidden(true)
          }
        }
        .contentShape(Rectangle())
      }
    } else {
      LabeledContent(record.title, value: record.subtitle ?? "")
    }
  }
}
