import DecantDisplay
import Foundation
import Testing

struct CallArgumentTests {
  @Test func anArgumentIsSpelledAsServersDo() {
    let id = UUID()
    #expect(CallArgument.make(String.self, of: id) == id.uuidString.lowercased())
    #expect(
      CallArgument.make(String.self, of: Date(timeIntervalSince1970: 0)) == "1970-01-01T00:00:00Z")
    #expect(CallArgument.make(Int.self, of: "7") == 7)
    #expect(CallArgument.make(Int.self, of: "elm") == nil)
    #expect(CallArgument.make(String.self, of: Int?.none) == nil)
  }
}
