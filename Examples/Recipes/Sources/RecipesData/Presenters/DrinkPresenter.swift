import Foundation

public struct DrinkPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Drink
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Drink" }
  public var subtitle: String? { model.category.displayText }
  public var image: URL? {
    data.media.image(TextTemplate("drink\(model.id)").text)
      ?? data.media.image(model.thumb.displayText)
  }

  public var passages: [FactLine] {
    [FactLine("Instructions", model.instructions)].withoutBlanks
  }

  public var facts: [FactLine] {
    [FactLine("Glass", model.glass)].withoutBlanks
  }

  public var ingredients: [IngredientPresenter] {
    IngredientPresenter.list(model.ingredients, in: data)
  }

  public var innerWording: [[String]] {
    [ingredients.wording]
  }
}
