/// The `screens` section of a schema file: what to show first, and what stands for each record.
///
/// It holds the user's words as they are. `Outline` checks them against the schema's types.
package struct ScreenPlan: Hashable, Sendable {
  package enum Layout: String, CaseIterable, Sendable {
    case list, grid
    /// Each record of the main collection heads a section, whose rows it holds.
    case sections
    /// One record, for data that is not about a collection.
    case detail
  }

  package enum Appearance: String, CaseIterable, Sendable {
    case automatic, light, dark
  }

  package enum Surface: String, CaseIterable, Sendable {
    case background, card, accent
  }

  /// What a type's properties can be to its screens.
  package enum Role: String, CaseIterable, Sendable {
    /// The property that holds or refers to the record which this one is shown as.
    case standsFor
    /// Templates, of which the first that has all its values counts.
    case title, subtitle, image, audio
    /// Paths of properties.
    case body, links, hide
    /// Paths too: a time and then the figures that change with it.
    case chart
    /// A latitude and a longitude, or one array with the longitude first.
    case place
    /// The sections that come first on its screen: properties, `#body`, `#facts` or `#links`.
    case order
    /// Its own properties whose numbers are in these units.
    case money, milliseconds, seconds, minutes, bytes
  }

  /// What fills a role, and why a rule chose it.
  package struct Choice: Hashable, Sendable {
    package var entries: [String]
    package var reason: String?

    package init(entries: [String], reason: String? = nil) {
      (self.entries, self.reason) = (entries, reason)
    }
  }

  /// What the plan says of one type.
  package struct Roles: Hashable, Sendable {
    package private(set) var choices: [Role: Choice] = [:]
    /// The share of a phone's width that the picture takes on a record's screen.
    package var imageWidth: Double?
    /// Whether its sound starts when its screen opens.
    package var playsOnArrival = false
    /// Where the whole record is, of which a row has only a part.
    package var opens: Source?
    package var lists: [RelatedList] = []

    package init() {}

    package subscript(role: Role) -> Choice? {
      get { choices[role] }
      set { choices[role] = newValue }
    }
  }

  package var title: String
  /// A document's name, followed by the properties that lead to the first screen's records.
  package var main: String
  /// The first screens of an API, in place of `main` and its layout.
  package var tabs: [Tab]?
  package var layout: Layout
  /// For sections, the property that holds a section's rows.
  package var rows: String?
  package var reason: String?
  package var appearance = Appearance.automatic
  /// The address that `{imageBase}` stands for. It is blank while the user has yet to say.
  package var imageBase: String?
  package var colors: [Surface: ScreenColor] = [:]
  /// As a type's ``Role/order``, for the screen of the documents themselves.
  package var order: Choice?
  package var types: [String: Roles] = [:]

  package init(title: String, main: String, layout: Layout, reason: String?) {
    self.title = title
    self.main = main
    self.layout = layout
    self.reason = reason
  }
}

/// A colour in sRGB, written `#1a1a33`.
package struct ScreenColor: Hashable, Sendable, LosslessStringConvertible {
  private let bits: Int

  package init?(_ description: String) {
    let digits = description.dropFirst()
    guard description.hasPrefix("#"), digits.count == 6, digits.allSatisfy(\.isHexDigit),
      let bits = Int(digits, radix: 16)
    else { return nil }
    self.bits = bits
  }

  package var description: String { "#" + String(bits | 1 << 24, radix: 16).dropFirst() }

  /// Red, green and blue, from 0 to 1.
  package var components: [Double] { [16, 8, 0].map { Double(bits >> $0 & 0xFF) / 255 } }

  package var isDark: Bool {
    let weights: [Double] = [0.299, 0.587, 0.114]
    var luma = 0.0
    for (component, weight) in zip(components, weights) { luma += component * weight }
    return luma < 0.5
  }
}
