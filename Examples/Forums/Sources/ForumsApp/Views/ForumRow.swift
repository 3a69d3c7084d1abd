import ForumsData
import SwiftUI

struct ForumRow: View {
  let forum: Forum

  var body: some View {
    RecordLabel(title: forum.displayName, subtitle: forum.subtitle)
  }
}
