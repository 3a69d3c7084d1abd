import Foundation

/// What the views know of a record. They never see the models.
public protocol RecordPresenter: Identifiable<RecordPlace>, Sendable {
  var title: String { get }
  var subtitle: String? { get }
  /// The subtitle on the record's own screen.
  var caption: String? { get }
  var image: URL? { get }
  /// The share of a phone's width that the picture takes on the record's own screen.
  var imageWidth: Double { get }
  var audio: URL? { get }
  var passages: [FactLine] { get }
  var facts: [FactLine] { get }
  /// Whether there is more to see than a row shows.
  var hasDetails: Bool { get }
  /// The record that this one only wraps or refers to.
  var standIn: (any RecordPresenter)? { get }
  /// For search: the texts of each table, list and record that it holds, but not of those that it
  /// refers to, which could lead back to it.
  var innerWording: [[String]] { get }
}

extension RecordPresenter {
  public var subtitle: String? { standIn?.subtitle }
  public var caption: String? { subtitle }
  public var image: URL? { standIn?.image }
  public var imageWidth: Double { 1 }
  public var audio: URL? { standIn?.audio }
  public var passages: [FactLine] { [] }
  public var facts: [FactLine] { [] }
  public var hasDetails: Bool { standIn?.hasDetails ?? true }
  public var standIn: (any RecordPresenter)? { nil }
  public var innerWording: [[String]] { [] }

  /// The record whose screen a row leads to.
  public var subject: any RecordPresenter { standIn?.subject ?? self }
}

/// Where a record is in its list.
public struct RecordPlace: Hashable, Sendable, Displayable {
  var offset = 0
  var key: String?

  var displayText: String? { key ?? String(offset + 1) }
}
