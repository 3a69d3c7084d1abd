import DecantLoading
import DecantSchema
import Foundation

/// One file or stream of JSON.
///
/// Whatever the user names, an ``Operand``, becomes inputs: a folder gives one for each file, a URL
/// is loaded, and a pipe is read to its end so that it can be read again. An input holds no values.
/// Each use makes a pass over its bytes, and ``structure()`` says whether that pass takes them whole,
/// a line at a time or an element at a time. A ``Dataset`` adds the document that each input is.
package struct Input: Sendable {
  enum Contents {
    case file(path: String)
    case bytes(Data)
    /// A nameless temporary file that holds what came through a pipe, so that it can be read twice.
    case spooled(FileHandle)
  }

  static let lineExtensions = ["jsonl", "ndjson"]
  private static let extensions = ["json", "json5", "geojson"] + lineExtensions

  /// What messages call it.
  package var label: String
  var contents: Contents
  /// The file's name without its extension, and its folder's, for naming a document.
  package var stem = ""
  package var folder: String?
  /// The document that the user said it is.
  package var documentName: String?
  /// Whether its name says that it is JSON Lines. Its contents may say so too.
  var isNamedAsLines = false
  /// The URL as it was given. It may hold secrets, which the label does not.
  package var address: URL?
  /// The zone of its times that are written without one, if that is not UTC.
  package var timeZone: TimeZone?

  /// Whether a message about it may quote none of it.
  package var hidesValues = false
  /// Is told how far a pass over the input has got, and nil at its end.
  package var progress: @Sendable (_ percent: Int?) -> Void = { _ in }

  /// Nil unless it is a file.
  package var path: String? { if case .file(let path) = contents { path } else { nil } }

  /// The inputs that operands name. Folders are opened, in the order of their names.
  ///
  /// - Parameter takesArchives: Whether a folder's HAR files count even if it has other JSON.
  package static func all(
    _ operands: [Operand], headers: Loader.Headers = [:], takesArchives: Bool = false
  ) async throws
    -> [Input]
  {
    let loader = operands.contains(where: \.isAddress) ? loader(headers: headers) : nil
    var inputs: [Input] = []
    for operand in operands {
      if let name = operand.documentName, !DocumentName.isValid(name) {
        throw Failure(
          .wrongCall, "\"\(name)\" cannot be the name of a type",
          remedy: "Try \(DocumentName.make(stem: name)).")
      }
      for var input in try await open(operand, loader: loader, takesArchives: takesArchives) {
        input.documentName = operand.documentName
        inputs.append(input)
      }
    }
    return inputs
  }

  /// Every kind of place that an operand can name is told apart here.
  private static func open(_ operand: Operand, loader: Loader?, takesArchives: Bool) async throws
    -> [Input]
  {
    let place = operand.place
    if let loader, operand.isAddress { return [try await Input(address: place, loader: loader)] }
    guard place != "-" else {
      return [Input(label: "stdin", contents: try drain(.standardInput, "standard input"))]
    }
    guard !SchemaFile.isNamed(by: place) else {
      throw Failure(
        .wrongCall, "\(place) is a schema file, and data is needed here",
        remedy:
          "Put it after --schema for `app`, `preview` and `clean`, and after --update for `infer`. `check` and `generate` take it first."
      )
    }
    var status = stat()
    guard stat(place, &status) == 0 else { throw missing(place, number: errno) }
    switch status.st_mode & S_IFMT {
    case S_IFDIR: return try files(in: place, takesArchives: takesArchives)
    case S_IFREG: return [Input(path: place)]
    default: return [Input(label: place, contents: try drain(handle(for: place), place))]
    }
  }

  private static func files(in folder: String, takesArchives: Bool) throws -> [Input] {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw Failure.system("read", folder)
    }
    func files(ending extensions: [String]) -> [String] {
      names.sorted().filter { name in
        !name.hasPrefix(".") && !SchemaFile.isNamed(by: name)
          && extensions.contains(URL(fileURLWithPath: name).pathExtension.lowercased())
      }.map { folder + (folder.hasSuffix("/") ? "" : "/") + $0 }.filter { path in
        var status = stat()
        return stat(path, &status) != 0 || status.st_mode & S_IFMT == S_IFREG
      }
    }
    var paths = files(ending: extensions)
    if takesArchives || paths.isEmpty { paths += files(ending: ["har"]) }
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
  package init(_ data: Data, label: String) { self.init(label: label, contents: .bytes(data)) }

  package init(path: String) {
    let url = URL(fileURLWithPath: path)
    self.init(
      label: path, contents: .file(path: path), stem: url.deletingPathExtension().lastPathComponent,
      folder: url.standardized.deletingLastPathComponent().lastPathComponent,
      isNamedAsLines: Self.lineExtensions.contains(url.pathExtension.lowercased()))
  }
}
