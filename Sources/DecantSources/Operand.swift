import DecantSchema
import Foundation

/// What the user wrote for an input: a place, or `Name=place`.
package struct Operand: Sendable {
  /// A path, a URL, or `-` for standard input.
  package let place: String
  let documentName: String?

  /// - Parameter name: The document's name, unless the text has one.
  package init(_ text: String, name: String? = nil) {
    let own = text.prefix { $0 != "=" }
    let isNamed =
      own.count < text.count && Identifier.isValid(own)
      && !FileManager.default.fileExists(atPath: text)
    place = isNamed ? String(text.dropFirst(own.count + 1)) : text
    documentName = isNamed ? String(own) : name
  }

  /// Whether it is a pasted command.
  package var isCurl: Bool {
    CurlCommand.starts(place) && !FileManager.default.fileExists(atPath: place)
  }

  /// Whether it is meant as a URL. A mistyped one counts, so that it gets a suggestion and
  /// its query stays out of the message.
  package var isAddress: Bool {
    let start = #"^(?i)([a-z][a-z0-9+.-]*://|https?(:|//)|localhost:\d|([\w-]+\.)+\w+(:\d|[/?]))"#
    guard place.range(of: start, options: .regularExpression) != nil else { return false }
    return !FileManager.default.fileExists(atPath: String(place.prefix { $0 != "/" }))
  }
}
