import Foundation

public struct MealPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Meal
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Meal" }
  public var subtitle: String? { model.category.displayText }
  public var image: URL? {
    data.media.image(TextTemplate("meal\(model.id)").text)
      ?? data.media.image(model.thumb.displayText)
  }

  public var passages: [FactLine] {
    [FactLine("Instructions", model.instructions)].withoutBlanks
  }

  public var facts: [FactLine] {
    [FactLine("Area", model.area), FactLine("Tags", model.tags)].withoutBlanks
  }

  public var links: [FactLine] {
    [FactLine("Source", model.source), FactLine("Youtube", model.youtube)].withoutBlanks
  }

  public var ingredients: [IngredientPresenter] {
    IngredientPresenter.list(model.ingredients, in: data)
  }

  public var innerWording: [[String]] {
    [ingredients.wording]
  }
}
