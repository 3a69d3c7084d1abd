import DecantSources
import Testing

struct CredentialMaskTests {
  private static let random = "q7Zx2Lw9Tb4Vn8Kd3Rf6"

  private static let secrets = [
    (random, "redacted"), ("see \(random) now", "see redacted now"),
    ("0123456789abcdef0123456789abcdef", "redacted"), ("sk_live_" + "wordsonly", "redacted"),
    ("3f2504e0-4f89-41d3-9a0c-0305e82c3301", "redacted"),
    ("eyJhbGciOiJub25lIn0.eyJhIjoxfQ.", "redacted"), ("wJa/rXU+tnFE/MIK7M/DENGb/PxRf", "redacted"),
    ("-----BEGIN KEY-----\nabc", "redacted"), ("Bearer letmein", "Bearer redacted"),
    ("Basic bWU6cHc=", "Basic redacted"), ("host=db;password=a b", "host=db;password=redacted"),
    (#"{"a":1,"token":"x"}"#, #"{"a":1,"token":"redacted"#),
    ("/next?page=2&api_key=abc", "/next?page=2&api_key=redacted"),
    ("postgresql+ssl://me:p/w@db.example/shop", "postgresql+ssl://db.example/shop"),
    (
      "https://example.com/a?page=2&k=abc#t=def",
      "https://example.com/a?page=2&k=redacted#t=redacted2"
    ),
    ("https://example.com/a?abc", "https://example.com/a?redacted"),
    ("https://example.com/token/abc/me", "https://example.com/token/redacted/me"),
    (
      "go to https://example.com/\(random)/a.png now",
      "go to https://example.com/redacted/a.png now"
    ),
    ("https://\(random).example.com/", "https://redacted.example.com/"),
  ]

  @Test(arguments: secrets) func aSecretIsToldByItsLookOrItsPlace(text: String, masked: String) {
    var mask = CredentialMask()
    #expect(mask.text(text, as: .ordinary) == masked)
  }

  @Test(arguments: [
    "Leek and Barley Soup", "Basic training", "2024-01-02T10:11:12.123Z", "internationalization",
    "NSURLSessionConfiguration", "the-quick-brown-fox-of-2024", "12345678901234567890",
    "https://example.com/@oda/photos?page=2&size=large", "/q7Zx2Lw9Tb4Vn8Kd3Rf6.jpg", "中文名: 藍腹鷴",
  ])
  func ordinaryTextStays(text: String) {
    var mask = CredentialMask()
    #expect(mask.text(text, as: .ordinary) == text)
  }

  @Test func anIdStaysUnlessItIsAToken() {
    var mask = CredentialMask()
    #expect(mask.text(Self.random, as: .identifier) == Self.random)
    #expect(mask.text("ghp_" + Self.random, as: .identifier) == "redacted")
  }

  @Test(arguments: [
    ("refresh_token", Credentials.Role.secret), ("clientSecret", .secret), ("apikey", .secret),
    ("session_id", .secret), ("verification_code", .secret), ("user_id", .identifier),
    ("author", .ordinary), ("keywords", .ordinary), ("country_code", .ordinary),
    ("passenger", .ordinary),
  ])
  func aNameTellsTheRole(name: String, role: Credentials.Role) {
    #expect(Credentials.role(ofNames: [name]) == role)
  }
}
