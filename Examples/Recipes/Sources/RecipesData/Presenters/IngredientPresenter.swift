public struct IngredientPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Ingredient
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Ingredient" }
  public var subtitle: String? { model.measure.displayText }
  public var hasDetails: Bool { false }
}
