import Foundation

extension Wire {
  /// The zone in which a model read its times that have none, so that it writes the same text.
  ///
  /// All are equal, since what a model merely remembers is no part of its value.
  public struct Zone: Hashable, Sendable {
    /// The zone of the encoder or the loader that is at work, which goes before a model's own.
    @TaskLocal private static var imposed: TimeZone?

    private var remembered: TimeZone?

    /// The zone of a model that was not read.
    public init() {}

    /// The zone that a decoder was given, if any.
    public init(of decoder: JSONDecoder) {
      remembered = (decoder as? DecantDecoder)?.settings.timeZone
    }

    init(_ timeZone: TimeZone?) { remembered = timeZone }

    var timeZone: TimeZone { Self.imposed ?? remembered ?? .gmt }

    /// Runs code that encodes, with all models writing in this zone if there is one.
    package func imposing<Value>(_ encode: () throws -> Value) rethrows -> Value {
      guard let remembered else { return try encode() }
      return try Self.$imposed.withValue(remembered, operation: encode)
    }

    public static func == (left: Zone, right: Zone) -> Bool { true }

    public func hash(into hasher: inout Hasher) {}
  }
}

extension Wire.Zone: CustomStringConvertible, CustomReflectable {
  public var description: String { remembered?.identifier ?? "UTC" }

  /// Reflected as nil, so that tools which compare or dump models see no more than `==` does.
  public var customMirror: Mirror { Mirror(self, children: [], displayStyle: .optional) }
}

extension Wire.Reader {
  /// The zone in which times without one are read.
  public var zone: Wire.Zone { Wire.Zone(settings.timeZone) }
}
