// Finding a key in an object.

extension Document {
  /// Past this many members, hashing beats searching digests.
  @_transparent static var searchLimit: Int { 256 }

  /// Whether an object's keys are compared by their numbers in `KeyNames`, not by their bytes.
  @_transparent func usesNames(_ object: Node) -> Bool {
    convertsKeys || object.isIrregular || object.count > Self.searchLimit
  }

  /// The first member with a name. An object that uses names must have had them assigned.
  func member(of object: Node, named name: String) -> Node? {
    name.withBytes { name in
      if usesNames(object) { return member(of: object, withIDOf: name) }
      return firstMember(of: object, digest: name.digest, name: name, id: nil)
    }
  }

  @inline(never) private func member(of object: Node, withIDOf name: ByteRun) -> Node? {
    guard !nameIDs.isEmpty else { return nil }
    let id = session.workspace.keyNames.id(of: name)
    if object.count > Self.searchLimit {
      return memberIndices[tape.index(of: object)]?[id].map(tape.node)
    }
    return firstMember(of: object, digest: UInt8(truncatingIfNeeded: id), name: name, id: id)
  }

  /// Compares by `id` if there is one, and else by `name`.
  @_transparent private func firstMember(
    of object: Node, digest: UInt8, name: ByteRun, id: UInt32?
  ) -> Node? {
    var candidates = Candidates(in: object, of: tape, digest: digest)
    var found: Node?
    while let member = candidates.next() {
      if let id {
        guard nameID(of: member) == id else { continue }
      } else {
        guard let key = tape.plainKey(of: member, in: object), key.equals(name) else { continue }
      }
      // Only a report needs to hear of a second one.
      guard isReporting else { return member }
      if found == nil { found = member } else { noteDuplicate(member) }
    }
    return found
  }

  @inline(__always) func nameID(of member: Node) -> UInt32 { nameIDs[tape.index(of: member)] }

  @inline(never) func noteDuplicate(_ member: Node) {
    session.watch.mark(.read, member, in: self)
    session.journal.recordOnce(
      .hint, Fault(.duplicateKey, offset: anchor ?? member.offset, isEmbedded: anchor != nil))
  }

  /// A member's key as the model sees it, after any key strategy.
  func name(of member: Node, in object: Node) -> String {
    guard usesNames(object), !nameIDs.isEmpty else {
      return tape.plainKey(of: member, in: object)?.text ?? wireKey(of: member).text
    }
    return session.workspace.keyNames.names[Int(nameID(of: member))]
  }

  /// The members whose keys differ from `name` only in letter case, `_` or `-`.
  func members(of object: Node, resembling name: String) -> [Node] {
    name.withBytes { name in
      guard usesNames(object), !nameIDs.isEmpty else {
        return children(of: object).filter {
          tape.plainKey(of: $0, in: object).map { name.foldsLike($0) } == true
        }
      }
      let keyNames = session.workspace.keyNames
      let folded = keyNames.foldedID(of: keyNames.id(of: name))
      return children(of: object).filter { keyNames.foldedID(of: nameID(of: $0)) == folded }
    }
  }
}
