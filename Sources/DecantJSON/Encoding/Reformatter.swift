import Foundation

/// Indents and sorts what an encoder has written, in the way of `JSONEncoder`.
///
/// It takes only that JSON: valid, without white space, and no deeper than the encoder allows.
struct Reformatter {
  private let text: ByteRun
  private let sortsKeys: Bool
  private var position = 0
  /// The members of the open objects: each one's key, and its bytes in the output.
  private var members: [(key: ByteRun, start: Int, end: Int)] = []

  init(_ text: ByteRun, sortsKeys: Bool) { (self.text, self.sortsKeys) = (text, sortsKeys) }

  mutating func copyValue(to output: inout OutputBuffer, indentation: Int?) {
    let opener = text[position]
    guard opener == .openBrace || opener == .openBracket else { return output.append(takeScalar()) }
    let inner = indentation.map { $0 + 1 }
    let firstMember = members.count
    output.append(opener)
    position += 1
    // An empty container has a blank line.
    if inner != nil, text[position] == opener + 2 { output.append(.newline) }
    while text[position] != opener + 2 {
      let start = output.count
      output.breakLine(indentation: inner)
      let key = opener == .openBrace ? takeScalar() : nil
      if let key {
        output.append(key)
        output.append(inner == nil ? ":" : " : ")
        position += 1
      }
      copyValue(to: &output, indentation: inner)
      output.append(.comma)
      if let key, sortsKeys {
        members.append((key.slice(from: 1, to: key.count - 1), start, output.count))
      }
      if text[position] == .comma { position += 1 }
    }
    if members.count > firstMember { sort(from: firstMember, in: &output) }
    if output.last == .comma { output.truncate(to: output.count - 1) }
    output.breakLine(indentation: indentation)
    output.append(opener + 2)
    position += 1
  }

  private mutating func takeScalar() -> ByteRun {
    let start = position
    position = text.endOfValue(at: start)
    return text.slice(from: start, to: position)
  }

  @inline(never) private mutating func sort(from first: Int, in output: inout OutputBuffer) {
    defer { members.removeLast(members.count - first) }
    let start = members[first].start
    members[first...].sort { Self.precedes($0.key, $1.key) }
    guard zip(members[first...], members[(first + 1)...]).contains(where: { $0.start > $1.start })
    else { return }
    let written = OwnedBytes(copying: output.run.slice(from: start))
    output.truncate(to: start)
    withExtendedLifetime(written) {
      for member in members[first...] {
        output.append(written.run.slice(from: member.start - start, to: member.end - start))
      }
    }
  }

  /// By the bytes of the keys themselves, in which an escape may sort otherwise than its backslash.
  private static func precedes(_ left: ByteRun, _ right: ByteRun) -> Bool {
    var index = 0
    while left[index] == right[index], left[index] != 0, left[index] != .backslash { index += 1 }
    guard left[index] == .backslash || right[index] == .backslash else {
      return left[index] < right[index]
    }
    let keys = [left, right].map {
      (try? DecantDecoder().decode(String.self, from: "\"\($0.text)\"")) ?? ""
    }
    return keys[0].utf8.lexicographicallyPrecedes(keys[1].utf8)
  }
}

extension ByteRun {
  /// The index after the value that starts at an index, in JSON that an encoder has written.
  func endOfValue(at start: Int) -> Int {
    var (index, depth) = (start, 0)
    repeat {
      switch self[index] {
      case .quote:
        index += 1 + slice(from: index + 1).unescapedLength
        while self[index] == .backslash { index += 2 + slice(from: index + 2).unescapedLength }
      case .openBrace, .openBracket: depth += 1
      case .closeBrace, .closeBracket: depth -= 1
      default: while self[index].continuesNumber, self[index + 1].continuesNumber { index += 1 }
      }
      index += 1
    } while depth > 0 && index < count
    return index
  }
}
