import DecantDisplay
import Foundation

extension Category {
  public var displayName: String { name.displayText ?? "Category" }
  public var subtitle: String? { description.displayText }
  public var imageNames: [String?] { [TextTemplate("category\(id)").text, thumb.displayText] }
  public var searchText: SearchText { SearchText(title: displayName, description) }

  public func meals(from recipes: Recipes) -> FeedSource<[MealSummary]> {
    FeedSource { try await recipes.meals(category: self.name) }
  }
}
