import DecantSchema
import TestTools
import Testing

struct ReferenceRuleTests {
  /// A key of three trips, beside users 1 to 3 and three ports.
  private func property(_ key: String, _ values: [String]) throws -> Property? {
    let sample = #"""
      {"users":[{"id":1},{"id":2},{"id":3}],"ports":{"ayr":{"id":"ayr"},"oban":{"id":"oban"},"wick":{"id":"wick"}},
       "trips":\#(repeated(values.count) { #"{"\#(key)":\#(values[$0])}"# })}
      """#
    return try Schema(inferring: sample).record(named: "Trip")?.properties.first
  }

  @Test(arguments: [
    ("user_id", ["1", "2"], "Root.users", "user"),
    ("user_ids", ["[1,2]", "[3]"], "Root.users", "users"),
    ("to", [#""ayr""#, #""oban""#, #""wick""#], "Root.ports", "to"),
    ("port", [#""ayr""#], "Root.ports", "port"),
  ])
  func idsOfACollectionReferToIt(key: String, values: [String], target: String, lookUp: String)
    throws
  {
    let property = try property(key, values)
    #expect(property?.references == target && property?.lookUp == lookUp)
  }

  @Test(arguments: [
    ("seats", ["1", "2", "3"]), ("user_count", ["1", "2"]), ("user_id", ["1", "8", "9"]),
    ("id", ["1", "2", "3"]),
    ("to", [#""ayr""#, #""oban""#]), ("to", [#""ayr""#, #""oban""#, #""wick""#, #""rome""#]),
  ])
  func leavesAlone(key: String, values: [String]) throws {
    #expect(try #require(try property(key, values)).references == nil)
  }
}
