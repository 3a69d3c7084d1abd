// Decoding and converting the keys of an object that cannot be searched by its bytes.

extension ValueDecoder {
  /// Decodes and converts the keys of this object, once.
  @inline(never) func assignNames() throws {
    let members = document.children(of: node)
    if document.nameIDs.isEmpty {
      document.nameIDs = Array(repeating: 0, count: document.tape.count)
    }
    // The last is assigned last, so it tells whether all were.
    guard let last = members.last, document.nameID(of: last) == 0 else {
      // A damaged key is judged anew by each reading, as its finding may have been rolled back.
      if document.hasDamagedKeys { for member in members { _ = try checkedKey(of: member) } }
      return
    }
    let keyNames = document.session.workspace.keyNames

    let strategy = document.session.strategies.key
    var isSnakeCase = false
    var custom: (([any CodingKey]) -> any CodingKey, path: [any CodingKey])?
    if case .convertFromSnakeCase = strategy { isSnakeCase = true }
    if case .custom(let convert) = strategy { custom = (convert, codingPath) }

    @inline(__always) func id(of key: ByteRun) -> UInt32 {
      isSnakeCase ? keyNames.id(ofSnakeCase: key) : keyNames.id(of: key)
    }
    for member in members {
      let number: UInt32
      if let (convert, path) = custom {
        let key = PlainKey(stringValue: try checkedKey(of: member))
        number = keyNames.id(of: convert(path + [key]).stringValue)
      } else if let key = document.tape.plainKey(of: member, in: node) {
        number = id(of: key)
      } else {
        number = try checkedKey(of: member).withBytes(id)
      }
      document.nameIDs[document.tape.index(of: member)] = number
      document.tape.setDigest(UInt8(truncatingIfNeeded: number), of: member)
    }
    if members.count > Document.searchLimit { indexMembers(members) }
  }

  private func indexMembers(_ members: Nodes) {
    var indices = [UInt32: Int](minimumCapacity: members.count)
    for member in members {
      let id = document.nameID(of: member)
      if indices[id] == nil {
        indices[id] = document.tape.index(of: member)
      } else {
        document.noteDuplicate(member)
      }
    }
    document.memberIndices[document.tape.index(of: node)] = indices
  }

  /// A member's key as it was sent. Unlike a value, a key must be sound even if nobody reads it.
  func checkedKey(of member: Node) throws -> String {
    if let key = document.tape.plainKey(of: member, in: node) { return key.text }
    let (text, damage) = document.wireKey(of: member)
    guard let damage else { return text }
    document.hasDamagedKeys = true
    let keyStart = document.lexer(at: member.keyOffset).position
    try request(String.self).reading { try $0.accept(damage, at: keyStart) }
    return text
  }
}
