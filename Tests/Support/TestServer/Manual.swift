import Foundation

/// The manual's Swift examples, each of which some test must compile.
public enum Manual {
  /// The examples of a page that a file of tests does not have, whatever their spacing.
  public static func examples(of page: String, missingFrom file: String) throws -> [String] {
    let article = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appending(path: "../../../Sources/DecantJSON/Documentation.docc/\(page).md")
    let source = try String(contentsOfFile: file, encoding: .utf8).filter { !$0.isWhitespace }
    let examples = try String(contentsOf: article, encoding: .utf8)
      .components(separatedBy: "```swift").dropFirst().map { String($0.prefix { $0 != "`" }) }
    return examples.isEmpty
      ? ["\(page) has no example"]
      : examples.filter { !source.contains($0.filter { !$0.isWhitespace }) }
  }
}
