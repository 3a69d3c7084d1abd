import DecantLoading
import DecantSchema
import Foundation

enum ExitCode: Int32 {
  case done = 0
  /// The data is bad, or does not fit.
  case badData = 1
  /// The call is wrong, or an input cannot be read.
  case wrongCall = 2
}

/// Why the tool stops, in words that are safe to print.
struct Failure: Error {
  let code: ExitCode
  let text: String

  init(_ code: ExitCode, _ message: String, remedy: String? = nil) {
    self.code = code
    text = "error: \(message.terminalSafe)" + (remedy.map { "\n  \($0.terminalSafe)" } ?? "")
  }

  init(_ code: ExitCode, diagnostic: String) { (self.code, text) = (code, diagnostic) }

  init(_ error: any Error) {
    switch error {
    case let failure as Failure: self = failure
    case let error as DecantError: self.init(.badData, diagnostic: error.diagnostic)
    case let error as LoadError: self.init(.wrongCall, error.description)
    case let error as SchemaError: self.init(.wrongCall, diagnostic: error.description)
    case let error as Inference.TooManyTypes:
      self.init(
        .badData,
        "the samples hold \(error.count) kinds of object, and the limit is \(Inference.TooManyTypes.limit)",
        remedy:
          "Give a part of them, or declare the objects whose keys are data as dictionaries in a schema file."
      )
    default: self.init(.wrongCall, error.localizedDescription)
    }
  }

  static func unknown(_ kind: String, _ word: String, among known: [String], otherwise: String)
    -> Failure
  {
    let nearest =
      Spelling.nearest(to: word, in: known) ?? known.first { word.count > 3 && $0.hasPrefix(word) }
    return Failure(
      .wrongCall, "there is no \(kind) \"\(word)\"",
      remedy: nearest.map { "Did you mean \($0)?" } ?? otherwise)
  }

  /// A failed system call, with the system's own words for the cause.
  static func system(_ action: String, _ path: String, number: Int32 = errno) -> Failure {
    Failure(
      .wrongCall, "cannot \(action) \(path): \(String(cString: strerror(number)).lowercased())")
  }
}
