import DecantLoading
import DecantSchema
import Foundation

/// One file or stream of JSON.
struct Input {
  enum Contents {
    case file(path: String)
    case bytes(Data)
    /// A nameless temporary file that holds what came through a pipe, so that it can be read twice.
    case spooled(descriptor: Int32)
  }

  static let lineExtensions = ["jsonl", "ndjson"]
  private static let extensions = ["json", "json5", "geojson"] + lineExtensions

  /// What messages call it.
  var label: String
  var contents: Contents
  /// The file's name without its extension, and its folder's, for naming a document.
  var stem = ""
  var folder: String?
  /// The document that the user said it is.
  var documentName: String?
  /// Whether its name says that it is JSON Lines. Its contents may say so too.
  var isNamedAsLines = false
  /// The URL as it was given. It may hold secrets, which the label does not.
  var address: URL?

  /// The inputs that a command's operands name. Folders are opened, in the order of their names.
  static func all(in arguments: Arguments, skipping count: Int = 0) async throws -> [Input] {
    let operands = arguments.operands.dropFirst(count)
    guard !operands.isEmpty else {
      throw arguments.wrongCall(
        "no input was given; name a file, a folder or a URL, or - for standard input")
    }
    let named = operands.map(split)
    guard named.filter({ $0.place == "-" }).count <= 1 else {
      throw arguments.wrongCall("standard input can be read only once")
    }
    let loader = try loader(for: named.map(\.place), arguments)
    var inputs: [Input] = []
    for (name, place) in named {
      let name = name ?? arguments.value(of: .name)
      if let name, !DocumentName.isValid(name) {
        throw Failure(
          .wrongCall, "\"\(name)\" cannot be the name of a type",
          remedy: "Try \(DocumentName.make(stem: name)).")
      }
      for var input in try await open(place, loader: loader) {
        input.documentName = name
        inputs.append(input)
      }
    }
    return inputs
  }

  /// Every kind of place that an operand can name is told apart here.
  private static func open(_ place: String, loader: Loader?) async throws -> [Input] {
    if let loader, isAddress(place) { return [try await Input(address: place, loader: loader)] }
    guard place != "-" else {
      return [Input(label: "stdin", contents: try drain(STDIN_FILENO, "standard input"))]
    }
    guard !SchemaSource.isSchemaPath(place) else {
      throw Failure(
        .wrongCall, "\(place) is a schema file, and data is needed here",
        remedy:
          "`check` takes the schema first, `infer` after --update, and the rest after --schema.")
    }
    var status = stat()
    guard stat(place, &status) == 0 else { throw missing(place, number: errno) }
    switch status.st_mode & S_IFMT {
    case S_IFDIR: return try files(in: place)
    case S_IFREG: return [Input(path: place)]
    default: return [Input(label: place, contents: try withFile(place) { try drain($0, place) })]
    }
  }

  private static func split(_ operand: String) -> (name: String?, place: String) {
    let name = operand.prefix { $0 != "=" }
    guard name.count < operand.count, Identifier.isValid(name),
      !FileManager.default.fileExists(atPath: operand)
    else { return (nil, operand) }
    return (String(name), String(operand.dropFirst(name.count + 1)))
  }

  private static func files(in folder: String) throws -> [Input] {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw Failure.system("read", folder)
    }
    let paths = names.sorted().filter { name in
      !name.hasPrefix(".") && !SchemaSource.isSchemaPath(name)
        && extensions.contains(URL(fileURLWithPath: name).pathExtension.lowercased())
    }.map { folder + (folder.hasSuffix("/") ? "" : "/") + $0 }.filter { path in
      var status = stat()
      return stat(path, &status) != 0 || status.st_mode & S_IFMT == S_IFREG
    }
    guard !paths.isEmpty else {
      throw Failure(.wrongCall, "the folder \(folder) holds no JSON, JSON5 or JSON Lines file")
    }
    return paths.map(Input.init(path:))
  }

  static func missing(_ path: String, number: Int32) -> Failure {
    let url = URL(fileURLWithPath: path)
    let siblings = try? FileManager.default.contentsOfDirectory(
      atPath: url.deletingLastPathComponent().path)
    guard number == ENOENT,
      let nearest = Spelling.nearest(to: url.lastPathComponent, in: siblings?.sorted() ?? [])
    else { return .system("read", path, number: number) }
    return Failure(
      .wrongCall, "cannot read \(path): no such file or directory",
      remedy: "Did you mean \(nearest)?")
  }
}

extension Input {
  init(path: String) {
    let url = URL(fileURLWithPath: path)
    self.init(
      label: path, contents: .file(path: path), stem: url.deletingPathExtension().lastPathComponent,
      folder: url.standardized.deletingLastPathComponent().lastPathComponent,
      isNamedAsLines: Self.lineExtensions.contains(url.pathExtension.lowercased()))
  }
}
