import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

/// Which values become samples. `OptionTests` compiles them, and compares them with the data.
struct SampleTests {
  private func samples(of text: String, name: String = "Root") throws -> String {
    let schema = try Schema(inferring: text, name: name)
    let values = try SampleValues(of: schema, from: [Data(text.utf8)])
    return ModelGenerator(schema, options: .init(samples: values)).singleFile
  }

  /// Each holds the secret `hunter`, or the digits 90210, in another kind of place.
  @Test(arguments: [
    #"{"password":"hunter"}"#, #"{"accessToken":"hunter"}"#, #"{"X-Api-Key":"hunter"}"#,
    #"{"PHPSESSID":"hunter"}"#, #"{"pin":90210}"#, #"{"recovery_codes":["hunter"]}"#,
    #"{"credentials":{"user":{"value":"hunter"}}}"#,
    #"{"cookies":[{"name":"a","value":"hunter"}]}"#,
    #"{"headers":[{"name":"Authorization","value":"hunter"}]}"#,
    #"{"headers":[["Set-Cookie","hunter"]]}"#, #"{"any":[1,{"secret":"hunter"}]}"#,
    #"{"settings":"{\"token\":\"hunter\"}"}"#, #"{"echo":"I am hunter22","pwd":"hunter22"}"#,
    #"{"link":"https://me:hunter@example.com/"}"#, #"{"link":"https://example.com/?k=hunter"}"#,
    #"{"webhook_url":"https://example.com/hooks/hunter"}"#,
    #"{"session_id":"00090210-4f89-41d3-9a0c-0305e82c3301"}"#,
    #"{"a":"https://example.com/u/hunter22/feed","later":[1,2,3,4,{"token":"hunter22"}]}"#,
  ])
  func noSecretReachesTheCode(sample: String) throws {
    let text = try samples(of: sample)
    #expect(text.contains("static let sample"))
    #expect(!text.contains("hunter") && !text.contains("90210"), "\(text)")
  }

  @Test func theNameOfATypeCanTellASecret() throws {
    #expect(try !samples(of: #"{"value":"hunter"}"#, name: "Token").contains("hunter"))
  }

  @Test func aSampleIsTheFirstOfItsTypeAndListsAreCut() throws {
    let text = try samples(of: repeated(9) { #"{"id":\#($0 + 101),"name":"n"}"# }, name: "Trams")
    #expect(text.contains(#"static let sample = Tram(id: 101, name: "n")"#))
    let stops = repeated(9) { #"{"id":\#($0 + 101)}"# }
    let line = try samples(of: #"{"stops":\#(stops),"levels":[1,2,3,4,5]}"#)
    #expect(line.contains("Stop.sample") && line.contains("103") && !line.contains("104"))
    #expect(line.contains("[1, 2, 3, 4, 5]"))
  }
}
