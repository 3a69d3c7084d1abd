import Foundation

/// What generated models call. Code that you write yourself needs none of it.
///
/// It belongs to the code that the same release generates. Other uses are not supported: a reader
/// relies on being called in the generated order, and the enums here may gain cases.
public enum Wire {
  /// A generated model, which `DecantDecoder` reads straight from the bytes.
  ///
  /// Other decoders give the same values more slowly.
  public protocol Model: Codable, Sendable {
    /// Reads one value.
    init(from reader: inout Reader) throws

    /// Writes it in the keys and forms that it was sent in.
    func write(to writer: inout Writer)
  }

  /// What a value is in JSON.
  public enum Kind: String, Sendable {
    case string, number, bool, array, object, null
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

  public func encode(to encoder: any Encoder) throws {
    if ValueEncoder(encoder)?.writeDirectly(write(to:)) == true { return }
    try Wire.Writer.checkedValue(write(to:)).encode(to: encoder)
  }

  fileprivate static func decoded(by decoder: any Decoder) throws -> Self {
    if let decoder = ValueDecoder(decoder) { return try decoder.decodeInPlace(Self.self) }
    return try Transcript.read(Self.self, from: decoder)
  }
}

// An open enum has a case for any raw value. The standard library has its own coding for raw
// values, so these also settle that tie in favour of ours.

extension Wire.Model where Self: RawRepresentable, RawValue == String {
  @inlinable public init(from reader: inout Wire.Reader) throws {
    self = try reader.required(Self(rawValue: reader.string()))
  }

  public func write(to writer: inout Wire.Writer) { writer.write(rawValue) }

  public init(from decoder: any Decoder) throws { self = try Self.decoded(by: decoder) }

  public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}

extension Wire.Model where Self: RawRepresentable, RawValue == Int {
  @inlinable public init(from reader: inout Wire.Reader) throws {
    self = try reader.required(Self(rawValue: reader.int()))
  }

  public func write(to writer: inout Wire.Writer) { writer.write(rawValue) }

  public init(from decoder: any Decoder) throws { self = try Self.decoded(by: decoder) }

  public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}
