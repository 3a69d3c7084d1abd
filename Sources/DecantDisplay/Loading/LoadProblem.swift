/// Why there is nothing to show, as far as that matters to the person in front of the app.
public enum LoadProblem: Error, Hashable, Sendable {
  case badAddress
  case noConnection
  /// The server wants a credential, or another one.
  case accessDenied
  case notFound
  /// The app runs on its samples, and they lack this call.
  case notRecorded
  case unreadableData
  case serverError
  /// The server has turned down what it was asked for. The sentence ends with its own words.
  case refused(String)
  case other

  public init(_ error: any Error) {
    guard let error = error as? LoadError else {
      self = error as? Self ?? .other
      return
    }
    self =
      switch (error.reason, error.statusCode ?? 0) {
      case _ where error.isNotRecorded: .notRecorded
      case (.invalidURL, _): .badAddress
      case (.noConnection, _), (.timedOut, _), (.insecureConnection, _): .noConnection
      case (.status, 401), (.status, 403): .accessDenied
      case (.status, 404), (.status, 410), (.missingFile, _): .notFound
      case (.status, 429), (.status, 500...), (.errorReply, _): .serverError
      case (.status, _): .refused(error.localizedDescription)
      case (.invalidJSON, _), (.emptyBody, _): .unreadableData
      default: .other
      }
  }

  /// Whether what was loaded earlier is still the best that is known.
  var isOutage: Bool { self == .noConnection || self == .serverError }
}
