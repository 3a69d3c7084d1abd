import DecantJSON

/// The keys near the top of a document, read from its start alone, by which its format is known.
struct DocumentOutline {
  private static let headSize = 1 << 20

  private var paths: Set<[String]> = []
  /// Whether it is no JSON at all, but a command.
  let isCurl: Bool

  init(_ input: Input) throws {
    let head = try input.head(Self.headSize)
    isCurl = CurlCommand.starts(String(decoding: head.prefix(4096), as: UTF8.self))
    var paths = paths
    func visit(_ reader: inout Wire.Reader, at path: [String]) throws {
      var keys: [String] = []
      if reader.isAtArray, !path.isEmpty, path.count < 3 {
        // The elements of a list are alike, so the first few tell.
        var count = 0
        _ = try reader.array { reader in
          count += 1
          return count <= 8 ? try visit(&reader, at: path) : try reader.skip()
        }
        return
      }
      reader.forEachKey { key, _ in keys.append(key) }
      paths.formUnion(keys.prefix(64).map { path + [$0] })
      guard !keys.isEmpty, path.count < 2 else { return try reader.skip() }
      var rest = keys[...]
      _ = try reader.dictionary { try visit(&$0, at: path + [rest.popFirst() ?? ""]) }
    }
    _ = try? DecantDecoder().read(from: head) { try visit(&$0, at: []) }
    self.paths = paths
  }

  var topKeys: Set<String> { Set(paths.filter { $0.count == 1 }.joined()) }

  func has(_ path: String...) -> Bool { paths.contains(path) }
}
