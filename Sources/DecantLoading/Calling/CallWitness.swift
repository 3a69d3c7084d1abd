/// Learns which call, if any, a request was made from.
///
/// A `URLRequest` cannot say how its reply is to be read, and a type of the user's may stand between
/// a call and the loader. So the loader has a witness present while it asks for the request.
final class CallWitness: Sendable {
  @TaskLocal static var current: CallWitness?

  private let seen = Locked<Loader.Call?>(nil)

  var call: Loader.Call? { seen.withLock { $0 } }

  func note(_ call: Loader.Call) {
    seen.withLock { $0 = call }
  }
}
