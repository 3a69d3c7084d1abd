import DecantSchema
import Foundation

/// A command that "Copy as cURL" gives. It is read, and never run.
///
/// No message quotes it, since it nearly always holds a credential.
package struct CurlCommand {
  private static let longNames: [Character: String] = [
    "A": "user-agent", "F": "form", "G": "get", "H": "header", "I": "head", "K": "config",
    "T": "upload-file", "X": "request", "b": "cookie", "d": "data", "e": "referer", "u": "user",
  ]
  private static let dataOptions = Set(
    words: "data data-ascii data-binary data-raw data-urlencode json")
  /// The other options whose next word is their value, and so no address.
  private static let valueOptions = Set(
    words: """
      C D E U c m o r w x y Y z aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout \
      connect-to continue-at cookie cookie-jar dump-header form form-string header interface key \
      limit-rate max-redirs max-time oauth2-bearer output pass proxy proxy-header proxy-user range \
      referer request resolve retry retry-delay unix-socket upload-file url url-query user \
      user-agent write-out
      """)

  private var entry = Entry(method: "", address: "")
  private var data: [String] = []
  private var query: [String] = []
  private var sendsDataAsQuery = false
  private var usualMethod = "GET"
  private var usualType = Entry.formType

  /// Whether text starts like such a command, perhaps after a prompt or a script's comments.
  static func starts(_ text: String) -> Bool {
    let start = #"^(\s|\x{FEFF}|#[^\n]*\n)*(\$ +)?curl(\.exe)?\s"#
    return text.range(of: start, options: .regularExpression) != nil
  }

  /// The request of each curl command in the text.
  package static func entries(in text: String) throws -> [Entry] {
    try ShellWords.commands(in: text).map { $0.drop { $0 == "$" } }
      .filter { $0.first == "curl" || $0.first == "curl.exe" }
      .map { try CurlCommand($0.dropFirst()).finished() }
  }

  private init(_ words: ArraySlice<String>) throws {
    var words = words
    while let word = words.popFirst() {
      if word.hasPrefix("--") {
        let name = String(word.dropFirst(2))
        try apply(name, Self.takesValue(name) ? words.popFirst() : nil)
      } else if word.hasPrefix("-") {
        var letters = word.dropFirst()
        while let letter = letters.popFirst() {
          let name = Self.longNames[letter] ?? String(letter)
          guard Self.takesValue(name) else {
            try apply(name, nil)
            continue
          }
          try apply(name, letters.isEmpty ? words.popFirst() : String(letters))
          break
        }
      } else {
        try apply("url", word)
      }
    }
  }

  private static func takesValue(_ name: String) -> Bool {
    dataOptions.contains(name) || valueOptions.contains(name)
  }

  private mutating func apply(_ name: String, _ given: String?) throws {
    let value = given ?? ""
    switch name {
    case "url": if entry.address.isEmpty || value.contains("://") { entry.address = value }
    case "request": entry.method = value.uppercased()
    case "get": sendsDataAsQuery = true
    case "head": usualMethod = "HEAD"
    case "header":
      let field = value.prefix { $0 != ":" }
      let text = value.dropFirst(field.count + 1).trimmingCharacters(in: .whitespaces)
      if !text.isEmpty { entry.headers.append((String(field), text)) }
    // Without an equals sign it names a file.
    case "cookie": if value.contains("=") { entry.headers.append(("Cookie", value)) }
    case "user-agent", "referer": entry.headers.append((name, value))
    case "user":
      entry.headers.append(("Authorization", "Basic " + Data(value.utf8).base64EncodedString()))
    case "oauth2-bearer": entry.headers.append(("Authorization", "Bearer " + value))
    case "url-query": query.append(Self.encoded(value))
    case "form", "form-string": add("-", as: "multipart/form-data")
    case "upload-file":
      add("-", as: "application/octet-stream")
      usualMethod = "PUT"
    case "config": throw Self.refusal(of: "--config")
    case _ where Self.dataOptions.contains(name):
      guard name == "data-raw" || !value.hasPrefix("@") else { throw Self.refusal(of: "@FILE") }
      add(
        name == "data-urlencode" ? Self.encoded(value) : value,
        as: name == "json" ? "application/json" : usualType)
    default: break
    }
  }

  private mutating func add(_ part: String, as type: String) {
    data.append(part)
    (usualMethod, usualType) = ("POST", type)
  }

  private static func encoded(_ field: String) -> String {
    guard let equals = field.firstIndex(of: "=") else { return Entry.escaping(field) }
    return String(field[...equals]) + Entry.escaping(String(field[equals...].dropFirst()))
  }

  private static func refusal(of part: String) -> Failure {
    Failure(
      .wrongCall, "the curl command uses \(part), and Decant opens no file that a command names",
      remedy: "Put the file's contents into the command.")
  }

  private func finished() throws -> Entry {
    guard !entry.address.isEmpty else { throw Failure(.wrongCall, "the curl command has no URL") }
    var entry = entry
    if !entry.address.contains("://") { entry.address = "http://" + entry.address }
    if entry.method.isEmpty {
      entry.method = sendsDataAsQuery && usualMethod == "POST" ? "GET" : usualMethod
    }
    for item in query + (sendsDataAsQuery ? data : []) {
      entry.address += (entry.address.contains("?") ? "&" : "?") + item
    }
    guard !sendsDataAsQuery, !data.isEmpty else { return entry }
    entry.body = data.joined(separator: "&")
    if entry.headers[header: "content-type"] == nil {
      entry.headers.append(("Content-Type", usualType))
    }
    return entry
  }
}
