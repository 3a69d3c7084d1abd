import DecantJSON
import Foundation
import Testing

/// A release build makes strings by shortcuts, which `.ci/optimized` runs these against.
struct StringTests {
  private func decode(_ bytes: [UInt8], padding: Int) -> [String?] {
    let data = Data([0x22] + bytes + [0x22] + Array(repeating: 0x20, count: padding))
    let decoder = makeDecoder(.strict)
    return [
      try? decoder.decode(String.self, from: data),
      try? decoder.read(from: data) { try $0.string() }.value,
    ]
  }

  @Test(arguments: 0...40, [0, 32]) func everyLengthEqualsTheSameText(length: Int, padding: Int) {
    let text = String("abcdefghijklmnopqrstuvwxyz0123456789ABCD".prefix(length))
    let decoded = decode(Array(text.utf8), padding: padding)
    #expect(decoded == [text, text])
    #expect(decoded.allSatisfy { $0?.hashValue == text.hashValue && $0?.count == length })
  }

  @Test func utf8IsJudgedAsTheStandardLibraryJudgesIt() throws {
    let edges: [UInt8] = [
      0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xED, 0xEF,
      0xF0,
      0xF4, 0xF5, 0xFF,
    ]
    let characters = ["a", "é", "\u{800}", "\u{D7FF}", "中", "\u{10000}", "\u{10FFFF}"]
    var random = SeededRandom(seed: 11)
    var validCount = 0
    for _ in 0..<4000 * testScale {
      var bytes = (0...random.below(16)).flatMap { _ in random.pick(characters).utf8 }
      if random.below(2) == 0 { bytes[random.below(bytes.count)] = random.pick(edges) }
      if random.below(4) == 0 { bytes.removeLast() }
      let text = String(decoding: bytes, as: UTF8.self)
      let expected = Array(text.utf8) == bytes ? text : nil
      try #require(decode(bytes, padding: random.below(20)) == [expected, expected], "\(bytes)")
      if expected != nil { validCount += 1 }
    }
    #expect((1000..<3000).contains(validCount / testScale))
  }
}

struct URLTextTests {
  private struct Link: Wire.Model {
    let url: URL

    init(from reader: inout Wire.Reader) throws { url = try reader.url() }

    func write(to writer: inout Wire.Writer) { writer.write(url.absoluteString) }
  }

  @Test(arguments: [
    ("https://a.example/?f[a]=x%2By", "https://a.example/?f%5Ba%5D=x%2By"),
    ("https://a.example/x%20y#a#b", "https://a.example/x%20y#a%23b"),
    ("data:,a b%2Bc", "data:,a%20b%2Bc"),
  ])
  func anEscapeIsNeverEscapedAgain(text: String, expected: String) throws {
    #expect(try JSONValue.string(text).decode(Link.self).url.absoluteString == expected)
  }
}
