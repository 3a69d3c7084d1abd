import Foundation

/// A `JSONDecoder` that is faster, forgives messy data, and tells what it forgave.
///
/// Whenever `JSONDecoder` decodes a model, this decoder returns the same value. Where it would
/// fail, this one makes the repairs that ``tolerance`` allows:
///
/// ```swift
/// let decoded = try DecantDecoder().decodeWithReport([Forum].self, from: data)
/// print(decoded.report)
/// ```
///
/// To find out whether a model catches an error itself, the decoder may run its `init(from:)` more
/// than once, except under ``Tolerance/strict``. One instance can serve many threads.
///
/// A subclass may override what it could in `JSONDecoder`. The methods that only this class has do
/// not go through such an override, so that it can call them.
open class DecantDecoder: JSONDecoder, @unchecked Sendable {
  private let lock = NSLock()
  @exclusivity(unchecked) private var stored = Settings()

  public override init() { super.init() }

  /// How much is forgiven. The default is ``Tolerance/repair``.
  public var tolerance: Tolerance {
    get { lock.withLock { stored.tolerance } }
    set { lock.withLock { stored.tolerance = newValue } }
  }

  /// How a property finds its key. The default is ``KeyMatching/exact``.
  public var keyMatching: KeyMatching {
    get { lock.withLock { stored.keyMatching } }
    set { lock.withLock { stored.keyMatching = newValue } }
  }

  /// The zone of dates that are written without one. The default is UTC, never the device's.
  ///
  /// Generated models remember it, and write such dates back in the same zone.
  public var timeZone: TimeZone {
    get { lock.withLock { stored.timeZone } ?? .gmt }
    set { lock.withLock { stored.timeZone = newValue } }
  }

  /// How much ``Tolerance/salvage`` may drop. The default is ``LossLimit/wholeCollection``.
  public var lossLimit: LossLimit {
    get { lock.withLock { stored.lossLimit } }
    set { lock.withLock { stored.lossLimit = newValue } }
  }

  /// Whether messages and excerpts leave out the data's values and dictionary keys, for logs.
  public var redactsValues: Bool {
    get { lock.withLock { stored.redactsValues } }
    set { lock.withLock { stored.redactsValues = newValue } }
  }

  /// Whether the report has a hint for each key with a value that no property reads.
  ///
  /// It shows a property that was left out of `CodingKeys`, and what an API has added.
  public var reportsUnreadKeys: Bool {
    get { lock.withLock { stored.reportsUnreadKeys } }
    set { lock.withLock { stored.reportsUnreadKeys = newValue } }
  }

  /// Receives each finding at the end of a call, on the calling thread.
  ///
  /// It is for code that only calls `decode`, such as a networking library.
  public var onFinding: (@Sendable (Finding) -> Void)? {
    get { lock.withLock { stored.onFinding } }
    set { lock.withLock { stored.onFinding = newValue } }
  }

  var settings: Settings {
    var settings = lock.withLock { stored }
    settings.allowsJSON5 = allowsJSON5
    settings.assumesTopLevelDictionary = assumesTopLevelDictionary
    return settings
  }

  /// Decodes a value, and throws `DecodingError` as `JSONDecoder` does.
  open override func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    try decode(type, from: data, at: "")
  }

  /// Decodes the value at a path such as `"data.items"`, so that an envelope needs no type.
  ///
  /// A path has the document's own keys. Write `rows[0]` for an element, and `["a.b"]` for a key
  /// that holds a period.
  public func decode<Value: Decodable>(_ type: Value.Type, from data: Data, at path: String) throws
    -> Value
  {
    try DecodingFailure.asDecodingError {
      if Swift.type(of: self) != DecantDecoder.self, let reply = Reply.current {
        return try Reply.$current.withValue(nil) {
          try reply.call.decode(type, from: data, at: path, decoder: self, report: &reply.report)
        }
      }
      var report = Report()
      return try DecodingCall(settings: settings, wantsReport: false)
        .decode(type, from: data, at: path, decoder: self, report: &report)
    }
  }

  /// Decodes a value from text, or from the part of it at a path.
  public func decode<Value: Decodable>(_ type: Value.Type, from text: String, at path: String = "")
    throws -> Value
  {
    try decode(type, from: Data(text.utf8), at: path)
  }

  /// Decodes a value, and reports what was repaired, lost or doubtful.
  ///
  /// - Parameters:
  ///   - type: The type to decode.
  ///   - data: The document.
  ///   - path: Where the value stands in it, such as `"data.items"`. The default is the root.
  ///   - sourceName: The name of the file, for messages.
  /// - Returns: The value and the report.
  /// - Throws: ``DecantError``, whose report lists every fault that could be reached.
  public func decodeWithReport<Value: Decodable>(
    _ type: Value.Type, from data: Data, at path: String = "", sourceName: String? = nil
  ) throws -> Decoded<Value> {
    let call = DecodingCall(settings: settings, wantsReport: true, sourceName: sourceName)
    return try decode(type, from: data, at: path, by: call)
  }

  /// Decodes a server's reply. Without `wantsReport`, the report tells only of an error reply.
  package func decodeReply<Value: Decodable>(
    _ type: Value.Type, from data: Data, at path: String, sourceName: String?, wantsReport: Bool
  ) throws -> Decoded<Value> {
    var settings = settings
    settings.spotsErrorReplies = true
    let call = DecodingCall(settings: settings, wantsReport: wantsReport, sourceName: sourceName)
    guard Swift.type(of: self) != DecantDecoder.self, path.isEmpty else {
      return try decode(type, from: data, at: path, by: call)
    }
    // A subclass may have overridden `decode`, whose signature has no room for the call.
    let reply = Reply(call: call)
    let value = try Reply.$current.withValue(reply) { try decode(type, from: data) }
    return Decoded(value: value, report: reply.report)
  }

  /// It is used by one call on one thread.
  private final class Reply: @unchecked Sendable {
    @TaskLocal static var current: Reply?

    let call: DecodingCall
    var report = Report()

    init(call: DecodingCall) { self.call = call }
  }

  private func decode<Value: Decodable>(
    _ type: Value.Type, from data: Data, at path: String, by call: DecodingCall
  ) throws -> Decoded<Value> {
    var report = Report()
    let value = try DecodingFailure.asDecantError {
      try call.decode(type, from: data, at: path, decoder: self, report: &report)
    }
    return Decoded(value: value, report: report)
  }

  open override func decode<Value: DecodableWithConfiguration>(
    _ type: Value.Type, from data: Data, configuration: Value.DecodingConfiguration
  ) throws -> Value {
    try DecodingFailure.asDecodingError {
      try DecodingCall(settings: settings, wantsReport: false)
        .decode(type, from: data, configuration: configuration, decoder: self)
    }
  }

  open override func decode<Value, Provider>(
    _ type: Value.Type, from data: Data, configuration: Provider.Type
  ) throws -> Value
  where
    Value: DecodableWithConfiguration, Provider: DecodingConfigurationProviding,
    Value.DecodingConfiguration == Provider.DecodingConfiguration
  {
    try decode(type, from: data, configuration: Provider.decodingConfiguration)
  }

  /// Reads a document with a reader, as generated code does. It throws ``DecantError``.
  ///
  /// For a deeply nested document, `body` starts again on a larger stack.
  package func read<Value>(
    from data: Data, sourceName: String? = nil, _ body: (inout Wire.Reader) throws -> Value
  ) throws -> Decoded<Value> {
    let call = DecodingCall(settings: settings, wantsReport: true, sourceName: sourceName)
    return try DecodingFailure.asDecantError {
      try call.withSource(data) { try call.read($0, body) }
    }
  }
}
