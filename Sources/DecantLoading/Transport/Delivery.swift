import Foundation

/// Takes the body of a successful reply as it arrives, in place of memory.
protocol BodySink: Sendable {
  /// Whether the request may be sent again after a fault.
  var canStartOver: Bool { get }

  func begin(_ head: Loader.Reply, answering request: Request) throws(LoadFailure)
  func append(_ chunk: Data) throws(LoadFailure)
}

/// What a load makes of its reply.
enum Delivery: Sendable {
  case json, text, bytes
  case file(any BodySink)
  case stream(any BodySink)

  var sink: (any BodySink)? {
    switch self {
    case .json, .text, .bytes: nil
    case .file(let sink), .stream(let sink): sink
    }
  }

  /// Whether a healthy reply may take any time.
  var isLengthy: Bool {
    switch self {
    case .json, .text: false
    case .bytes, .file, .stream: true
    }
  }

  var isStream: Bool {
    if case .stream = self { true } else { false }
  }

  /// What a request has unless it, or its loader, says otherwise.
  func defaultHeaders(for call: Loader.Call?) -> Loader.Headers {
    switch self {
    case .json where call?.body?.isGraphQL == true:
      ["Accept": "application/json, application/graphql-response+json"]
    case .json: [:]
    case .text: ["Accept": "text/*, */*;q=0.8"]
    case .bytes: ["Accept": "*/*"]
    // URLSession on Linux does not notice that a compressed body was cut off.
    case .file: ["Accept": "*/*", "Accept-Encoding": "identity"]
    case .stream: ["Accept": "text/event-stream, application/x-ndjson, */*;q=0.8"]
    }
  }
}

/// How long a transfer may go without progress.
struct Timeouts: Hashable, Sendable {
  /// Servers that hold a stream open send a comment far more often than this.
  private static let silenceOfStream: TimeInterval = 300

  let beforeHead: TimeInterval
  let afterHead: TimeInterval

  init(for request: Request, _ configuration: Loader.Configuration) {
    let usual = configuration.timeout.schedulable
    // The end of an upload drains unseen from the system's buffers, and a server may think long
    // before it starts a stream.
    let patient = max(usual, configuration.totalTimeout.schedulable)
    let isStream = request.delivery.isStream
    let own = request.timeout?.schedulable
    beforeHead = own ?? (isStream || request.isUpload ? patient : usual)
    afterHead = own ?? (isStream ? max(patient, Self.silenceOfStream) : usual)
  }
}
