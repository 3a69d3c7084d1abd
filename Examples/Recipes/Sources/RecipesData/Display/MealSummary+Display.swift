import DecantDisplay
import Foundation

extension MealSummary {
  public var displayName: String { name.displayText ?? "Meal summary" }
  public var imageNames: [String?] { [TextTemplate("meal\(id)").text, thumb.displayText] }
  public var searchText: SearchText { SearchText(title: displayName, id) }

  public func whole(from recipes: Recipes) -> FeedSource<Meal> {
    FeedSource {
      let reply = try await recipes.meal(id: self.id)
      return reply.first
    }
  }
}
