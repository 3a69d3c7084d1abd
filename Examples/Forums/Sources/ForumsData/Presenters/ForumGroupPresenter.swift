public struct ForumGroupPresenter: ModelPresenter {
  public let id: RecordPlace
  let model: ForumGroup
  let data: LoadedData

  public var title: String { model.name.displayText ?? "Forum group" }

  public var facts: [FactLine] {
    [
      FactLine("ID", model.id),
      FactLine("Sort", model.sort),
      FactLine("Status", model.status),
    ].withoutBlanks
  }

  public var forums: [ForumPresenter] {
    ForumPresenter.list(model.forums, in: data)
  }

  public var innerWording: [[String]] {
    [forums.wording]
  }
}
