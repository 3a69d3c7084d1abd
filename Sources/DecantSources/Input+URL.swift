import DecantLoading
import DecantSchema
import Foundation

extension Input {
  /// The loader for a command's URLs.
  static func loader(headers: Loader.Headers) -> Loader {
    Loader {
      $0.headers = headers
      // A run sees what the server says now, and leaves nothing behind.
      $0.cache = nil
      $0.cookieStorage = URLSessionConfiguration.ephemeral.httpCookieStorage
      // Nobody is watching a spinner, and an export can be large.
      ($0.timeout, $0.totalTimeout, $0.maximumBodySize) = (30, 600, 1 << 30)
    }
  }

  init(address: String, loader: Loader) async throws {
    let response = try await loader.loadBody(from: address)
    // The address as given names the data better than wherever it was redirected to.
    let url = try address.makeRequest().url ?? response.url
    let type = response.headers["Content-Type"]?.lowercased() ?? ""
    self.init(
      label: Redaction.address(address), contents: .bytes(response.value),
      stem: url.deletingPathExtension().lastPathComponent,
      folder: url.pathComponents.dropLast().last,
      isNamedAsLines: Self.lineExtensions.contains {
        $0 == url.pathExtension.lowercased() || type.contains($0)
      })
    self.address = url
  }

  /// The headers that the user wrote as `Name: value`.
  package static func headers(_ texts: [String]) throws -> Loader.Headers {
    try Loader.Headers(texts.map(field))
  }

  private static func field(_ text: String) throws -> (key: String, value: String) {
    let name = text.prefix { $0 != ":" }
    let value = text[name.endIndex...].dropFirst().trimmingCharacters(in: .whitespacesAndNewlines)
    // The text is not shown, as it is probably a credential.
    guard !value.isEmpty else {
      throw Failure(
        .wrongCall, "--header needs a name, a colon and a value",
        remedy: "Put them in quotes: --header \"Authorization: Bearer TOKEN\".")
    }
    return (String(name), value)
  }
}
