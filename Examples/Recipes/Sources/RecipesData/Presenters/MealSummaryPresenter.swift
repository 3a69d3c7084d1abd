import DecantLoading
import Foundation

public struct MealSummaryPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: MealSummary
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Meal summary" }
  public var image: URL? {
    data.media.image(TextTemplate("meal\(model.id)").text)
      ?? data.media.image(model.thumb.displayText)
  }

  public var facts: [FactLine] {
    [FactLine("ID", model.id)].withoutBlanks
  }
}

extension MealSummaryPresenter: RemotePresenter {
  var fullRecord: RemoteRecord? {
    RemoteRecord {
      let reply = try await data.client.meal(id: model.id)
      return MealPresenter.list(reply, in: data).first
    }
  }
}
