import Foundation

/// The addresses that a write may have changed, whatever their queries: its own, the collections
/// above it, and the parts below it.
struct WriteScope {
  let url: String
  private let place: Substring
  private let includesParts: Bool

  /// A POST adds to a collection, and leaves its other members as they are.
  init(_ url: URL, method: String) {
    self.url = url.absoluteString
    place = Self.place(of: self.url)
    includesParts = method != "POST"
  }

  func covers(_ url: String) -> Bool {
    let other = Self.place(of: url)
    return place == other || Self.isPart(place, of: other)
      || (includesParts && Self.isPart(other, of: place))
  }

  /// The scope as names, for a store that cannot list its addresses. It covers an address if one
  /// of these is among its ``marks(covering:)``.
  var marks: [String] {
    Self.lineage(of: place).map { "at \($0)" } + (includesParts ? ["below \(place)"] : [])
  }

  static func marks(covering url: String) -> [String] {
    let place = place(of: url)
    return ["at \(place)"] + lineage(of: place).map { "below \($0)" }
  }

  /// An address without its query and its last slash.
  private static func place(of url: String) -> Substring {
    let place = url.utf8.prefix { $0 != UInt8(ascii: "?") }
    return Substring(place.last == UInt8(ascii: "/") ? place.dropLast() : place)
  }

  /// A place and those above it, up to its origin.
  private static func lineage(of place: Substring) -> [Substring] {
    let slashes = place.utf8.indices.filter { place.utf8[$0] == UInt8(ascii: "/") }
    let slashesOfScheme = 2
    return slashes.dropFirst(slashesOfScheme).map { place[..<$0] } + [place]
  }

  private static func isPart(_ part: Substring, of whole: Substring) -> Bool {
    part.utf8.starts(with: whole.utf8)
      && part.utf8.dropFirst(whole.utf8.count).first == UInt8(ascii: "/")
  }
}
