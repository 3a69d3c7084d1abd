import SwiftUI

/// A picture, a spinner while it loads, or a mark if it cannot be loaded.
struct PictureView: View {
  let url: URL?
  var contentMode = ContentMode.fit

  var body: some View {
    AsyncImage(url: url) { phase in
      if let image = phase.image {
        image
          .resizable()
          .aspectRatio(contentMode: contentMode)
      } else if phase.error != nil || url == nil {
        Image(systemName: url == nil ? "photo" : "exclamationmark.triangle")
          .font(.title2)
          .foregroundStyle(.secondary)
          .accessibilityLabel("No picture")
      } else {
        ProgressView()
      }
    }
  }
}

#Preview {
  PictureView(url: nil)
}
