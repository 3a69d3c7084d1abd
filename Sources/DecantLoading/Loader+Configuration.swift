import Foundation

extension Loader {
  /// A loader's settings. Times are in seconds and may be fractions, or `.infinity` for no limit.
  public struct Configuration: Sendable {
    /// Headers for every request that does not set them itself. They go to whichever host you load
    /// from, but do not follow a redirect to another.
    public var headers: Headers = [:]

    /// Further servers of an API to which ``headers``, ``adjustRequest`` and renewal follow a call.
    /// Only their scheme, host and port count. See ``Loader/Call/homeURL``.
    public var trustedServers: [URL] = []

    /// Decodes the bodies. Only a `DecantDecoder` makes reports. Do not change it once it is in use.
    public var decoder: JSONDecoder = DecantDecoder()

    /// Changes a request before each attempt, such as to add a fresh token. An error that it throws
    /// ends the load and reaches the caller as it is.
    public var adjustRequest: (@Sendable (inout URLRequest) async throws -> Void)?

    /// Gets new credentials after a 401, for ``adjustRequest`` to use. It runs once for all the
    /// loads that were refused together, and each is then sent once more. An error that it throws
    /// reaches their callers as it is.
    public var renewCredentials: (@Sendable () async throws -> Void)?

    /// Changes the configuration of the loader's URLSession, once, as the loader is created: for
    /// `waitsForConnectivity`, `protocolClasses` or a proxy. Caching, cookies and timeouts stay the
    /// loader's job, and `httpAdditionalHeaders` count as ``headers``.
    public var configureSession: (@Sendable (URLSessionConfiguration) -> Void)?

    /// Answers URLSession's challenges as its delegate would: to pin a certificate, to show a
    /// client certificate, or to give a password. A redirect can lead to any host, so check the
    /// challenge's. Without a credential, a 401 is the load's response.
    public var answerChallenge:
      (
        @Sendable (URLAuthenticationChallenge) async -> (
          URLSession.AuthChallengeDisposition, URLCredential?
        )
      )?

    /// Replaces the network, for tests and previews. Redirects, cookies, the cache and retries work
    /// on top of it. Throw a `URLError` to play a connection fault.
    public var transport: (@Sendable (URLRequest) async throws -> Reply)?
    /// Whether the transport is a recording, whose lists end with their last recorded page.
    var isReplay = false

    /// How long an attempt may go without progress. A request's `timeoutInterval`, if changed from
    /// its default of 60, takes precedence.
    public var timeout: TimeInterval = 10

    /// How long a load may take in all, with its retries and redirects. Uploads, downloads
    /// and streams have no such limit.
    public var totalTimeout: TimeInterval = 60

    /// How often an idempotent request is sent again after a passing fault.
    public var maximumRetries = 2

    /// The longest wait before the first retry. It doubles with each one, and each wait is
    /// shortened at random by up to half.
    public var retryDelay: TimeInterval = 0.5

    /// The longest wait before any retry. If `Retry-After` asks for more, the load fails at once.
    public var maximumRetryDelay: TimeInterval = 30

    /// How many redirects an attempt follows.
    public var maximumRedirects = 10

    /// The largest body accepted from a server, in bytes after decompression. It does not limit
    /// a file that is saved, and of a stream only each event.
    public var maximumBodySize = 128 << 20

    /// Where responses are kept, or nil for nowhere.
    public var cache: Cache? = .memory()

    /// Whether an expired response stands in when the server cannot be reached or fails.
    /// ``Loader/Response/staleReason`` then holds the failure.
    public var usesStaleOnFailure = false

    /// Where cookies are kept, or nil to neither keep nor send any.
    ///
    /// By default, a cookie that answers a credential is kept apart, in memory, and goes only with
    /// that credential. Once you assign a storage, even `.shared`, it holds all cookies.
    public var cookieStorage: HTTPCookieStorage? = .shared {
      didSet { separatesCookies = false }
    }

    var separatesCookies = true
    var clock = LoaderClock()

    /// Creates the default settings.
    public init() {}

    /// Whether a call that belongs to an API at `home` may take the loader's credentials along.
    package func trusts(_ url: URL?, from home: URL?) -> Bool {
      guard let home, let url else { return true }
      func origin(_ url: URL) -> String? { (try? Address.normalized(url)).map(Address.origin) }
      return ([home] + trustedServers).map(origin).contains(origin(url))
    }
  }
}
