import DecantDisplay
import Foundation

extension Astronaut {
  public var displayName: String { name.displayText ?? "Astronaut" }
  public var subtitle: String? { description.displayText }
  public var imageName: String? { id.displayText }
  public var searchText: SearchText { SearchText(title: displayName, description) }
}
