import DecantCodegen

/// A generated file of an app.
struct AppFile {
  let name: String
  var text: String
  /// If it is empty, the file has those that are usual in its module.
  var imports: Set<String> = []

  init(_ name: String, _ body: (inout SourceWriter) -> Void) {
    var writer = SourceWriter()
    body(&writer)
    self.name = name
    text = writer.text
  }

  func placed(in folder: String, importing usual: Set<String>) -> (name: String, text: String) {
    var blocks = [
      (imports.isEmpty ? usual : imports).sorted().map { "import \($0)\n" }.joined(), text,
    ]
    let declaresNonASCII = text.split(separator: "\n").contains { line in
      !line.contains("\"") && !line.contains("//") && !line.allSatisfy(\.isASCII)
    }
    if declaresNonASCII {
      blocks.insert("// swift-format-ignore-file: IdentifiersMustBeASCII\n", at: 0)
    }
    return ("\(folder)/\(name).swift", blocks.joined(separator: "\n"))
  }
}
