import Foundation

extension Wire {
  /// The JSON that a record was read from, so that whatever has not been changed is written as it
  /// came: keys that the model lacks, nulls, and numbers that a `Double` cannot hold.
  ///
  /// All are equal, since what a model merely remembers is no part of its value.
  public struct Original: Hashable, Sendable {
    @TaskLocal private static var isSending = false
    /// Set while a record is written only to be compared. Those inside it then restore nothing, or
    /// each level would double the work.
    @TaskLocal private static var isComparing = false

    private var bytes: [UInt8] = []
    private var timeZone: TimeZone?

    /// That of a record which was not read.
    public init() {}

    fileprivate init(_ bytes: [UInt8], timeZone: TimeZone?) {
      self.bytes = bytes
      self.timeZone = timeZone
    }

    /// Runs code that encodes a request.
    package static func sending<Value>(_ encode: () throws -> Value) rethrows -> Value {
      try $isSending.withValue(true, operation: encode)
    }

    fileprivate func changesNothing(readOnly: [String], defaults: [String: JSONValue]) -> Bool {
      bytes.isEmpty && (!Self.isSending || readOnly.isEmpty && defaults.isEmpty)
    }

    /// What to write for a record whose properties are now `current`.
    fileprivate func restoring<Record: Model>(
      _ current: JSONValue, of type: Record.Type, readOnly: [String], defaults: [String: JSONValue]
    ) -> JSONValue {
      let source = read(JSONValue.self)?.objectValue
      let leftOut = Self.isSending ? readOnly : []
      var json = current
      guard !Self.isComparing else {
        // With these it differs from what is sent, so that its owner's original is not taken.
        for key in leftOut { json[key] = source?[key] }
        return json
      }
      if let source, let record = read(type) {
        let unchanged = Self.$isComparing.withValue(true) { Wire.value(record) { $0.write($1) } }
        json = Self.merged(current, into: source, unchanged: unchanged ?? [:])
      }
      if source != nil || Self.isSending {
        for (key, value) in defaults where source?[key] == nil && json[key] == value {
          json[key] = nil
        }
      }
      for key in leftOut { json[key] = nil }
      return json
    }

    private static func merged(
      _ current: JSONValue, into source: JSONValue.Object, unchanged: JSONValue
    ) -> JSONValue {
      var members = source
      for key in source.keys where current[key] != unchanged[key] { members[key] = current[key] }
      for (key, value) in current.objectValue ?? [:] where source[key] == nil {
        members[key] = value
      }
      return .object(members)
    }

    private func read<Value: Decodable>(_ type: Value.Type) -> Value? {
      guard !bytes.isEmpty else { return nil }
      let decoder = DecantDecoder()
      decoder.allowsJSON5 = true
      if let timeZone { decoder.timeZone = timeZone }
      decoder.lossLimit = .unlimited
      return try? decoder.decode(type, from: Data(bytes))
    }

    public static func == (left: Original, right: Original) -> Bool { true }

    public func hash(into hasher: inout Hasher) {}
  }
}

extension Wire.Original: CustomStringConvertible, CustomReflectable {
  public var description: String { "\(bytes.count) bytes" }

  /// Reflected as nil, so that tools which compare or dump models see no more than `==` does.
  public var customMirror: Mirror { Mirror(self, children: [], displayStyle: .optional) }
}

extension Wire.Reader {
  /// The text of the object that has just ended. One that came inside an array or a string has none.
  public mutating func original(of object: borrowing Wire.Object) -> Wire.Original {
    guard object.opening.wrapping.isDisjoint(with: [.text, .array]) else { return Wire.Original() }
    lexer.journal.hasReadSpelling = true
    var bytes: [UInt8] = []
    bytes.append(lexer.bytes(since: object.start))
    return Wire.Original(bytes, timeZone: settings.timeZone)
  }
}

extension Wire.Writer {
  /// A record's object, in which whatever has not been changed is as it came.
  ///
  /// - Parameters:
  ///   - original: What the record was read from.
  ///   - type: The record's type.
  ///   - readOnly: The keys that a request leaves out.
  ///   - defaults: What an absent key stands for. Such a key stays absent.
  ///   - fields: Writes the record's properties as they are now.
  public mutating func object(
    restoring original: Wire.Original, of type: (some Wire.Model).Type, readOnly: [String] = [],
    defaults: [String: JSONValue] = [:], _ fields: (inout Wire.Writer) -> Void
  ) {
    guard !original.changesNothing(readOnly: readOnly, defaults: defaults) else {
      return object(fields)
    }
    guard let current = captured({ $0.object(fields) }) else { return }
    write(original.restoring(current, of: type, readOnly: readOnly, defaults: defaults))
  }
}
