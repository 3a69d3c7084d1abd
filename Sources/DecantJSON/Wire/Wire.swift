import Foundation

/// What generated models call. Code that you write yourself needs none of it.
///
/// Whatever a release has generated keeps compiling. Other uses are not supported: a reader relies
/// on being called in the generated order, and the enums here may gain cases.
public enum Wire {
  /// A generated model, which `DecantDecoder` reads straight from the bytes.
  ///
  /// Other decoders give the same values more slowly, through a ``JSONValue``.
  public protocol Model: Codable, Sendable {
    /// Reads one value.
    init(from reader: inout Reader) throws

    /// The model in the keys and forms that it was sent in.
    var wireValue: JSONValue { get }

    /// Writes the same, without building it first.
    func write(to writer: inout Writer)
  }

  /// A way of writing an instant.
  public enum DateForm: String, Hashable, Sendable {
    /// `2012-05-25T21:21:21Z`
    case iso8601
    /// `2012-05-25T21:21:21`
    case zoneless
    /// `2012-05-25 21:21:21`
    case spaced
    /// `2012/05/25 21:21:21`
    case slashed
    /// `2012-05-25`
    case day
    /// `Fri, 25 May 2012 21:21:21 +0000`
    case rfc2822
    /// `Fri May 25 21:21:21 +0000 2012`
    case ctime
    /// `1337980881`
    case epochSeconds
    /// `1337980881000`
    case epochMilliseconds
    /// `1337980881000000`
    case epochMicroseconds
    /// `/Date(1337980881000)/`
    case dotNet
  }
}

extension Wire.Model {
  public init(from decoder: any Decoder) throws { self = try Self.decoded(by: decoder) }

  public func write(to writer: inout Wire.Writer) { writer.write(wireValue) }

  public func encode(to encoder: any Encoder) throws {
    if ValueEncoder(encoder)?.writeDirectly(write(to:)) == true { return }
    try External.checkedValue(of: self).encode(to: encoder)
  }

  fileprivate static func decoded(by decoder: any Decoder) throws -> Self {
    if let decoder = ValueDecoder(decoder) { return try decoder.decodeInPlace(Self.self) }
    let prefix = decoder.codingPath
    var settings = Settings()
    // Only so that `Infinity` and `NaN`, which the other decoder has accepted, pass.
    settings.allowsJSON5 = true
    let call = DecodingCall(settings: settings, wantsReport: false)
    do {
      return try JSONValue(from: decoder).description.withBytes {
        try call.read(Source(bytes: $0), isRoot: prefix.isEmpty, Self.init(from:)).value
      }
    } catch let failure as DecodingFailure {
      throw failure.decodingError(under: prefix)
    }
  }
}

// The standard library has its own coding for raw values. These settle the tie in favour of ours.
extension Wire.Model where Self: RawRepresentable, RawValue == String {
  public init(from decoder: any Decoder) throws { self = try Self.decoded(by: decoder) }

  public func encode(to encoder: any Encoder) throws { try wireValue.encode(to: encoder) }
}

extension Wire.Model where Self: RawRepresentable, RawValue == Int {
  public init(from decoder: any Decoder) throws { self = try Self.decoded(by: decoder) }

  public func encode(to encoder: any Encoder) throws { try wireValue.encode(to: encoder) }
}
