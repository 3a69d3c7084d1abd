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
    words: "self init inout let var hashValue wireKeys Self Type Protocol Any")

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

  /// SwiftUI's names, which no model needs, so that a nested type may have one.
  static let viewTypes = Set(
    words: """
      Alert Alignment Anchor Angle Animation App Axis Binding Body Button Canvas Capsule Circle Color \
      Configuration Content Divider Edge Ellipse Environment Font Form Gradient Grid Group Image Label \
      Layout Link List Material Menu Namespace Path Picker Preview Rectangle Scene Section Settings \
      Shape Slider Spacer State Tab Table Text Toggle Transaction View Window
      """)

  /// Names that inference avoids, because they would hide a type that apps use all the time.
  package static let wellKnownTypes = Set(
    words: """
      Actor AsyncRecords Bundle Calendar Character Class Clock CodingKey CodingKeys Collection Data \
      DecantDecoder DecantError Decoded DecodingDefaults Duration Error Finding Float JSONDecoder \
      JSONEncoder JSONPath KeyMatching LoadError Loader Locale LossLimit Measurement Mirror Never \
      Notification Observable Operation Predicate Process Progress Range RecordLayout Records Report \
      RequestConvertible Resource ResourceState Result Scanner Selector Set Stream Task Thread \
      TimeZone Timer Tolerance UUID Unit FieldChange PagedResource PagedSequence Observation
      """
  ).union(forbiddenTypes).union(viewTypes)
}

extension Set<String> {
  /// The words of a text, which keeps long word lists compact.
  package init(words: String) {
    self.init(words.split(separator: " ").map(String.init))
  }
}
