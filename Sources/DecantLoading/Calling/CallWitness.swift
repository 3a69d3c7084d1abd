import Foundation

/// Learns which call, if any, a request was made from.
///
/// A `URLRequest` cannot say how its reply is to be read, and a type of the user's may stand between
/// a call and the loader. So the loader has a witness present while it asks for the request.
package final class CallWitness: Sendable {
  @TaskLocal static var current: CallWitness?

  /// Whether the server has asked for the document of a persisted query.
  let wantsDocument: Bool

  private let seen = Locked<(call: Loader.Call?, pieces: [BodyPiece])>((nil, []))

  package init(wantsDocument: Bool = false) {
    self.wantsDocument = wantsDocument
  }

  package var call: Loader.Call? { seen.withLock { $0.call } }

  /// The call's body, if it was left out of the request because some of it is on disk.
  var pieces: [BodyPiece] { seen.withLock { $0.pieces } }

  package func request(from source: some RequestConvertible) throws -> URLRequest {
    try Self.$current.withValue(self) { try source.makeRequest() }
  }

  func note(_ call: Loader.Call, pieces: [BodyPiece] = []) {
    seen.withLock { $0 = (call, pieces) }
  }
}
