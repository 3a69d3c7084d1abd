import DecantSchema
import DecantSources
import TestTools
import Testing

/// Which document an input is taken for.
struct DatasetTests {
  private func document(of text: String, name: String? = nil, stem: String = "") throws -> String {
    let schema = try Schema(
      text: """
        {"decant":1,"documents":{"Trams":"[Tram]","Stops":"[Stop]","Stop":"Stop"},"types":{
          "Tram":{"properties":{"id":"Int","seats":"Int?"}},"Stop":{"properties":{"name":"String"}}}}
        """)
    var input = Input(text: text, as: name)
    input.stem = stem
    return try Dataset(schema, inputs: [input]).inputs[0].document.name
  }

  @Test func theGivenNameComesFirstAndThenTheFiles() throws {
    #expect(try document(of: #"[{"id":1}]"#, name: "Stop", stem: "stops") == "Stop")
    #expect(try document(of: #"[{"id":1}]"#, stem: "stops") == "Stops")
    #expect(try document(of: "{}\n{}\n", stem: "stops") == "Stop")
  }

  @Test(arguments: [
    (#"[{"id":1,"wifi":true}]"#, "Trams"), (#"[{"name":"a"}]"#, "Stops"),
    (#"{"name":"a"}"#, "Stop"),
    ("{\"name\":\"a\"}\n{\"name\":\"b\"}\n", "Stop"),
  ])
  func otherwiseTheShapeDecides(text: String, expected: String) throws {
    #expect(try document(of: text, stem: "today") == expected)
  }

  @Test(arguments: [
    ("[]", nil, "cannot tell which document input is\n  Write Trams=input."),
    (#"{"error":1}"#, nil, "cannot tell which document"),
    ("[]", "Tram", "there is no document \"Tram\"\n  Did you mean Trams?"),
    ("[]", "Ferries", "The schema has Trams, Stops and Stop."),
  ])
  func aDoubtIsNeverAGuess(text: String, name: String?, words: String) throws {
    do {
      Issue.record("It was taken for \(try document(of: text, name: name)).")
    } catch let failure as Failure {
      #expect(failure.kind == .wrongCall && failure.text.contains(words), "\(failure.text)")
    }
  }
}
