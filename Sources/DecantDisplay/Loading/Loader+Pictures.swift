import Foundation

extension Loader {
  /// Loads a file that the data names, such as a picture.
  ///
  /// Data can name any host. So the loader's `headers` and `adjustRequest` go along only to the
  /// origin of `home`, and so do its credentials if it makes a ``Call``.
  public func data(at url: URL, namedBy home: any RequestConvertible) async throws -> Data {
    guard !url.isFileURL else { return try await data(from: url) }
    var call = Call("GET", "", at: url)
    let witness = CallWitness()
    // A home that is no address trusts nobody, whereas none at all would trust everybody.
    call.homeURL = (try? witness.request(from: home).url) ?? URL(fileURLWithPath: "/")
    if let own = witness.call, configuration.trusts(url, from: call.homeURL) {
      call.credentials = own.credentials
    }
    return try await data(from: call)
  }
}
