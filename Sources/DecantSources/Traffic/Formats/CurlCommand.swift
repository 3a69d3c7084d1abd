import DecantSchema
import Foundation

/// A command that "Copy as cURL" gives. It is read, and never run.
///
/// No message quotes it, since it nearly always holds a credential.
package struct CurlCommand {
  private static let longNames: [Character: String] = [
    "A": "user-agent", "F": "form", "G": "get", "g": "globoff", "H": "header", "I": "head",
    "K": "config",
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
  /// The options without a value. Those that are not named below change nothing in a request.
  private static let flags = Set(
    words: """
      # 0 4 6 J L N O S f i k q s v basic compressed fail fail-with-body get globoff head http1.0 \
      http1.1 http2 http3 include insecure ipv4 ipv6 location location-trusted no-buffer \
      no-progress-meter path-as-is progress-bar remote-header-name remote-name show-error silent \
      tlsv1.2 tlsv1.3 verbose
      """)

  private var entry = Entry(method: "", address: "")
  private var data: [String] = []
  private var query: [String] = []
  private var sendsDataAsQuery = false
  private var expandsAddress = true
  private var usualMethod = "GET"
  private var usualType = Entry.formType

  /// Whether text starts like such a command, perhaps after a prompt or a script's comments.
  static func starts(_ text: String) -> Bool {
    let names = #"curl(\.exe)?\s|Invoke-(WebRequest|RestMethod)\s|\$session = New-Object"#
    let start = #"^(\s|\x{FEFF}|#[^\n]*\n)*(\$ +)?(\#(names))"#
    return text.range(of: start, options: .regularExpression) != nil
  }

  /// The request of each curl command in the text.
  package static func entries(in text: String) throws -> [Entry] {
    let powerShell = #"(?m) `\s*$|^\s*Invoke-(WebRequest|RestMethod)\s"#
    guard text.range(of: powerShell, options: .regularExpression) == nil else {
      throw Failure(
        .wrongCall, "the command is written for PowerShell, which Decant does not read",
        remedy: "Choose Copy as cURL (bash), (POSIX) or (cmd) in the browser.")
    }
    return try ShellWords.commands(in: text).compactMap { command in
      let words = command.words.drop { $0 == "$" }
      guard words.first == "curl" || words.first == "curl.exe" else { return nil }
      var entry = try CurlCommand(words.dropFirst()).finished()
      if command.needsShell {
        entry.obstacle = Failure(
          .wrongCall, "the curl command has a variable or a command for the shell to fill in",
          remedy: "Write its value in its place.")
      }
      return entry
    }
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
    case "url":
      guard entry.address.isEmpty else {
        throw Failure(
          .wrongCall, "the curl command has a word that is neither its URL nor an option's value",
          remedy: "Give one URL, and put each value in quotes.")
      }
      entry.address = value
    case "globoff": expandsAddress = false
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
    case "form", "form-string":
      let field = value.prefix { $0 != "=" }
      let text = value.dropFirst(field.count + 1)
      let isFile = name == "form" && text.hasPrefix("@")
      let isQuoted =
        name == "form" && text.count > 1 && text.hasPrefix("\"") && text.hasSuffix("\"")
      let plain = isQuoted ? text.dropFirst().dropLast() : text
      entry.parts.append(.init(name: String(field), text: isFile ? nil : String(plain)))
      usualMethod = "POST"
      usualType = Entry.multipartType
    case "upload-file": (usualMethod, usualType) = ("PUT", "application/octet-stream")
    case "aws-sigv4", "cert", "connect-to", "resolve", "unix-socket":
      entry.obstacle = Failure(
        .wrongCall, "the curl command uses --\(name), which Decant cannot do",
        remedy: "Run it yourself, and give Decant its reply.")
    case "config": throw Self.refusal(of: "--config")
    case _ where Self.dataOptions.contains(name):
      guard name == "data-raw" || !value.hasPrefix("@") else { throw Self.refusal(of: "@FILE") }
      add(
        name == "data-urlencode" ? Self.encoded(value) : value,
        as: name == "json" ? "application/json" : usualType)
    case _ where Self.flags.contains(name) || Self.valueOptions.contains(name): break
    default:
      // What follows an equals sign may be a credential.
      let option = (name.count == 1 ? "-" : "--") + String(name.prefix { $0 != "=" }).clipped()
      throw Failure(
        .wrongCall, "the curl command has the option \(option), which Decant does not know",
        remedy: "Remove it, or run the command yourself and give Decant its reply.")
    }
  }

  private mutating func add(_ part: String, as type: String) {
    data.append(part)
    (usualMethod, usualType) = ("POST", type)
  }

  private static func encoded(_ field: String) -> String {
    guard let equals = field.firstIndex(of: "=") else { return Entry.escaping(field) }
    return String(field[...equals].drop { $0 == "=" })
      + Entry.escaping(String(field[equals...].dropFirst()))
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
    if expandsAddress { entry.address = entry.address.replacing(/\\([\[\]{}])/) { $0.1 } }
    if entry.method.isEmpty {
      entry.method = sendsDataAsQuery && usualMethod == "POST" ? "GET" : usualMethod
    }
    for item in query + (sendsDataAsQuery ? data : []) {
      entry.address += (entry.address.contains("?") ? "&" : "?") + item
    }
    guard !sendsDataAsQuery, !["GET", "HEAD"].contains(usualMethod) else { return entry }
    if entry.method == "GET" {
      entry.obstacle = Failure(
        .wrongCall, "the curl command sends a body with a GET, which URLSession refuses to do",
        remedy: "Add --get to send the data as a query, or use -X POST if the server takes that.")
    }
    if !data.isEmpty { entry.body = data.joined(separator: "&") }
    if entry.headers[header: "content-type"] == nil {
      entry.headers.append(("Content-Type", usualType))
    }
    return entry
  }
}
