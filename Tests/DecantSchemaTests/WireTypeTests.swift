import DecantSchema
import TestTools
import Testing

/// From format 1's settings to the tree, and from the tree to the plan.
struct WireTypeTests {
  private static let int = WireType.scalar(.int)
  private static let readInt = Reading.scalar(.int, epoch: nil)

  private func schema(_ properties: String, more: String = "") throws -> Schema {
    try Schema(
      text:
        #"{"decant":1,"documents":{"A":"A"},"types":{"A":{"properties":{\#(properties)}}\#(more)}}"#
    )
  }

  private static let spellings: [(String, WireType, Reading)] = [
    (#""type":"Int""#, int, readInt),
    (#""type":"Int","default":1"#, int, .optional(readInt)),
    (
      #""type":"Int?","form":"quoted""#, .optional(.scalar(.int, .quoted)),
      .optional(.expecting(readInt))
    ),
    (
      #""type":"Int?","form":"quoted","lenient":true"#, .optional(.lenient(.scalar(.int, .quoted))),
      .lenient(readInt)
    ),
    (#""type":"Date","form":"spaced""#, .scalar(.date, .spaced), .scalar(.date, epoch: nil)),
    (
      #""type":"Date","form":"quotedEpochSeconds""#, .scalar(.date, .quotedEpochSeconds),
      .expecting(.scalar(.date, epoch: .epochSeconds))
    ),
    (
      #""type":"[Int?]","lenient":true"#, .array(.optional(.lenient(int))),
      .collection(.array, of: .lenient(readInt), isCompacted: false)
    ),
    (
      #""type":"[String: Int]","lenient":true"#, .dictionary(.lenient(int)),
      .collection(.dictionary, of: .lenient(readInt), isCompacted: true)
    ),
    (
      #""type":"[Int]","packing":"oneOrMany""#, .oneOrMany(int),
      .collection(.oneOrMany, of: readInt, isCompacted: false)
    ),
    (
      #""type":"[String]?","packing":"list","separator":"|""#, .optional(.list(separator: "|")),
      .optional(.list(separator: "|"))
    ),
    (
      #""type":"[Int]?","packing":"embedded","lenient":true"#,
      .optional(.lenient(.embedded(.array(int)))),
      .lenient(.embedded(.collection(.array, of: readInt, isCompacted: false)))
    ),
    (
      #""key":"a{n}","type":"[String]","packing":"numbered","from":0"#,
      .numbered(.scalar(.string), from: 0), .trimmedString
    ),
  ]

  @Test(arguments: spellings)
  func settingsAreOneTree(settings: String, wire: WireType, reading: Reading) throws {
    let schema = try schema(#""a":{\#(settings)}"#)
    #expect(schema.properties[0].wire == wire)
    #expect(Reading(schema.properties[0]) == reading)
    #expect(try Schema(text: SchemaFile.text(of: schema)) == schema)
  }

  @Test(arguments: [
    (#""type":"[String]","packing":"list","lenient":true"#, "needs a plain [String]"),
    (#""type":"[String]","packing":"list","separator":", ""#, "a separator of one character"),
    (#""type":"[String]","separator":";""#, #""separator" has no effect"#),
    (#""type":"[String: Int]","packing":"oneOrMany""#, "needs an array"),
    (#""key":"a{n}","type":"[Int]?","packing":"numbered""#, #"has no "?" and no default"#),
    (#""key":"a{n}","type":"[Int]","packing":"numbered","default":[]"#, "and no default"),
    (#""type":"[Int]","packing":"embedded","lenient":true"#, "a is lenient, so it can be nil"),
    (#""type":"[Int]","form":"yesNo""#, #"Int cannot be read from the form "yesNo""#),
  ])
  func settingsThatMakeNoTreeAreRefused(settings: String, words: String) throws {
    do {
      _ = try schema(#""a":{\#(settings)}"#)
      Issue.record("The settings were accepted.")
    } catch let error as SchemaError {
      #expect(error.message.contains(words), "\(error)")
    }
  }

  @Test func aDocumentThatTheFileCannotSpellIsRefused() {
    let document = Schema.Document(name: "A", wire: .array(.scalar(.date, .epochSeconds)))
    #expect(throws: SchemaError.self) { try Schema(documents: [document], types: []).validate() }
  }

  @Test func aPlanHasAFieldForEachKeyOrFamily() throws {
    let schema = try schema(
      #""id":"Int","parts":{"type":"[A.Part]","packing":"numbered"},"note":{"key":"n","type":"String?"}"#,
      more: #"""
        ,"A.Part":{"layout":"slots","properties":{"id":{"key":"{n}","type":"Int"},
          "name":{"key":"part{n}","type":"String"},"qty":{"key":"qty{n}","type":"Int?"}}}
        """#)
    let plan = RecordPlan(
      try #require(schema.record(named: "A")), named: TypeName("A"), types: schema.typesByName)
    #expect(
      plan.fields.map(\.key) == [
        .required("id"), .numbered(KeyPattern(prefix: "part", suffix: "")),
        .numbered(KeyPattern(prefix: "qty", suffix: "")), .optional("n"),
      ])
    #expect(plan.fields.map(\.owner) == ["id", "parts", "parts", "note"])
    #expect(plan.members.map(\.source.fields) == [[0], [1, 2], [3]])
  }
}
