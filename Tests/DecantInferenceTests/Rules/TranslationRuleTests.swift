import Testing

struct TranslationRuleTests {
  @Test(arguments: [
    (
      #"{"note":"a","noteDE":"b","note_it":"c","noteFR":null}"#,
      ["Root(note: String, noteDE: String?, noteIt: String?, noteFR: String?)"]
    ),
    (#"{"note_pt_br":"a","note_zh_hans":"b"}"#, ["Root(notePtBr: String?, noteZhHans: String?)"]),
  ])
  func translationsAreOptionalText(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    (#"{"note":"a","note_de":"b"}"#, ["Root(note: String, noteDe: String)"]),
    (#"{"sent_to":"a","sent_ms":"b"}"#, ["Root(sentTo: String, sentMs: String)"]),
    (#"{"sold_de":3,"sold_fr":4}"#, ["Root(soldDe: Int, soldFr: Int)"]),
  ])
  func leavesAlone(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }
}
