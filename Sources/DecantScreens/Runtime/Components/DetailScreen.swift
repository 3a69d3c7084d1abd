import SwiftUI

/// A record's picture and title, above its sections.
struct DetailScreen<Sections: View>: View {
  let record: any RecordPresenter
  @ViewBuilder let sections: () -> Sections

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 24) {
        DetailHeader(record: record.subject)
        sections()
      }
      .frame(maxWidth: 680, alignment: .leading)
      .padding()
      .frame(maxWidth: .infinity)
    }
    .background(Theme.background)
    .navigationTitle(record.subject.title)
    #if os(iOS)
      .navigationBarTitleDisplayMode(.inline)
    #endif
  }
}
