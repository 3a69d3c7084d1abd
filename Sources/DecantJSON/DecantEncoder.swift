import Foundation

/// A `JSONEncoder` that is faster.
///
/// It writes what `JSONEncoder` writes, with all its strategies and formatting. Without
/// `.sortedKeys`, keys are in the order in which they were encoded. Generated models write themselves
/// straight to its buffer. One instance can serve many threads.
///
/// Where `JSONEncoder` would stop the program, as for a second kind of container at one place, this
/// encoder throws an `EncodingError`.
open class DecantEncoder: JSONEncoder, @unchecked Sendable {
  private let lock = NSLock()
  private var storedTimeZone: TimeZone?

  /// Creates an encoder with the default strategies of `JSONEncoder`.
  public override init() { super.init() }

  /// The zone in which generated models write times that have none.
  ///
  /// If it is nil, a model writes them in the zone that it was read in, or else in UTC.
  public var timeZone: TimeZone? {
    get { lock.withLock { storedTimeZone } }
    set { lock.withLock { storedTimeZone = newValue } }
  }

  /// Returns the JSON of a value, as UTF-8.
  open override func encode<Value: Encodable>(_ value: Value) throws -> Data {
    try EncodingSession.data(for: value, EncodingOptions(of: self)) { try $0.encodeHere(value) }
  }

  /// Returns the JSON of a value that needs a configuration.
  open override func encode<Value: EncodableWithConfiguration>(
    _ value: Value, configuration: Value.EncodingConfiguration
  ) throws -> Data {
    try EncodingSession.data(for: value, EncodingOptions(of: self)) {
      try value.encode(to: $0, configuration: configuration)
    }
  }

  /// Returns the JSON of a value whose configuration a type provides.
  open override func encode<Value, Provider>(_ value: Value, configuration: Provider.Type) throws
    -> Data
  where
    Value: EncodableWithConfiguration, Provider: EncodingConfigurationProviding,
    Value.EncodingConfiguration == Provider.EncodingConfiguration
  {
    try encode(value, configuration: Provider.encodingConfiguration)
  }
}

/// An encoder's settings as they were when a call began.
struct EncodingOptions {
  var formatting: JSONEncoder.OutputFormatting = []
  var date = JSONEncoder.DateEncodingStrategy.deferredToDate
  var data = JSONEncoder.DataEncodingStrategy.base64
  var nonConformingFloat = JSONEncoder.NonConformingFloatEncodingStrategy.throw
  var key = JSONEncoder.KeyEncodingStrategy.useDefaultKeys
  var userInfo: [CodingUserInfoKey: Any] = [:]
  var zone = Wire.Zone()
  /// For a record of a file's array, its position there.
  var elementIndex: Int?
}

extension EncodingOptions {
  init(of encoder: DecantEncoder) {
    self.init(
      formatting: encoder.outputFormatting, date: encoder.dateEncodingStrategy,
      data: encoder.dataEncodingStrategy,
      nonConformingFloat: encoder.nonConformingFloatEncodingStrategy,
      key: encoder.keyEncodingStrategy, userInfo: encoder.userInfo,
      zone: Wire.Zone(encoder.timeZone))
  }
}
