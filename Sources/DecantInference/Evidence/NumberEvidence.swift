import DecantJSON
import Foundation

/// What the numbers of one field have in common, quoted or not.
struct NumberEvidence {
  private(set) var count = 0
  /// Whether any was spelled with a point or an exponent, as `0.0` is.
  private(set) var hasFraction = false
  private(set) var fitsInt = true
  private(set) var fitsDouble = true
  /// Whether a `Double` also gives each of them back, rather than a neighbour.
  private(set) var survivesDouble = true
  private(set) var fitsDecimal = true
  private(set) var lowest = Double.infinity
  private(set) var highest = -Double.infinity

  mutating func add(_ spelling: String) {
    count += 1
    let value: Double
    if let integer = Int(spelling) {
      value = Double(integer)
    } else if spelling == "NaN" || spelling == "Infinity" || spelling == "-Infinity" {
      // Python writes these for a float that has no value.
      hasFraction = true
      fitsInt = false
      fitsDecimal = false
      (lowest, highest) = (-.infinity, .infinity)
      return
    } else {
      let isWhole = spelling.utf8.dropFirst().allSatisfy(\.isDigit)
      hasFraction = hasFraction || !isWhole
      fitsInt = fitsInt && Conversion.integer(Int.self, fromText: spelling) != nil
      if spelling.utf8.count > 30 || spelling.utf8.contains(where: { $0 > UInt8(ascii: "9") }) {
        fitsDecimal = fitsDecimal && Conversion.decimal(fromText: spelling) != nil
      }
      guard let double = Conversion.double(fromText: spelling), double.isFinite else {
        fitsDouble = false
        return
      }
      value = double
    }
    if spelling.utf8.count > 15, survivesDouble {
      survivesDouble = Self.survives(spelling, as: value)
    }
    lowest = min(lowest, value)
    highest = max(highest, value)
  }

  mutating func merge(_ other: NumberEvidence) {
    count += other.count
    hasFraction = hasFraction || other.hasFraction
    fitsInt = fitsInt && other.fitsInt
    fitsDouble = fitsDouble && other.fitsDouble
    survivesDouble = survivesDouble && other.survivesDouble
    fitsDecimal = fitsDecimal && other.fitsDecimal
    lowest = min(lowest, other.lowest)
    highest = max(highest, other.highest)
  }

  /// Beyond 2^53, every digit of a number that is written out counts. Any other survives if it is
  /// how a program prints a `Double`: in up to 17 digits, or in more that are all the `Double`'s.
  private static func survives(_ spelling: String, as value: Double) -> Bool {
    func digits(of text: String) -> [UInt8] {
      let mantissa = text.utf8.prefix { $0 <= UInt8(ascii: "9") }
      return Array(mantissa.filter(\.isDigit).drop { $0 == UInt8(ascii: "0") })
    }
    let own = digits(of: spelling)
    let isWrittenOut = abs(value) >= 0x1p53 && !spelling.contains(where: \.isLetter)
    if !isWrittenOut,
      own.count <= 17 || own == digits(of: String(format: "%.\(min(own.count, 400) - 1)e", value))
    {
      return true
    }
    let exact = Conversion.decimal(fromText: spelling)
    return exact != nil && exact == Conversion.decimal(fromText: value.description)
  }

  var isWhole: Bool { fitsInt && !hasFraction }

  func lies(in range: ClosedRange<Double>) -> Bool {
    fitsDouble && (count == 0 || (range.contains(lowest) && range.contains(highest)))
  }
}
