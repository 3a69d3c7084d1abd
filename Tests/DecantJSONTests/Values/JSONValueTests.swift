import DecantJSON
import Foundation
import Testing

struct JSONValueTests {
  private func parse(_ json: String) throws -> JSONValue {
    try DecantDecoder().decode(JSONValue.self, from: json)
  }

  @Test func orderAndSpellingAreKeptButNotCompared() throws {
    let json = #"{"b":1.50,"a":[1e2,-0,123456789012345678901234567890],"c":"\"\\\n\u001b\u009b藍"}"#
    let value = try parse(json)
    let other = try parse(
      #"{"c":"\"\\\n\u001b\u009b藍","a":[100,0,1.2345678901234567890123456789e29],"b":1.5}"#)
    #expect(value.description == json)
    #expect(value == other && value.hashValue == other.hashValue)
    #expect(try parse("9007199254740993") != parse("9007199254740992"))
  }

  @Test func subscriptsAndAccessors() throws {
    var value: JSONValue = [
      "rows": [["id": 7, "price": 0.1, "name": "oak", "on": true]], "next": .null,
    ]
    #expect(value["rows"]?[0]?["id"]?.intValue == 7)
    #expect(value["rows"]?[0]?["price"]?.decimalValue == Decimal(string: "0.1"))
    #expect(value["rows"]?[0]?["price"]?.intValue == nil)
    #expect(value["rows"]?[1] == nil && value["rows"]?[-1] == nil && value["next"]?.isNull == true)
    value["rows"] = nil
    value["count"] = 0
    #expect(value.objectValue?.keys == ["next", "count"])
  }

  @Test func aLargeObjectStaysConsistentWhenEdited() {
    var object = JSONValue.Object((0..<100).map { ("k\($0)", JSONValue.number(.init($0))) })
    object["k3"] = nil
    object["new"] = true
    #expect(
      object["k99"] == 99 && object["k3"] == nil && object["new"] == true && object.count == 100)
  }

  @Test func formatting() throws {
    #expect(
      try parse(#"{"a":[1,{}],"b":[]}"#).formatted() == """
        {
          "a": [
            1,
            {}
          ],
          "b": []
        }
        """)
  }

  @Test func aModelIsDecodedFromAPart() throws {
    #expect(try parse(#"{"data":{"value":"3"}}"#)["data"]?.decode(Box<Int>.self).value == 3)
  }

  @Test func otherCodersKeepKeysAndDigits() throws {
    let value = try parse(
      #"{"a_b":[null,true,0,-0.5,1e300,18446744073709551615,0.12345678901234567890123],"cD":"1"}"#)
    let (encoder, decoder) = (JSONEncoder(), JSONDecoder())
    encoder.keyEncodingStrategy = .convertToSnakeCase
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    #expect(try decoder.decode(JSONValue.self, from: encoder.encode(value)) == value)
  }

  @Test func removingAKeyLeavesOtherKindsAlone() {
    var value: JSONValue = [1]
    value["a"] = nil
    #expect(value == [1])
  }

  @Test func notANumberIsNoNumber() { #expect(JSONValue.Number(Decimal.nan) == nil) }
}
