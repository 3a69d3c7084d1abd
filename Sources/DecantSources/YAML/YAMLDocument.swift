import DecantJSON
import DecantSchema
import Foundation

/// One document of YAML 1.2, read for what a spec needs: the values that JSON has, and their places.
///
/// ``YAMLReader`` descends through the text once, and makes a ``YAMLNode`` of each value. Plain scalars
/// follow the core schema, so `NO`, `on` and dates are text. A key is always text, and tags that the
/// core schema lacks are ignored. As in most readers, the further lines of a value in brackets or in
/// quotes may have any indentation, since published specs rely on that.
package struct YAMLDocument: Sendable {
  package let root: YAMLNode
  /// UTF-8, in which each line ends with a line feed.
  private let bytes: [UInt8]

  package init(_ data: Data, label: String) throws {
    bytes = Self.withLineFeeds(data.utf8Document)
    do {
      var reader = YAMLReader(bytes)
      root = try reader.document()
    } catch {
      let (line, column) = Self.position(at: error.offset, in: bytes)
      throw Failure(.badData, "\(label):\(line):\(column): \(error.cause)", remedy: error.remedy)
    }
  }

  package func position(of node: YAMLNode) -> (line: Int, column: Int) {
    Self.position(at: node.offset, in: bytes)
  }

  private static func position(at offset: Int, in bytes: [UInt8]) -> (line: Int, column: Int) {
    let before = bytes.prefix(offset)
    let lineStart = before.lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
    let line = before.count { $0 == .lineFeed } + 1
    return (line, before[lineStart...].count { !UTF8.isContinuation($0) } + 1)
  }

  private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
    let carriageReturn = UInt8(ascii: "\r")
    guard bytes.contains(carriageReturn) else { return bytes }
    var result: [UInt8] = []
    var previous: UInt8 = 0
    for byte in bytes {
      if byte != .lineFeed || previous != carriageReturn {
        result.append(byte == carriageReturn ? .lineFeed : byte)
      }
      previous = byte
    }
    return result
  }
}
