import DecantDisplay
import ForumsData
import SwiftUI

struct ForumView: View {
  let forum: Forum

  var body: some View {
    DetailList(title: forum.displayName) {
      if let text = forum.msg.displayText {
        Section("Message") { Text(text).textSelection(.enabled) }
      }
      FactSection(title: "Details") {
        Fact("Name", forum.name)
        Fact("Show name", forum.showName)
        Fact("Interval", forum.interval)
        Fact("Thread count", forum.threadCount)
        Fact("Created", forum.createdAt)
        Fact("Update", forum.updateAt)
      }
    }
  }
}

#Preview {
  ForumView(forum: .sample)
}
