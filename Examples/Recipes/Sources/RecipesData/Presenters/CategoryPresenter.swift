import DecantLoading
import Foundation

public struct CategoryPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Category
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Category" }
  public var subtitle: String? { model.description.displayText }
  public var caption: String? { nil }
  public var image: URL? {
    data.media.image(TextTemplate("category\(model.id)").text)
      ?? data.media.image(model.thumb.displayText)
  }

  public var passages: [FactLine] {
    [FactLine("Description", model.description)].withoutBlanks
  }
}

extension CategoryPresenter: RemotePresenter {
  var remoteLists: [RemoteList] {
    [remoteMeals].compactMap(\.self)
  }

  private var remoteMeals: RemoteList? {
    RemoteList("Meals") {
      let reply = try await data.client.meals(category: model.name)
      return MealSummaryPresenter.list(reply, in: data)
    }
  }
}
