/// `Copied/PlainHelpers.swift`, taken apart so that a set of models gets only the parts that it uses.
///
/// The file says how its parts are marked.
struct HelperFile {
  private struct Part {
    var name: String
    var calls: [String]
    /// The first line of the extension that it is a member of.
    var owner: String?
    var lines: [String] = []

    var isDocumented: Bool { lines[0].drop { $0 == " " }.hasPrefix("///") }
  }

  static let shared = HelperFile(CopiedFiles.texts["PlainHelpers.swift", default: ""])

  private var parts: [Part] = []

  /// The names of the parts that are declared at the top level, and so could clash with a model's.
  var globalNames: [String] { parts.filter { $0.owner == nil }.map(\.name) }

  private init(_ text: String) {
    var owner: String?
    for line in text.split(separator: "\n").map(String.init) {
      let code = line.drop { $0 == " " }
      if line.hasPrefix("extension ") {
        owner = line
      } else if line == "}", owner != nil {
        owner = nil
      } else if code.hasPrefix("// MARK: ") {
        let names = code.trimmingPrefix("// MARK: ").split(separator: ", ").map(String.init)
        parts.append(Part(name: names[0], calls: Array(names.dropFirst()), owner: owner))
      } else if let last = parts.indices.last, !(code.hasPrefix("// ") && parts[last].lines.isEmpty)
      {
        parts[last].lines.append(line)
      }
    }
  }

  /// Writes these parts and all that they call, in the file's order.
  func write(_ names: Set<String>, renaming: [String: String], to writer: inout SourceWriter) {
    var (wanted, count) = (names, 0)
    while wanted.count > count {
      count = wanted.count
      wanted.formUnion(parts.filter { wanted.contains($0.name) }.flatMap(\.calls))
    }
    var previous: Part?
    for part in parts where wanted.contains(part.name) {
      let isNewOwner = previous?.owner != part.owner
      if isNewOwner, previous?.owner != nil { writer.line("}") }
      if part.isDocumented || previous?.isDocumented != false { writer.blankLine() }
      if isNewOwner, let owner = part.owner { writer.copied(owner, renaming: renaming) }
      for line in part.lines { writer.copied(line, renaming: renaming) }
      previous = part
    }
    if previous?.owner != nil { writer.line("}") }
  }
}

extension SourceWriter {
  /// A line of a file that the models take with them. Its comments keep their words.
  mutating func copied(_ code: String, renaming: [String: String]) {
    guard !code.isEmpty else { return blankLine() }
    line(code.drop { $0 == " " }.hasPrefix("//") ? code : code.replacingWords(renaming))
  }
}
