import DecantDisplay
import Foundation

extension Ingredient {
  public var displayName: String { name.displayText ?? "Ingredient" }
  public var subtitle: String? { measure.displayText }
  public var searchText: SearchText { SearchText(title: displayName, subtitle) }
}
