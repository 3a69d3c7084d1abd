import SwiftUI

struct RecordRow: View {
  let record: any RecordPresenter

  var body: some View {
    HStack(spacing: 12) {
      if let image = record.image {
        PictureView(url: image, contentMode: .fill)
          .frame(width: 56, height: 56)
          .clipShape(RoundedRectangle(cornerRadius: 10))
          .accessibilityHidden(true)
      }
      VStack(alignment: .leading, spacing: 2) {
        Text(record.title)
          .font(.headline)
          .lineLimit(2)
        if let subtitle = record.subtitle {
          Text(subtitle)
            .font(.subheadline)
            .foregroundStyle(.secondary)
            .lineLimit(1)
        }
      }
    }
    .multilineTextAlignment(.leading)
    .accessibilityElement(children: .combine)
  }
}
