import DecantJSON
import DecantSchema
import DecantSources

/// A call, with what its reply says about the words in its path. The reply is read only if asked.
final class CallEvidence {
  /// A value of the reply that a segment may repeat.
  struct Echo {
    var key: String
    var isText: Bool
    /// The key of the record that has it, unless that is the reply's own record.
    var holder: String?

    var isIdentity: Bool { Words(key).ends(withAnyOf: CallEvidence.identityWords) }
  }

  /// Those that say best what a parameter is come first.
  static let identityKeys = [
    "id", "uuid", "uid", "number", "login", "username", "handle", "slug", "key", "code", "symbol",
    "sku", "name", "title",
  ]
  private static let identityWords = Set(identityKeys)
  /// These three only bound the work. A page of a list seldom has more records.
  private static let mostRecords = 100
  /// Longer text is prose, and no segment.
  private static let longestEcho = 100
  private static let mostEchoes = 8

  let call: RecordedCall
  /// After the base URL.
  let segments: [String]
  let looks: [SegmentLook]
  /// By position: the names that a collection or a known endpoint gives to parameters.
  var declared: [Int: String]

  init(_ call: RecordedCall, segments: [String], mask: Mask) {
    self.call = call
    self.segments = segments
    looks = segments.map { segment in
      var look = SegmentLook(segment)
      look.isPrivate = mask.hides(segment)
      return look
    }
    let skipped = call.location.segments.count - segments.count
    declared = Dictionary(
      uniqueKeysWithValues: call.entry.parameterNames.map { ($0 - skipped, $1) })
  }

  /// The segments, with a blank for each that looks like an id.
  private(set) lazy var outline = looks.map { $0.isID ? "" : $0.value }

  var isList: Bool { summary.isList }
  /// The keys of the reply's record, or of the first in its list.
  var shape: Shape? { summary.keys.isEmpty ? nil : Shape(keys: summary.keys) }

  /// Where the reply has this text.
  func echoes(of value: String) -> [Echo] { summary.echoes[value.lowercased()] ?? [] }

  private lazy var summary: (keys: Set<String>, isList: Bool, echoes: [String: [Echo]]) = {
    guard call.hasSucceeded, let reply = call.json else {
      return ([], false, [:])
    }
    let content = reply.content
    let records = content.arrayValue?.prefix(Self.mostRecords) ?? [content]
    var echoes: [String: [Echo]] = [:]
    func note(_ record: JSONValue, in holder: String?) {
      for (key, value) in record.objectValue ?? [:] {
        if let text = value.scalarText, text.utf8.count <= Self.longestEcho {
          let known = echoes[text.lowercased(), default: []]
          guard known.count < Self.mostEchoes else { continue }
          echoes[text.lowercased()] =
            known + [Echo(key: key, isText: value.stringValue != nil, holder: holder)]
        } else if holder == nil {
          note(value, in: key == "attributes" ? nil : key)
          // A reply that is about one thing may be filed under it.
          echoes[key.lowercased(), default: []].append(Echo(key: "", isText: true, holder: key))
        }
      }
    }
    for record in records { note(record, in: nil) }
    return (Set(records.first?.objectValue?.keys ?? []), content.arrayValue != nil, echoes)
  }()
}

extension JSONValue {
  /// What a reply is about, inside shells such as `{"data": …}` and `{"user": …}`.
  var content: JSONValue {
    guard let members = objectValue, members.count <= 10, self["id"] == nil, self["name"] == nil
    else { return self }
    let inner = members.filter { $0.value.arrayValue != nil || $0.value.objectValue != nil }
    let lists = inner.filter { $0.value[0]?.objectValue != nil }
    let isCounted = members.keys.contains { Words($0).contains(anyOf: PagingWords.general) }
    let found =
      inner.first { Words($0.key).isVague }
      ?? (members.count == 1 ? inner.first : isCounted && lists.count == 1 ? lists.first : nil)
    return found?.value.content ?? self
  }
}
