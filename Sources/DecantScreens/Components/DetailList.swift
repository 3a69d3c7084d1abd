import SwiftUI

/// A record's screen: its picture and its title, and then its sections.
struct DetailList<Content: View>: View {
  let title: String
  var subtitle: String?
  var picture: [String?] = []
  /// The share of a phone's width that the picture takes.
  var pictureWidth = 1.0
  @ViewBuilder let content: Content
  @Environment(\.origin) private var origin

  var body: some View {
    List {
      VStack(spacing: 8) {
        if origin.media.image(picture) != nil {
          PictureView(names: picture).frame(maxWidth: 380 * pictureWidth, minHeight: 100)
        }
        Text(title).font(.title.bold()).accessibilityAddTraits(.isHeader)
        if let subtitle { Text(subtitle).font(.title3).foregroundStyle(.secondary) }
      }
      .frame(maxWidth: .infinity)
      .listRowBackground(Color.clear)
      content.listRowBackground(Theme.card)
    }
    .themed()
    .navigationTitle(title)
    #if canImport(UIKit)
      .navigationBarTitleDisplayMode(.inline)
    #endif
  }
}
