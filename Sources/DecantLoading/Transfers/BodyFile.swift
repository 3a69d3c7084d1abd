import Foundation

/// A stretch of a request's body.
enum BodyPiece: Hashable, Sendable {
  case data(Data)
  case file(URL)

  var isOnDisk: Bool {
    if case .file = self { true } else { false }
  }

  static func joined(_ pieces: [BodyPiece]) throws(LoadFailure) -> Data {
    if pieces.count == 1, case .data(let data) = pieces[0] { return data }
    var whole = Data()
    for piece in pieces {
      switch piece {
      case .data(let data): whole.append(data)
      case .file(let url): whole.append(try LocalFile.contents(of: LocalFile.readable(url)))
      }
    }
    return whole
  }
}

/// A request's body as one file, from which URLSession can send it any number of times.
struct BodyFile: Sendable {
  private static let bufferSize = 1 << 18

  let url: URL
  /// Keeps the file, if it was made for this body.
  private let scratch: ScratchFile?

  /// It is asynchronous so that no file is copied on the caller's actor.
  init(joining pieces: [BodyPiece]) async throws {
    if pieces.count == 1, case .file(let file) = pieces[0] {
      url = try LocalFile.readable(file)
      scratch = nil
      return
    }
    let joined = try ScratchFile(in: FileManager.default.temporaryDirectory, permissions: 0o600)
    for piece in pieces {
      switch piece {
      case .data(let data): try joined.append(data)
      case .file(let file): try await Self.copy(LocalFile.readable(file), to: joined)
      }
    }
    url = joined.url
    scratch = joined
  }

  private static func copy(_ file: URL, to target: ScratchFile) async throws {
    let failure = LoadFailure.unreadableFile(name: file.lastPathComponent, cause: "reading failed")
    guard let stream = InputStream(url: file) else { throw failure }
    stream.open()
    defer { stream.close() }
    var buffer = [UInt8](repeating: 0, count: bufferSize)
    while true {
      try Task.checkCancellation()
      let count = stream.read(&buffer, maxLength: bufferSize)
      guard count >= 0 else { throw failure }
      if count == 0 { return }
      try target.append(Data(bytes: buffer, count: count))
      await Task.yield()
    }
  }
}
