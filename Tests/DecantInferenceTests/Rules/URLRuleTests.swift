import Testing

struct URLRuleTests {
  @Test(arguments: [
    ("photo", #""https://example.com/a""#, "URL"),
    ("photo", #""https://example.com/a", """#, "URL?"),
    ("mirror", #""ftp://example.com/a""#, "URL"),
    ("photos", #"["https://example.com/a", ""]"#, "[URL?]"),
  ])
  func findsAddresses(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("id", #""https://example.com/1""#), ("link", #""https://example.com{/id}""#),
    ("link", #""https://example.com", "Instagram""#), ("link", #""/a/b""#),
    ("link", #""example.com""#),
    ("link", #""mailto:a@example.com""#), ("note", #""""#),
  ])
  func leavesAsText(key: String, values: String) throws {
    #expect(try verdict(on: key, values) == "String")
  }
}
