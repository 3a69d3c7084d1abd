import Foundation

extension Loader.Call {
  /// What a caller may change about any call. A generated client's `with` sets them.
  public struct Settings: Sendable {
    /// Further headers. They replace any others of the same names.
    public var headers: Loader.Headers = [:]
    /// How long the call may go without progress, in place of the loader's `timeout`. The loader's
    /// `totalTimeout` is raised to at least this.
    public var timeout: TimeInterval?
    /// How the cache takes part.
    public var cachePolicy = URLRequest.CachePolicy.useProtocolCachePolicy
    /// Gets the status code and the headers of the final response, also of a failure. It runs on
    /// any thread, before the call returns or its stream gives a value.
    public var onResponse: (@Sendable (_ statusCode: Int, _ headers: Loader.Headers) -> Void)?
    /// Follows the sending of a file, bytes or a multipart body, and for any other call the
    /// arrival of the reply. It runs on any thread, and starts again with a retry.
    public var onProgress: (@Sendable (Loader.Progress) -> Void)?

    /// Creates settings that change nothing.
    public init() {}
  }
}

extension Loader {
  /// How far a transfer has come.
  public struct Progress: Hashable, Sendable {
    /// The bytes so far.
    public let completedBytes: Int64
    /// The bytes in all, if that is known.
    public let totalBytes: Int64?

    /// From 0 to 1, if the total is known.
    public var fractionCompleted: Double? {
      totalBytes.map { completedBytes < $0 ? Double(completedBytes) / Double($0) : 1 }
    }
  }
}
