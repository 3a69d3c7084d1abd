public struct DrinksPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Drinks
  let data: LoadedData

  public var title: String { "Drinks" }

  public var drinks: [DrinkPresenter] {
    DrinkPresenter.list(model.drinks, in: data)
  }

  public var innerWording: [[String]] {
    [drinks.wording]
  }
}
