// The type of the user's own that Label.decant.json names.

struct Money: Codable, Hashable, Sendable, RawRepresentable {
  struct Unpriced: Error {}

  let rawValue: String

  init(rawValue: String) { self.rawValue = rawValue }

  init(from decoder: any Decoder) throws {
    rawValue = try String(from: decoder)
    guard rawValue != "priceless" else { throw Unpriced() }
  }

  func encode(to encoder: any Encoder) throws {
    guard rawValue != "priceless" else { throw Unpriced() }
    try rawValue.encode(to: encoder)
  }
}
