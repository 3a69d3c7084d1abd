import DecantSchema

/// What a rule knows when it decides the type of some values.
///
/// A rule is a function of evidence: it sees no data, and changes nothing. A ``ScalarRule`` gets a field
/// and gives a ``Decision``, or nil to leave it to the next in `scalarRules`. The rules about
/// containers are asked earlier, by ``Settler``, since their answers merge evidence.
struct Field {
  /// The meaningful words of the key.
  var words: Words
  var values: Observation
  /// The record that has the key, if there is one.
  var record: RecordTraits?
  /// Whether the key starts with a type prefix such as `int`.
  var isDeclaredWhole = false
  /// Whether it stands in a `$date`, which counts milliseconds however many they are.
  var isDeclaredTime = false

  func holding(_ values: Observation) -> Field {
    var field = self
    field.values = values
    return field
  }

  private static let identities = Set(words: "id ids uid uuid guid key keys pk")
  private static let endingInID = Set(
    words: "acid aid avoid bid fluid grid humid invalid liquid mid paid rapid solid unpaid valid")
  private static let labels = Set(
    words: """
      account address answer api asin barcode body build caption card code codes comment content country \
      cursor description ean etag fax gtin hash iban isbn label lang language locale login message \
      mobile model msg name nickname no note num number password phone pin plate postal postcode \
      query ref reference secret serial sha sku slug ssn street subject summary symbol tag tel \
      telephone text title token upc username ver version zip
      """)
  private static let labelEndings = [
    "code", "name", "number", "phone", "version", "編號", "编号", "代碼", "代码", "電話", "电话", "號", "号", "名",
    "名稱",
    "名称",
  ]
  private static let labelsAnywhere = Set(words: "code fax phone postal postcode tel version zip")

  /// Whether the key says that these are ids, which are text even when they are digits.
  var isIdentity: Bool {
    let all = words.all.map { String($0.prefix { !$0.isNumber }) }.filter { !$0.isEmpty }
    guard let last = all.last(where: { $0 != "str" && $0 != "string" }) else { return false }
    return Self.identities.contains(last) || all.first == "id"
      || (last.hasSuffix("id") && !Self.endingInID.contains(last))
  }

  /// Whether the key says that these are codes, names or prose, whatever the samples look like.
  var isLabel: Bool {
    let all = words.all.map { String($0.prefix { !$0.isNumber }) }.filter { !$0.isEmpty }
    guard let last = all.last, last != "count" else { return false }
    return isIdentity || Self.labels.contains(last)
      || all.contains(where: Self.labelsAnywhere.contains)
      || Self.labelEndings.contains(where: last.hasSuffix)
  }
}

/// What a record's fields say about each other.
struct RecordTraits {
  let lastWords: Set<String>
  /// The first and last words of the keys whose numbers have fractions.
  let fractionalWords: Set<String>
  /// The first words that two or more of those keys have.
  let fractionalFamilies: Set<String>
  /// Whether it has a whole `total`, beside which a 0 or 1 is likely a count.
  let isTally: Bool
  /// Whether it is an address, whose `state` is a place.
  let isAddress: Bool

  init(_ object: ObjectEvidence) {
    let fields = object.fields.map { (words: Words($0.key), values: $0.values) }
    lastWords = Set(fields.compactMap(\.words.last))
    isAddress = !lastWords.isDisjoint(with: ["city", "county", "postcode", "street", "zip"])
    isTally = fields.contains { $0.words.last == "total" && $0.values.allNumbers?.isWhole == true }
    let fractional = fields.filter { $0.values.allNumbers?.hasFraction == true }
    let families = Dictionary(grouping: fractional) { $0.words.first ?? "" }
    fractionalFamilies = Set(families.filter { $0.value.count > 1 }.keys)
    fractionalWords = Set(fractional.flatMap { [$0.words.first, $0.words.last] }.compactMap { $0 })
  }
}

/// A rule's verdict on some values.
struct Decision {
  var wire: WireType
  /// Whether the type was read out of text or a range, so that the next response may break it.
  var isGuess = false
  var reasons: [Reason] = []

  var type: ValueType { wire.type }

  /// The tree for a place that may stay empty, where a wrong guess costs only its value.
  var lenientWire: WireType { isGuess ? wire.madeLenient : wire }
}

extension Decision {
  init(type: ValueType, form: Scalar.Form? = nil, isGuess: Bool = false, reasons: [Reason] = []) {
    self.init(wire: WireType(type, form: form), isGuess: isGuess, reasons: reasons)
  }
}

/// A rule about values that are not arrays or objects.
protocol ScalarRule: Sendable {
  static func decide(_ field: Field) -> Decision?
}

/// The scalar rules, in the order in which they are asked. The first verdict stands.
let scalarRules: [any ScalarRule.Type] = [
  TimeRule.self, FlagRule.self, QuotedNumberRule.self, URLRule.self, ListRule.self,
  NumberRule.self,
]
