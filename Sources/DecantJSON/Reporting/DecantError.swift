import Foundation

/// Why a document could not be decoded, and where.
///
/// ``DecantDecoder/decodeWithReport(_:from:at:sourceName:)`` throws it. The `DecodingError` from
/// `decode` carries its description.
public struct DecantError: Error, Sendable {
  /// The kind of failure. More kinds may be added.
  public struct Reason: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// There was nothing but white space.
    public static let emptyDocument = Reason(description: "emptyDocument")
    /// An HTML page came instead of JSON.
    public static let html = Reason(description: "html")
    /// The document ends before its value does.
    public static let cutOff = Reason(description: "cutOff")
    /// The document is not JSON, or is past a limit on depth or size.
    public static let syntax = Reason(description: "syntax")
    /// The document is JSON, but does not fit the model.
    public static let mismatch = Reason(description: "mismatch")
    /// Salvaging dropped more than the loss limit allows.
    public static let lossLimit = Reason(description: "lossLimit")
  }

  public let reason: Reason
  /// The name of the file or other source, if the caller gave one.
  public let sourceName: String?
  public let path: JSONPath
  /// The line, from 1.
  public let line: Int
  /// The column, from 1, in Unicode scalars.
  public let column: Int
  /// What was found and what was wanted, in one line.
  public let message: String
  /// What to do about it.
  public let remedy: String?
  /// The line of the document, with a caret under the place.
  ///
  /// It can show neighbouring fields, so no description includes it. It is empty when the decoder
  /// redacts values.
  public let excerpt: String
  /// The error that the model's own code threw, if that was the cause.
  public let underlyingError: (any Error)?
  /// This fault, the others that could be reached, and the findings on the way.
  public internal(set) var report = Report()

  var headline: String {
    "\(sourceName.map { "\($0.terminalSafe):" } ?? "")\(line):\(column): error: \(message)"
  }

  /// The first line, the excerpt and the remedy, as a compiler prints them.
  public var diagnostic: String {
    ([headline] + (excerpt.isEmpty ? [] : [excerpt]) + (remedy.map { ["  \($0)"] } ?? []))
      .joined(separator: "\n")
  }
}

extension DecantError: LocalizedError, CustomStringConvertible {
  /// The first line and the remedy.
  public var description: String { remedy.map { "\(headline)\n  \($0)" } ?? headline }

  public var errorDescription: String? { description }
}
