import Foundation

/// What another decoder holds, written out as JSON, so that a generated model can read it.
///
/// The sure way goes through a ``JSONValue``. The quick one, which is this type's, takes keyed
/// containers and `Double`s. So it serves only where no strategy changes the keys, and only until
/// the model asks for the digits of a number that may have been rounded.
struct Transcript: ~Copyable {
  private struct Unreadable: Error {}

  private var writer = Wire.Writer()
  private var mayHaveRounded = false
  /// The kind of value that each key last had, and the last element under it. A container cannot be
  /// asked what it holds, only tried, and each try that fails builds an error.
  private var memberKinds: [String: Wire.Kind] = [:]
  private var elementKinds: [Int: Wire.Kind] = [:]

  static func read<Model: Wire.Model>(_ type: Model.Type, from decoder: any Decoder) throws -> Model
  {
    let prefix = decoder.codingPath
    var settings = Settings()
    // Only so that `Infinity` and `NaN`, which the other decoder has accepted, pass.
    settings.allowsJSON5 = true
    let call = DecodingCall(settings: settings, wantsReport: false)
    if let model = quickly(type, from: decoder, call, isRoot: prefix.isEmpty) { return model }
    do {
      return try JSONValue(from: decoder).description.withBytes {
        try call.read(Source(bytes: $0), isRoot: prefix.isEmpty, Model.init(from:)).value
      }
    } catch let failure as DecodingFailure {
      throw failure.decodingError(under: prefix)
    }
  }

  /// Nil for any doubt or fault, which the sure way then settles or reports.
  private static func quickly<Model: Wire.Model>(
    _: Model.Type, from decoder: any Decoder, _ call: DecodingCall, isRoot: Bool
  ) -> Model? {
    guard let root = try? decoder.container(keyedBy: PlainKey.self), leavesKeysAlone(decoder)
    else { return nil }
    var transcript = Transcript()
    guard (try? transcript.write(root)) != nil, !transcript.writer.hasFailed else { return nil }
    let mayHaveRounded = transcript.mayHaveRounded
    let text = transcript.writer.output.run.slice(to: transcript.writer.count - 1)
    let read = try? call.read(Source(bytes: text), isRoot: isRoot) { reader in
      (model: try Model(from: &reader), isExact: !reader.lexer.journal.hasReadSpelling)
    }
    _ = consume transcript
    return read?.value.isExact == true || !mayHaveRounded ? read?.value.model : nil
  }

  /// `Decoder` does not tell its strategies, but Foundation's shows them in a mirror.
  private static func leavesKeysAlone(_ decoder: any Decoder) -> Bool {
    let strategy = Mirror(reflecting: decoder).descendant("options", "keyDecodingStrategy")
    guard case .useDefaultKeys? = strategy as? JSONDecoder.KeyDecodingStrategy else { return false }
    return true
  }

  private mutating func write(_ members: KeyedDecodingContainer<PlainKey>) throws {
    guard writer.open(isObject: true) else { return }
    var previous = Wire.Kind.string
    for key in members.allKeys {
      let name = key.stringValue
      _ = writer.write(key: name)
      guard try !members.decodeNil(forKey: key) else {
        writer.writeNull()
        continue
      }
      let known = memberKinds[name]
      // The keys of a map are all new, and its values all alike.
      previous = try writeFirstKind(trying: known ?? previous) { transcript, kind in
        switch kind {
        case .string: transcript.writer.write(try members.decode(String.self, forKey: key))
        case .bool: transcript.writer.write(try members.decode(Bool.self, forKey: key))
        case .number:
          transcript.write(try members.decode(Double.self, forKey: key)) {
            try? members.decode(Int.self, forKey: key)
          }
        case .array: try transcript.write(members.nestedUnkeyedContainer(forKey: key))
        case .object, .null:
          try transcript.write(members.nestedContainer(keyedBy: PlainKey.self, forKey: key))
        }
      }
      if previous != known { memberKinds[name] = previous }
    }
    writer.close(isObject: true)
  }

  private mutating func write(_ container: any UnkeyedDecodingContainer) throws {
    guard writer.open(isObject: false) else { return }
    var elements = container
    let known = elementKinds[writer.depth]
    var previous = known ?? .object
    while !elements.isAtEnd {
      guard try !elements.decodeNil() else {
        writer.writeNull()
        continue
      }
      previous = try writeFirstKind(trying: previous) { transcript, kind in
        switch kind {
        case .string: transcript.writer.write(try elements.decode(String.self))
        case .bool: transcript.writer.write(try elements.decode(Bool.self))
        case .number: transcript.write(try elements.decode(Double.self)) { nil }
        case .array: try transcript.write(elements.nestedUnkeyedContainer())
        case .object, .null: try transcript.write(elements.nestedContainer(keyedBy: PlainKey.self))
        }
      }
    }
    if previous != known { elementKinds[writer.depth] = previous }
    writer.close(isObject: false)
  }

  private mutating func writeFirstKind(
    trying guess: Wire.Kind, _ write: (inout Transcript, Wire.Kind) throws -> Void
  ) throws -> Wire.Kind {
    func fits(_ kind: Wire.Kind) throws -> Bool {
      do {
        try write(&self, kind)
        return true
      } catch DecodingError.typeMismatch {
        return false
      }
    }
    if try fits(guess) { return guess }
    for kind in [Wire.Kind.string, .number, .bool, .object, .array] where kind != guess {
      if try fits(kind) { return kind }
    }
    throw Unreadable()
  }

  private mutating func write(_ number: Double, orExactly integer: () -> Int?) {
    guard number.magnitude >= 0x1p53 else {
      if number.rounded(.towardZero) != number { mayHaveRounded = true }
      return writer.write(number)
    }
    // Any type would notice that a digit of such an integer has changed.
    guard let integer = integer() else {
      writer.hasFailed = true
      return
    }
    writer.write(integer)
  }
}
