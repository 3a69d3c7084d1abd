/// What a session sees of the way a model reads, for the few documents where that matters.
///
/// `Decodable` tells a decoder neither which values a model kept nor which errors it caught. Finding
/// out costs time at every value, so readers check one flag, `Document.isWatched`, which is set only
/// while there is a reason:
///
/// - A `StandIn` may be tried, and must be seen to be used.
/// - A model has caught an error that a repair would have spared it, and may yet read the value.
/// - Unread keys were asked for, or the document looks like an error reply.
/// - The document is deep enough to use up the stack.
final class Watch {
  struct Marks: OptionSet {
    let rawValue: UInt8

    /// An object that a model has asked for keys.
    static var opened: Marks { Marks(rawValue: 1) }
    /// A member that a model has looked at.
    static var read: Marks { Marks(rawValue: 2) }
    /// A value that was read or dropped as a whole.
    static var settled: Marks { Marks(rawValue: 4) }
  }

  /// A value that could have been repaired, and has not been looked at since its error.
  struct Refusal {
    let node: Node
    let hint: Fault
  }

  var hasStandIns = false
  /// Those being tried, the innermost last.
  var standIns: [StandIn] = []
  var refusedStandIns: Set<StandIn.ID> = []
  var refusals: [Refusal] = []
  /// The last value to be looked at again. It counts again if that fails too.
  var retriedRefusal: Refusal?
  var stack: StackBudget?
  /// By node of the outermost document, if they are needed.
  var marks: [Marks] = []

  var isNeeded: Bool { hasStandIns || !refusals.isEmpty || !marks.isEmpty || stack != nil }

  func beginDocument() {
    guard isNeeded else { return }
    standIns = []
    refusedStandIns = []
    refusals = []
    retriedRefusal = nil
    (stack, marks) = (nil, [])
  }

  func mark(_ mark: Marks, _ node: Node, in document: Document) {
    if !marks.isEmpty, document.anchor == nil { marks[document.tape.index(of: node)].insert(mark) }
  }

  /// The members with a value that no model has looked at, in objects that one has.
  func unreadMembers(under start: Node, in document: Document) -> [Node] {
    var (unread, pending) = ([Node](), [start])
    while let node = pending.popLast() {
      let own = marks[document.tape.index(of: node)]
      guard !own.contains(.settled) else { continue }
      for child in document.children(of: node) where !child.isNull {
        if own.contains(.opened), !marks[document.tape.index(of: child)].contains(.read) {
          unread.append(child)
        } else if child.isArray || child.isObject {
          pending.append(child)
        }
      }
    }
    return unread
  }
}
