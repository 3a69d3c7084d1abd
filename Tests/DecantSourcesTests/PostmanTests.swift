import DecantSchema
import TestTools
import Testing

@testable import DecantSources

/// A collection's requests, as Postman would send them.
struct PostmanTests {
  private func recording(_ request: String, folder: String = "") throws -> Recording {
    try Recording(
      text: """
        {"info":{"name":"Shop","schema":"https://schema.getpostman.com/json/collection/v2.0.0/"},
         "variable":[{"key":"baseUrl","value":"https://api.example.com/"},{"key":"id","value":"7"}],
         "item":[{"name":"All",\(folder)"item":[{"name":"One","request":{\(request)},
           "response":[{"code":200,"body":"{\\"id\\":7}"}]}]}]}
        """)
  }

  @Test(arguments: [
    (#""url":"{{baseUrl}}users""#, "", "https://api.example.com/users"),
    (
      #""url":"{{baseUrl}}{{kind}}""#, #""variable":[{"key":"kind","value":"teas"}],"#,
      "https://api.example.com/teas"
    ),
    (
      #""url":{"protocol":"http","host":["a","test"],"port":"8080","path":["teas"]}"#, "",
      "http://a.test:8080/teas"
    ),
  ])
  func anAddressIsPutTogether(request: String, folder: String, address: String) throws {
    #expect(try recording(request, folder: folder).calls.map(\.entry.address) == [address])
  }

  @Test func aVariableWithoutAValueInAPathCostsNothingElse() throws {
    let call = try recording(#""url":"{{baseUrl}}users/{{userId}}?full=1""#).calls[0]
    #expect(call.location.query.map(\.name) == ["full"] && call.json == ["id": 7])
    #expect(call.entry.parameterNames == [1: "userId"])
  }

  @Test func aBodyWithBareVariablesIsJSON() throws {
    let body = #""body":{"mode":"raw","raw":"{\"id\": {{id}}, \"at\": {{$timestamp}}}"}"#
    let value = try recording(#""method":"POST","url":"{{baseUrl}}users",\#(body)"#).calls[0].body?
      .value
    #expect(value?["id"] == 7 && value?["at"]?.intValue != nil)
  }

  @Test func theOlderFormOfAKeyHasItsHeader() throws {
    let auth = #""auth":{"type":"apikey","apikey":{"key":"X-Shop","value":"s3"}}"#
    let call = try recording(#""url":"{{baseUrl}}users",\#(auth)"#).calls[0]
    #expect(call.entry.credentials.map(\.way) == [.init(.header, "X-Shop")])
  }

  @Test func aSignatureThatDecantCannotMakeIsNamed() throws {
    let recording = try recording(#""url":"{{baseUrl}}users","auth":{"type":"awsv4"}"#)
    #expect(
      recording.calls[0].entry.credentials.isEmpty && recording.notes.joined().contains("awsv4"))
  }
}
