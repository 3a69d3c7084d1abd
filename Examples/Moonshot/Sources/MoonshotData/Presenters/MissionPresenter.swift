import Foundation

public struct MissionPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: Mission
  let data: LoadedData

  public var title: String { TextTemplate("Apollo \(model.id)").text ?? "Mission" }
  public var subtitle: String? { model.launchDate.displayText ?? "N/A" }
  public var image: URL? { data.media.image(TextTemplate("apollo\(model.id)").text) }
  public var imageWidth: Double { 0.7 }

  public var passages: [FactLine] {
    [FactLine("Description", model.description)].withoutBlanks
  }

  public var crew: [CrewMemberPresenter] {
    CrewMemberPresenter.list(model.crew, in: data)
  }

  public var innerWording: [[String]] {
    [crew.wording]
  }
}
