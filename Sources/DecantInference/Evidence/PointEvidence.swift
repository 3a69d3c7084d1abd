/// How the quoted numbers of one field use the point, which is not always a decimal point.
struct PointEvidence {
  /// How many digits have followed a point.
  private var widths: Set<Int> = []
  /// Whether two or more digits after a point ended in a zero, which a number would lose.
  private var endsInZero = false
  private var hasWhole = false
  /// Whether each is written as thousands are in much of the world: `980`, `1.250`.
  private var fitsThousands = true

  /// Takes a number without its sign.
  mutating func add(_ digits: some Collection<UInt8>) {
    let whole = digits.prefix(while: \.isDigit)
    let fraction = Array(digits.dropFirst(whole.count + 1).prefix(while: \.isDigit))
    fitsThousands = fitsThousands && (1...3).contains(whole.count)
    guard whole.count < digits.count else {
      hasWhole = true
      return
    }
    // Two widths are as good as many.
    if widths.count < 2 { widths.insert(fraction.count) }
    endsInZero = endsInZero || (fraction.count > 1 && fraction.last == UInt8(ascii: "0"))
    fitsThousands = fitsThousands && fraction.count == 3 && whole.first != UInt8(ascii: "0")
  }

  mutating func merge(_ other: PointEvidence) {
    widths.formUnion(other.widths)
    endsInZero = endsInZero || other.endsInZero
    hasWhole = hasWhole || other.hasWhole
    fitsThousands = fitsThousands && other.fitsThousands
  }

  /// `1.2` beside `1.10`. Whatever prints fractions pads all of them with zeros, or none.
  var looksLikeSections: Bool { widths.count > 1 && endsInZero }

  /// Whether the points may be separators, and something besides their place suggests it.
  func looksLikeThousands(isCount: Bool) -> Bool {
    fitsThousands && !widths.isEmpty && (endsInZero || hasWhole || isCount)
  }
}
