import SwiftUI

struct RecordTile: View {
  let record: any RecordPresenter

  var body: some View {
    VStack(spacing: 0) {
      PictureView(url: record.image)
        .frame(width: 110, height: 110)
        .padding()
        .accessibilityHidden(true)
      VStack(spacing: 2) {
        Text(record.title)
          .font(.headline)
        Text(record.subtitle ?? " ")
          .font(.caption)
          .foregroundStyle(.secondary)
      }
      .lineLimit(1)
      .padding(12)
      .frame(maxWidth: .infinity)
      .background(Theme.card)
    }
    .clipShape(shape)
    .overlay { shape.stroke(Theme.card) }
    .contentShape(shape)
    .accessibilityElement(children: .combine)
  }

  private var shape: RoundedRectangle { RoundedRectangle(cornerRadius: Theme.cornerRadius) }
}
