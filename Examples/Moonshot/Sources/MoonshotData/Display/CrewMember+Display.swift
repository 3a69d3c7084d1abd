import DecantDisplay
import Foundation

extension CrewMember {
  public func displayName(from data: LoadedData?) -> String {
    astronaut(from: data)?.displayName ?? name.displayText ?? "Crew member"
  }

  public func subtitle(from data: LoadedData?) -> String? {
    role.displayText ?? astronaut(from: data)?.subtitle
  }

  public func imageName(from data: LoadedData?) -> String? { astronaut(from: data)?.imageName }

  public func astronaut(from data: LoadedData?) -> Astronaut? {
    astronaut(in: data?.astronautsByID ?? [:])
  }

  public func searchText(from data: LoadedData?) -> SearchText {
    SearchText(title: displayName(from: data), subtitle(from: data), name)
  }

  public func rowSearchText(from data: LoadedData?) -> SearchText {
    SearchText(
      title: displayName(from: data),
      searchText(from: data),
      astronaut(from: data)?.searchText
    )
  }
}
