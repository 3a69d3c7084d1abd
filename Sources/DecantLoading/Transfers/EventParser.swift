import Foundation

/// Cuts a body into events as it arrives, wherever its chunks end.
///
/// The body is either server-sent events (section 9.2.6 of the HTML standard) or JSON Lines, where
/// each line is an event. Its first line tells which, since servers label both loosely.
struct EventParser {
  struct Event: Equatable {
    var name: String?
    var id: String?
    var data: Data
  }

  private static let lineFeed = UInt8(ascii: "\n")
  private static let carriageReturn = UInt8(ascii: "\r")
  /// What stands before each text of a JSON sequence (RFC 7464).
  private static let recordSeparator: UInt8 = 0x1E
  private static let endMark = Data("[DONE]".utf8)

  /// Nil until a line has come.
  private(set) var isServerSent: Bool?
  /// Whether the customary `[DONE]` has come, after which nothing counts.
  private(set) var isDone = false

  private let isLabelledServerSent: Bool
  private var line = Data()
  private var isFirstLine = true
  private var followsCarriageReturn = false
  private var name: String?
  private var id: String?
  /// Nil until the event has a `data` line.
  private var data: Data?
  private var events: [Event] = []

  init(contentType: String?) {
    isLabelledServerSent = contentType?.lowercased().hasPrefix("text/event-stream") == true
  }

  /// The size of the event that is not complete yet.
  var pendingSize: Int { line.count + (data?.count ?? 0) }

  /// The events that a chunk completes.
  mutating func read(_ chunk: Data) -> [Event] {
    var rest = Array(chunk)[...]
    while !rest.isEmpty, !isDone {
      if followsCarriageReturn, rest.first == Self.lineFeed { rest.removeFirst() }
      let text = rest.prefix { $0 != Self.lineFeed && $0 != Self.carriageReturn }
      line.append(contentsOf: text)
      rest.removeFirst(text.count)
      let ending = rest.popFirst()
      followsCarriageReturn = ending == Self.carriageReturn
      if ending != nil { endLine() }
    }
    defer { events = [] }
    return events
  }

  /// The last line, if it had no line break. Nil if the body ended in the middle of an event.
  mutating func finish() -> [Event]? {
    let endsInField = !line.isEmpty && line.first != UInt8(ascii: ":")
    if !line.isEmpty { endLine() }
    guard isServerSent == true, !isDone, data != Self.endMark else { return events }
    return endsInField || data != nil || name != nil ? nil : []
  }

  private mutating func endLine() {
    let text = isFirstLine ? line.withoutByteOrderMark : line
    line = Data()
    isFirstLine = false
    let content = text.drop { " \t".utf8.contains($0) || $0 == Self.recordSeparator }
    if isServerSent == nil, !content.isEmpty { isServerSent = startsServerSentEvents(content) }
    if isServerSent == true {
      if text.isEmpty { endEvent() } else { readField(text) }
    } else if !content.isEmpty {
      add(Event(data: Data(content)))
    }
  }

  private func startsServerSentEvents(_ line: Data) -> Bool {
    if line.starts(with: "{".utf8) || line.starts(with: "[".utf8) { return false }
    let fields = ["data:", "event:", "id:", "retry:", ":"]
    return isLabelledServerSent || fields.contains { line.starts(with: $0.utf8) }
  }

  private mutating func readField(_ text: Data) {
    let field = text.prefix { $0 != UInt8(ascii: ":") }
    var value = text.dropFirst(field.count + 1)
    if value.first == UInt8(ascii: " ") { value = value.dropFirst() }
    switch String(decoding: field, as: UTF8.self) {
    case "data" where data == nil:
      data = Data(value)
    case "data":
      data?.append(Self.lineFeed)
      data?.append(value)
    case "event":
      name = value.isEmpty ? nil : String(decoding: value, as: UTF8.self)
    case "id" where !value.contains(0):
      id = value.isEmpty ? nil : String(decoding: value, as: UTF8.self)
    default:
      break
    }
  }

  private mutating func endEvent() {
    if let data { add(Event(name: name, id: id, data: data)) }
    name = nil
    data = nil
  }

  private mutating func add(_ event: Event) {
    if event.data == Self.endMark { isDone = true } else { events.append(event) }
  }
}

extension Loader {
  /// The data of each whole event in a body that was recorded.
  package static func events(in body: Data, contentType: String) -> [Data] {
    var parser = EventParser(contentType: contentType)
    return (parser.read(body) + (parser.finish() ?? [])).map(\.data)
  }
}
