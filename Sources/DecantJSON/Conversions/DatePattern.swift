import Foundation

/// A way of writing days or times, such as `dd/MM/yyyy`, in the letters of `DateFormatter`.
///
/// It works on the bytes, with English names and the Gregorian calendar, so every device reads and
/// writes the same. It has only the letters that leave nothing to guess.
package struct DatePattern: Hashable, Sendable {
  /// Why some text is no pattern.
  package struct Mistake: Error {
    package let message: String
    package let remedy: String
  }

  enum Unit: Hashable {
    case year, month, day, weekday, hour, clockHour, dayHalf, minute, second, fraction
    /// `hasZ` says that UTC is written as a letter.
    case zone(hasZ: Bool)

    init?(letter: Unicode.Scalar) {
      switch letter {
      case "y": self = .year
      case "M": self = .month
      case "d": self = .day
      case "E": self = .weekday
      case "H": self = .hour
      case "h": self = .clockHour
      case "a": self = .dayHalf
      case "m": self = .minute
      case "s": self = .second
      case "S": self = .fraction
      case "X": self = .zone(hasZ: true)
      case "x", "Z": self = .zone(hasZ: false)
      default: return nil
      }
    }

    var widths: ClosedRange<Int> {
      switch self {
      case .year: 4...4
      case .month: 1...4
      case .weekday: 3...4
      case .dayHalf: 1...1
      case .fraction: 1...9
      case .zone: 1...3
      case .day, .hour, .clockHour, .minute, .second: 1...2
      }
    }
  }

  enum Piece: Hashable {
    case byte(UInt8)
    case field(Unit, width: Int)

    var isNumber: Bool {
      switch self {
      case .byte(let byte): byte.isDigit
      case .field(.weekday, _), .field(.dayHalf, _), .field(.zone, _): false
      case .field(let unit, let width): unit != .month || width < 3
      }
    }
  }

  package let text: String
  private(set) var pieces: [Piece] = []

  package init(_ text: String) throws(Mistake) {
    self.text = text
    var (rest, isQuoted) = (text.utf8[...], false)
    while let byte = rest.popFirst() {
      if byte == .apostrophe, rest.first != .apostrophe {
        isQuoted.toggle()
      } else if isQuoted || !byte.isLetter {
        if byte == .apostrophe { rest.removeFirst() }
        pieces.append(.byte(byte))
      } else {
        let width = 1 + rest.prefix { $0 == byte }.count
        rest.removeFirst(width - 1)
        pieces.append(try Self.field(Unicode.Scalar(byte), width: width))
      }
    }
    guard !isQuoted else {
      throw Mistake(message: "a quote is not closed", remedy: "Write a quote itself twice.")
    }
  }

  /// Whether it says more than a day.
  package var hasTime: Bool { count(of: .hour) + count(of: .clockHour) > 0 }

  package var hasZone: Bool { count(of: .zone(hasZ: true)) + count(of: .zone(hasZ: false)) > 0 }

  /// Checks that the fields name one instant, and can be told apart.
  package func validate() throws(Mistake) {
    func require(_ holds: Bool, _ message: String, _ remedy: String) throws(Mistake) {
      if !holds { throw Mistake(message: message, remedy: remedy) }
    }
    for (unit, name) in [(Unit.year, "year"), (.month, "month"), (.day, "day")] {
      try require(
        count(of: unit) > 0, "it has no \(name)",
        "Write the year as yyyy, the month as MM and the day as dd; mm is the minute.")
    }
    let hours = count(of: .hour) + count(of: .clockHour)
    for case .field(let unit, _) in pieces {
      try require(
        count(of: unit) == 1 && hours <= 1, "it has a field twice",
        "Remove one. MM is the month, and mm the minute.")
    }
    try require(
      count(of: .clockHour) == count(of: .dayHalf), "h and a need each other",
      "Write HH for the hours from 0 to 23, or hh with a for AM and PM.")
    try require(
      hours >= count(of: .minute) && count(of: .minute) >= count(of: .second)
        && count(of: .second) >= count(of: .fraction) && (hours > 0 || !hasZone),
      "it has only the end of a time", "Start the time with its hour, as in HH:mm:ss.")
    for case (.field(let unit, width: 1), let next) in zip(pieces, pieces.dropFirst()) {
      try require(
        unit == .fraction || !Piece.field(unit, width: 1).isNumber || !next.isNumber,
        "two numbers would run together", "Give the first two letters, as in MMdd.")
    }
  }

  private func count(of unit: Unit) -> Int {
    pieces.count { if case .field(unit, _) = $0 { true } else { false } }
  }

  private static func field(_ letter: Unicode.Scalar, width: Int) throws(Mistake) -> Piece {
    if letter == "Z", width == 5 { return try field("X", width: 3) }
    let unit = Unit(letter: letter)
    if let unit, unit.widths.contains(width) {
      // Of the offsets, only XXX and xxx have a colon.
      return .field(unit, width: letter == "Z" ? 2 : width)
    }
    let remedy =
      switch letter {
      case "y" where width == 2: "A year without its century is a guess, so keep it as a String."
      case "y", "Y", "u": "Write the year as yyyy."
      case "D": "Write the day of the month as dd."
      default:
        "Choose from yyyy, M to MMMM, d, dd, EEE, EEEE, H, HH, h, hh, a, mm, ss, SSS, Z and XXX, "
          + "and put other letters in single quotes."
      }
    throw Mistake(
      message: "\(String(repeating: String(letter), count: width)) is not a field", remedy: remedy)
  }
}
