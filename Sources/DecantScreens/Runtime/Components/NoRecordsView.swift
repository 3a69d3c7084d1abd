import SwiftUI

struct NoRecordsView: View {
  let query: String

  var body: some View {
    if query.isEmpty {
      ContentUnavailableView("Nothing Here", systemImage: "tray")
    } else {
      ContentUnavailableView.search(text: query)
    }
  }
}

#Preview {
  NoRecordsView(query: "")
}
