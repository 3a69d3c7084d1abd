import DecantDisplay
import Foundation

extension Meal {
  public var displayName: String { name.displayText ?? "Meal" }
  public var subtitle: String? { category.displayText }
  public var imageNames: [String?] { [TextTemplate("meal\(id)").text, thumb.displayText] }

  public var searchText: SearchText {
    SearchText(
      title: displayName,
      subtitle,
      instructions,
      area,
      tags,
      ingredients.map(\.searchText)
    )
  }
}
