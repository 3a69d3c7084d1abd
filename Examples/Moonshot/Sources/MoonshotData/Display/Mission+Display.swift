import DecantDisplay
import Foundation

extension Mission {
  public var displayName: String { "Apollo \(id)" }
  public var subtitle: String? { launchDate.displayText ?? "N/A" }
  public var imageName: String { "apollo\(id)" }

  public func searchText(from data: LoadedData?) -> SearchText {
    SearchText(
      title: displayName,
      subtitle,
      description,
      crew.map({ [data] in $0.searchText(from: data) })
    )
  }
}
