import Testing

struct TimeRuleTests {
  @Test(arguments: [
    ("born", #""1968-12-21""#, "CalendarDay"), ("at", #""2012-05-25T21:21:21Z""#, "Date"),
    ("at", #""2012-05-25T21:21:21""#, "Date as zoneless"),
    ("at", #""2012-05-25 21:21:21""#, "Date as spaced"),
    ("at", #""2012/05/25 21:21:21""#, "Date as slashed"),
    ("at", #""Fri, 25 May 2012 21:21:21 GMT""#, "Date as rfc2822"),
    ("at", #""Fri May 25 21:21:21 +0000 2012""#, "Date as ctime"),
    ("at", #""2012-05-25", "2012-05-25T21:21:21Z""#, "Date"),
    ("at", #""2012-05-25 21:21:21", "0000-00-00 00:00:00""#, "Date? as spaced"),
    ("created", "1700000000", "Date as epochSeconds"),
    ("updatedAt", "1700000000000", "Date as epochMilliseconds"),
    ("timestamp", #""1700000000""#, "Date as quotedEpochSeconds"),
    ("expires", #""1700000000000""#, "Date as quotedEpochMilliseconds"),
    ("stops", #"["2012-05-25T21:21:21Z", ""]"#, "[Date?]"),
  ])
  func findsDaysAndInstants(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("population", "1700000000", "Int"), ("response_time", "30", "Int"),
    ("created", "631151999", "Int"),
    ("created", "1700000000, 1700000000000", "Int64"), ("created_id", "1700000000", "Int"),
    ("visits", #""20240131""#, "Int as quoted"), ("seen", #""03/04/2020""#, "String"),
    ("api_version", #""2020-08-27""#, "String"), ("born", #""1968-12-21", "soon""#, "String"),
    ("born", #""1968-02-30""#, "String"),
  ])
  func leavesAlone(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    (#""/Date(1933135628000+0200)/""#, "Date as dotNet"), (#""11 Apr 1986""#, "CalendarDay"),
    ("1933135628000000", "Date as epochMicroseconds"),
    (#""Tue,3 Jun 2008 11:05:30 -0700 (PDT)""#, "Date as rfc2822"),
  ])
  func everyFormThatModelsReadIsATime(value: String, expected: String) throws {
    #expect(try verdict(on: "created", value) == expected)
  }
}
