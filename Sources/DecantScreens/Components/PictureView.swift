import SwiftUI

/// The first of some pictures that there is: a spinner while it loads, and a mark if it fails.
struct PictureView: View {
  let names: [String?]
  var contentMode = ContentMode.fit
  @Environment(\.origin) private var origin
  @State private var image: Image?
  @State private var loadedURL: URL?
  @State private var isLoading = true

  var body: some View {
    let url = origin.media.image(names)
    ZStack {
      if let image {
        image.resizable().aspectRatio(contentMode: contentMode)
      } else if isLoading {
        ProgressView()
      } else {
        Image(systemName: url == nil ? "photo" : "exclamationmark.triangle")
      }
    }
    .accessibilityHidden(true)
    .task(id: url) {
      // This runs at each appearance.
      guard image == nil || loadedURL != url else { return }
      var data: Data?
      if let url { data = try? await origin.picture(at: url) }
      guard !Task.isCancelled else { return }
      #if canImport(UIKit)
        image = data.flatMap { UIImage(data: $0) }.map { Image(uiImage: $0) }
      #else
        image = data.flatMap { NSImage(data: $0) }.map { Image(nsImage: $0) }
      #endif
      loadedURL = url
      isLoading = false
    }
  }
}
