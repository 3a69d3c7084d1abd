import Foundation

extension EncodingSession {
  func finish() -> Data {
    let root = nodes[0]
    // A generated model, or an array of plain values, is whole already.
    let isWhole = root.kind == .text && root.first == 0 && root.last == writer.count
    if isWhole { swap(&assembled, &writer.output) } else { assemble(0) }
    assembled.truncate(to: assembled.count - 1)
    let sorts = options.formatting.contains(.sortedKeys)
    let indents = options.formatting.contains(.prettyPrinted)
    guard sorts || indents else { return assembled.takeData(keepingUpTo: Self.keptCapacity) }
    defer { assembled = OutputBuffer() }
    writer.output.truncate(to: 0)
    var formatter = Reformatter(assembled.run, sortsKeys: sorts)
    formatter.copyValue(to: &writer.output, indentation: indents ? Int(root.depth) : nil)
    return writer.output.takeData(keepingUpTo: Self.keptCapacity)
  }

  private func assemble(_ index: Int) {
    let node = nodes[index]
    guard node.kind != .text else {
      return assembled.append(writer.output, from: node.first, to: node.last)
    }
    assembled.append(node.kind == .array ? .openBracket : .openBrace)
    var next = node.first
    var start = 0
    var end = 0
    while next >= 0 {
      let member = members[next]
      // Members that were written one after another are copied as one.
      if member.start != end {
        assembled.append(writer.output, from: start, to: end)
        start = member.start
      }
      (end, next) = (member.end, Int(member.next))
      guard member.node >= 0 else { continue }
      assembled.append(writer.output, from: start, to: end)
      start = end
      assemble(Int(member.node))
    }
    assembled.append(writer.output, from: start, to: end)
    if node.first >= 0 { assembled.truncate(to: assembled.count &- 1) }
    assembled.append(node.kind == .array ? "]," : "},")
  }

  /// Makes a container that was written as one text into members again, so that it can take more.
  func split(_ node: Int) {
    let text = writer.output.run
    let start = nodes[node].first
    guard text[start] == .openBrace || text[start] == .openBracket else { return }
    let isObject = text[start] == .openBrace
    let end = nodes[node].last - 2
    (nodes[node].kind, nodes[node].first, nodes[node].last) = (isObject ? .object : .array, -1, -1)
    var first = start + 1
    while first < end {
      let value = isObject ? text.endOfValue(at: first) + 1 : first
      let next = text.endOfValue(at: value) + 1
      let member = Member(start: first, end: next, keyLength: Int32(value - first))
      // The last one has the bracket where each member must have a comma.
      writer.output.replace(at: next - 1, with: .comma)
      if isObject { hold(member, in: node) } else { append(member, to: node) }
      first = next
    }
  }
}
