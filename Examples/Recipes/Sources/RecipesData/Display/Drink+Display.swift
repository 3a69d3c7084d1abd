import DecantDisplay
import Foundation

extension Drink {
  public var displayName: String { name.displayText ?? "Drink" }
  public var subtitle: String? { category.displayText }
  public var imageNames: [String?] { [TextTemplate("drink\(id)").text, thumb.displayText] }

  public var searchText: SearchText {
    SearchText(title: displayName, subtitle, instructions, glass, ingredients.map(\.searchText))
  }
}
