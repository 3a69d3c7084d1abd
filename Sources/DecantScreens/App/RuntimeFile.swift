/// A file that is the same in every app that has it. The originals are in `DecantScreens/Runtime`.
///
/// Each is named after the type that it declares, so an app needs those that its own files name,
/// and those that these name in turn.
struct RuntimeFile {
  let name: String
  /// The folder of its module that an app keeps it in.
  let folder: String
  let text: String

  /// Those of the data module.
  static let data = all.filter { $0.folder != viewsFolder }
  static let views = all.filter { $0.folder == viewsFolder }

  private static let viewsFolder = "Components"
  private static let all = RuntimeFiles.texts.sorted(by: <).map(RuntimeFile.init)

  private init(path: String, text: String) {
    let steps = path.split { "/.".contains($0) }.map(String.init)
    name = steps[1]
    // An app has its assets' folder with what loads, not what presents.
    folder = name == "MediaFolder" ? "Loading" : steps[0]
    self.text = text
  }

  /// These declare no type, and every presenter rests on what they add to others.
  private static let extensions: Set = ["RecordSearch", "String+PlainText"]

  /// The types that it declares for other files.
  var declared: [String] {
    text.split(separator: "\n").filter { $0.first != " " && $0.first != "/" }.compactMap { line in
      let words = line.split { " :<".contains($0) }
      return words.drop { !["class", "enum", "protocol", "struct"].contains($0) }.dropFirst().first
        .map(String.init)
    }
  }

  /// Those of some files that code needs, directly or through each other.
  ///
  /// - Parameter models: Where the code has one of these names, it means the user's type.
  static func needed(
    by code: [String], among files: [RuntimeFile], besides models: Set<String> = []
  ) -> [RuntimeFile] {
    var names = code.reduce(into: extensions) { $0.formUnion($1.identifiers) }.subtracting(models)
    var (needed, rest) = ([RuntimeFile](), files)
    while let index = rest.firstIndex(where: { names.contains($0.name) }) {
      names.formUnion(rest[index].text.identifiers)
      needed.append(rest.remove(at: index))
    }
    return needed
  }

  /// A view's text in an app. The original cannot know what the app's data module is called.
  func text(importing module: String) -> String {
    guard !text.identifiers.isDisjoint(with: Self.data.map(\.name)) else { return text }
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    let imports = lines.prefix { $0.hasPrefix("import ") }
    let sorted = (imports + ["import \(module)"]).sorted()
    return (sorted + lines.dropFirst(imports.count)).joined(separator: "\n")
  }
}

extension String {
  /// The words of Swift code, without those in comments and string literals, where users' text is.
  fileprivate var identifiers: Set<String> {
    var (words, word, previous) = (Set<String>(), [UInt8](), UInt8(0))
    var (isQuoted, isComment, isEscaped) = (false, false, false)
    for byte in utf8 {
      switch Unicode.Scalar(byte) {
      case "\n": (isQuoted, isComment) = (false, false)
      case _ where isEscaped: isEscaped = false
      case "\\": isEscaped = isQuoted
      case "\"": isQuoted.toggle()
      case _ where isQuoted || isComment: break
      case "/": isComment = word.isEmpty && previous == byte
      case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...:
        word.append(byte)
        continue
      default: break
      }
      if !word.isEmpty { words.insert(String(decoding: word, as: UTF8.self)) }
      (word, previous) = ([], byte)
    }
    return words
  }
}
