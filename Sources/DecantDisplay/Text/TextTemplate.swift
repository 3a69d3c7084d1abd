/// Text with values in it, which is nil if any of them is nil or blank.
public struct TextTemplate: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  public private(set) var text: String? = ""

  public init(_ template: TextTemplate) { self = template }
  public init(stringLiteral: String) { text = stringLiteral }
  public init(stringInterpolation: TextTemplate) { self = stringInterpolation }
  public init(literalCapacity: Int, interpolationCount: Int) {}

  public mutating func appendLiteral(_ literal: String) { text?.append(literal) }

  public mutating func appendInterpolation(_ value: some Displayable) {
    if let value = value.displayText { text?.append(value) } else { text = nil }
  }

  public mutating func appendInterpolation(capitalizing value: some Displayable) {
    appendInterpolation(value.displayText.map { $0.prefix(1).uppercased() + $0.dropFirst() })
  }
}
