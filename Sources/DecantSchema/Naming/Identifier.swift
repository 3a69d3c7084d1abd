/// What Swift accepts as a name, and which names the models must leave alone.
package enum Identifier {
  /// Whether the text can be declared, in backticks if it is a keyword.
  package static func isValid(_ text: some StringProtocol) -> Bool {
    let scalars = text.unicodeScalars
    guard let first = scalars.first, isLetter(first) || first == "_", text != "_" else {
      return false
    }
    return scalars.allSatisfy { isLetter($0) || isTail($0) || $0 == "_" }
  }

  package static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
    // Looking up Unicode's properties is slow, and most keys need none.
    if scalar.isASCII { return ("a"..."z").contains(scalar) || ("A"..."Z").contains(scalar) }
    return switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .otherLetter, .modifierLetter:
      // Swift sets the vertical tilde aside for operators, and fillers cannot be seen.
      scalar != "\u{2E2F}" && !scalar.properties.isDefaultIgnorableCodePoint
    default: false
    }
  }

  /// Digits and combining marks, which may follow a letter.
  static func isTail(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .decimalNumber, .spacingMark: true
    case .nonspacingMark: !scalar.properties.isDefaultIgnorableCodePoint
    default: false
    }
  }

  /// Words that need backticks as a name.
  package static let keywords = Set(
    words: """
      as associatedtype borrowing break case catch class consuming continue default defer deinit \
      do else enum extension fallthrough false fileprivate for func guard if import in init inout \
      internal is let nil operator precedencegroup private protocol public repeat rethrows return \
      self static struct subscript super switch throw throws true try typealias var where while
      """)

  /// Names that no property can have, because Swift or the generated code gives them a meaning.
  static let forbiddenMembers = Set(
    words: "self init inout let var hashValue wireValue wireKeys Self Type Protocol Any")

  /// The same for the cases of an enum.
  static let forbiddenCases = forbiddenMembers.union(["unknown", "rawValue", "description"])

  /// Names that no type can have, because generated code would stop compiling.
  static let forbiddenTypes = Set(
    words: """
      Any AnyObject Array Bool CalendarDay Codable CustomStringConvertible Date Decimal Decodable \
      Decoder DecantJSON Dictionary Double Encodable Encoder Equatable Foundation Hashable Hasher \
      ID Identifiable Int Int64 JSONValue Optional Protocol RawRepresentable RawValue Self Sendable \
      Sequence String Swift Type URL Void Wire
      """
  ).union(keywords)

  /// Names that inference avoids, because they would hide a type that apps use all the time.
  static let wellKnownTypes = Set(
    words: """
      Actor Alert Alignment Anchor Angle Animation App AsyncRecords Axis Binding Body Bundle \
      Button Calendar Canvas Capsule Character Circle Class Clock CodingKey CodingKeys Collection \
      Color Configuration Content Data DecantDecoder DecantError Decoded DecodingDefaults Divider \
      Duration Edge Ellipse Environment Error Finding Float Font Form Gradient Grid Group Image \
      JSONDecoder JSONEncoder JSONPath KeyMatching Label Layout Link List LoadError Loader Locale \
      LossLimit Material Measurement Menu Mirror Namespace Never Notification Observable \
      Operation Path Picker Predicate Preview Process Progress Range RecordLayout Records \
      Rectangle Report RequestConvertible Resource ResourceState Result Scanner Scene Section \
      Selector Set Settings Shape Slider Spacer State Stream Tab Table Task Text Thread TimeZone \
      Timer Toggle Tolerance Transaction UUID Unit View Window
      """
  ).union(forbiddenTypes)
}

extension Set<String> {
  /// The words of a text, which keeps long word lists compact.
  package init(words: String) {
    self.init(words.split(separator: " ").map(String.init))
  }
}
