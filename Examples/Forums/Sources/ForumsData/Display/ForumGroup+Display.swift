import DecantDisplay
import Foundation

extension ForumGroup {
  public var displayName: String { name.displayText ?? "Forum group" }
}
