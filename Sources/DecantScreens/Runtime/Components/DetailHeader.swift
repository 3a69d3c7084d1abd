import SwiftUI

struct DetailHeader: View {
  let record: any RecordPresenter

  var body: some View {
    if let image = record.image {
      PictureView(url: image)
        .clipShape(RoundedRectangle(cornerRadius: Theme.cornerRadius))
        .containerRelativeFrame(.horizontal) { [share = record.imageWidth] width, _ in
          min(width - 32, 440) * CGFloat(share)
        }
        .frame(maxWidth: .infinity, minHeight: 120)
        .accessibilityLabel("Picture of \(record.title)")
    }
    VStack(alignment: .leading, spacing: 4) {
      Text(record.title)
        .font(.title.bold())
        .accessibilityAddTraits(.isHeader)
      if let caption = record.caption {
        Text(caption)
          .font(.title3)
          .foregroundStyle(.secondary)
      }
    }
  }
}
