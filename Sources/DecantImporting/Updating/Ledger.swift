import DecantJSON
import Foundation

/// Short digests of what the earlier spec said and of what the new one says, by the type or the
/// endpoint that it was said of.
///
/// They are stored in schema files, so neither the texts nor the way of digesting them can change.
struct Ledger {
  private static let alphabet = Array(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_".utf8)
  private static let width = 5

  /// Whose facts are being recorded.
  var owner = ""
  private let earlier: [String: Set<[UInt8]>]
  private var later: [String: [[UInt8]]] = [:]

  init(_ digests: [String: String]) {
    earlier = digests.mapValues { line in
      let bytes = Array(line.utf8)
      return Set(
        stride(from: 0, to: bytes.count, by: Self.width).map {
          Array(bytes[$0...].prefix(Self.width))
        })
    }
  }

  var digests: [String: String] { later.mapValues { String(decoding: $0.joined(), as: UTF8.self) } }

  func had(_ fact: String) -> Bool {
    guard let known = earlier[owner] else { return false }
    return known.contains(Self.digest(fact))
  }

  /// Records a fact of the new spec, and tells whether the earlier one had it too.
  mutating func record(_ fact: String) -> Bool {
    later[owner, default: []].append(Self.digest(fact))
    return had(fact)
  }

  /// The top thirty bits of FNV-1a, after one more round to bring the last byte into them.
  private static func digest(_ fact: String) -> [UInt8] {
    let hash = Data((fact + "\0").utf8).checksum
    return (1...width).map { (position: Int) in
      let shift: Int = 64 - 6 * position
      return alphabet[Int(hash >> shift & 63)]
    }
  }
}
