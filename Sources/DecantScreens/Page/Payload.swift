import DecantJSON

/// Writes JSON for a `script` element, in a form that `JSON.parse` reads without loss.
///
/// `JSON.parse` would sort keys that look like numbers and round long numbers. So each key of the
/// data gets a dot before it, and such a number becomes `{"n": "its spelling"}`. The inspector
/// reads it.
struct Payload {
  private let isData: Bool
  private var bytes: [UInt8] = []

  static func bytes(of value: JSONValue, isData: Bool) -> [UInt8] {
    var payload = Payload(isData: isData)
    payload.write(value)
    return payload.bytes
  }

  private mutating func write(_ value: JSONValue) {
    switch value {
    case .array(let items):
      bytes.append(UInt8(ascii: "["))
      for (index, item) in items.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        write(item)
      }
      bytes.append(UInt8(ascii: "]"))
    case .object(let members):
      bytes.append(UInt8(ascii: "{"))
      for (index, (key, item)) in members.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        write(text: isData ? "." + key : key)
        bytes.append(UInt8(ascii: ":"))
        write(item)
      }
      bytes.append(UInt8(ascii: "}"))
    case .string(let text):
      write(text: text)
    case .number(let number) where isData && !Self.survives(number.description):
      bytes += #"{"n":"\#(number)"}"#.utf8
    default:
      bytes += value.description.utf8
    }
  }

  /// Without `<`, nothing in the data can end the element.
  private mutating func write(text: String) {
    var rest = Array(JSONValue.string(text).description.utf8)[...]
    while let bracket = rest.firstIndex(of: UInt8(ascii: "<")) {
      bytes += rest[..<bracket] + #"\u003c"#.utf8
      rest = rest[(bracket + 1)...]
    }
    bytes += rest
  }

  private static func survives(_ spelling: String) -> Bool {
    spelling.utf8.count <= 15 && Int(spelling).map(String.init) == spelling
  }
}
