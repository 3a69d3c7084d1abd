/// A record of any type, for a screen that learns the type only from what it loads.
public struct AnyRecord: RecordPresenter {
  public let id: RecordPlace
  public let base: any RecordPresenter

  init(_ base: some RecordPresenter) { (id, self.base) = (base.id, base) }

  public var title: String { base.title }
  public var standIn: (any RecordPresenter)? { base }
}
