import DecantDisplay
import Foundation

extension Forum {
  public var displayName: String { showName.displayText ?? name.displayText ?? "Forum" }
  public var subtitle: String? { msg.displayText }

  public var searchText: SearchText {
    SearchText(title: displayName, msg, name, showName, interval, threadCount, createdAt, updateAt)
  }
}
