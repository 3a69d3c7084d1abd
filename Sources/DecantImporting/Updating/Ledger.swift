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
  private let lines: [String: String]
  private let earlier: [String: Set<[UInt8]>]
  private var later: [String: [[UInt8]]] = [:]

  init(_ digests: [String: String]) {
    lines = digests
    earlier = digests.mapValues { Set(Self.split($0)) }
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

  /// Makes a search for the owners of which the earlier spec said all of some facts.
  func makeOwnerSearch() -> (_ facts: [String]) -> [String] {
    var owners: [[UInt8]: [String]] = [:]
    for (owner, digests) in earlier {
      for digest in digests { owners[digest, default: []].append(owner) }
    }
    return { [earlier] facts in
      let digests = facts.map(Self.digest)
      let candidates = digests.first.flatMap { owners[$0] } ?? []
      return candidates.filter { earlier[$0]?.isSuperset(of: digests) == true }
    }
  }

  /// The earlier digests, as if some owners had had other identities all along.
  ///
  /// - Parameter list: The owner whose facts say which of them there are.
  func digests(moving moves: [String: String], listedBy list: String) -> [String: String] {
    var moved = lines.filter { moves[$0.key] == nil }
    var entries: [[UInt8]: [UInt8]] = [:]
    for (old, new) in moves {
      moved[new] = lines[old]
      for state in ["has ", "retired "] {
        entries[Self.digest(state + old)] = Self.digest(state + new)
      }
    }
    moved[list] = lines[list].map { line in
      String(decoding: Self.split(line).flatMap { entries[$0] ?? $0 }, as: UTF8.self)
    }
    return moved
  }

  private static func split(_ line: String) -> [[UInt8]] {
    let bytes = Array(line.utf8)
    return stride(from: 0, to: bytes.count, by: width).map { Array(bytes[$0...].prefix(width)) }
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
