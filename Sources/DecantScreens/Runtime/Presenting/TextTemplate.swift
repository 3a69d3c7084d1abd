/// Text with values in it, which is nil if any of them is nil or blank.
struct TextTemplate: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var text: String? = ""

  init(_ template: TextTemplate) { self = template }
  init(stringLiteral: String) { text = stringLiteral }
  init(stringInterpolation: TextTemplate) { self = stringInterpolation }
  init(literalCapacity: Int, interpolationCount: Int) {}

  mutating func appendLiteral(_ literal: String) { text?.append(literal) }

  mutating func appendInterpolation(_ value: some Displayable) {
    if let value = value.displayText { text?.append(value) } else { text = nil }
  }

  mutating func appendInterpolation(capitalizing value: some Displayable) {
    appendInterpolation(value.displayText.map { $0.prefix(1).uppercased() + $0.dropFirst() })
  }
}
