import Foundation

extension Loader {
  /// A file on a server. Nothing is sent until you ask for its bytes.
  public struct Download: Sendable {
    private enum Origin {
      case server(Loader, any RequestConvertible)
      case fake(@Sendable () async throws -> Data)
    }

    private let origin: Origin

    fileprivate init(_ request: any RequestConvertible, by loader: Loader) {
      origin = .server(loader, request)
    }

    /// Creates a file whose bytes a closure gives, for a test or a preview.
    public init(contents: @escaping @Sendable () async throws -> Data) {
      origin = .fake(contents)
    }

    /// The bytes, in memory, by way of the cache. `maximumBodySize` limits them.
    public func data() async throws -> Data {
      switch origin {
      case .server(let loader, let request): try await loader.data(from: request)
      case .fake(let contents): try await contents()
      }
    }

    /// Writes the bytes to a file as they arrive, whatever their number. The file appears, or
    /// replaces an earlier one, only when it is whole.
    public func save(to destination: URL) async throws {
      do {
        guard destination.isFileURL else {
          throw LoadFailure.invalidRequest("its destination is no file URL")
        }
        let file = try ScratchFile(in: destination.deletingLastPathComponent(), permissions: 0o666)
        defer { file.discard() }
        switch origin {
        case .server(let loader, let request):
          _ = try await Load(request, by: loader, for: .file(file)).run { _, _ in ((), Report()) }
        case .fake(let contents):
          try file.append(await contents())
        }
        try file.move(to: destination)
      } catch let failure as LoadFailure {
        throw LoadError(failure)
      }
    }

    /// The request with its credentials and cookies, for a player or an image loader.
    public func request() async throws -> URLRequest {
      switch origin {
      case .server(let loader, let request):
        return try await Load(request, by: loader, for: .bytes).authorizedRequest()
      case .fake(let contents):
        let address = "data:;base64," + (try await contents()).base64EncodedString()
        guard let url = URL(string: address) else { throw LoadError(.invalidURL) }
        return URLRequest(url: url)
      }
    }
  }

  /// A file to load into memory, to save, or to hand to a player. Nothing is sent yet.
  public func download(from request: some RequestConvertible) -> Download {
    Download(request, by: self)
  }

  /// Loads a body as it is.
  public func data(from request: some RequestConvertible) async throws -> Data {
    try await loadWhole(request, for: .bytes, \.body)
  }

  /// Loads a body as text: in the charset that it declares, or else in UTF-8.
  public func text(from request: some RequestConvertible) async throws -> String {
    try await loadWhole(request, for: .text) { reply in
      guard let text = reply.text else { throw LoadFailure.notText(reply) }
      return text
    }
  }

  private func loadWhole<Value>(
    _ request: some RequestConvertible, for delivery: Delivery, _ read: (Reply) throws -> Value
  ) async throws -> Value {
    let load = try Load(request, by: self, for: delivery)
    let response = try await load.run { reply, _ in
      if load.request.isSurprised(byJSON: reply), let refusal = load.call?.refusal(in: reply) {
        throw refusal
      }
      return (try read(reply), Report())
    }
    return response.value
  }
}

extension Request {
  /// Whether JSON came where something else was asked for. A file that is JSON may say anything.
  fileprivate func isSurprised(byJSON reply: Loader.Reply) -> Bool {
    let accepted = headers["accept"]?.lowercased() ?? "*/*"
    let type = reply.headers["content-type"]?.lowercased() ?? ""
    return type.contains("json") && !accepted.contains("json")
      && !accepted.contains("*/*") && !accepted.contains("octet-stream")
  }
}
