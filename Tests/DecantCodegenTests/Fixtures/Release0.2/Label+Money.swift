// The type of the user's own that Label.decant.json names.

struct Money: Codable, Hashable, Sendable, RawRepresentable { let rawValue: String }
