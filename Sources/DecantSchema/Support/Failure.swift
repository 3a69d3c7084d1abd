import DecantJSON
import Foundation

/// Why the tool stops, in words that are safe to print.
package struct Failure: Error {
  package enum Kind: Sendable {
    /// The data is bad, or does not fit.
    case badData
    /// The call is wrong, or an input cannot be read.
    case wrongCall
  }

  package let kind: Kind
  package let text: String

  package init(_ kind: Kind, _ message: String, remedy: String? = nil) {
    self.kind = kind
    text = "error: \(message.terminalSafe)" + (remedy.map { "\n  \($0.terminalSafe)" } ?? "")
  }

  package init(_ kind: Kind, diagnostic: String) { (self.kind, text) = (kind, diagnostic) }

  package static func unknown(
    _ kind: String, _ word: String, among known: [String], otherwise: String
  )
    -> Failure
  {
    let nearest =
      Spelling.nearest(to: word, in: known) ?? known.first { word.count > 3 && $0.hasPrefix(word) }
    return Failure(
      .wrongCall, "there is no \(kind) \"\(word)\"",
      remedy: nearest.map { "Did you mean \($0)?" } ?? otherwise)
  }

  /// A failed system call, with the system's own words for the cause.
  package static func system(_ action: String, _ path: String, number: Int32 = errno) -> Failure {
    Failure(
      .wrongCall, "cannot \(action) \(path): \(String(cString: strerror(number)).lowercased())")
  }
}
