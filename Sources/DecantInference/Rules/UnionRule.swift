import DecantJSON
import DecantSchema

/// Records become an enum when a tag such as `kind` explains which keys they have.
enum UnionRule {
  private static let tagEndings = ["_type", "Type", "_kind", "Kind"]

  /// The key to keep records apart by, until it is known whether that explains anything.
  static func likelyTag(in members: JSONValue.Object) -> String? {
    let candidates = members.compactMap { key, value in
      if case .string = value { key } else { nil }
    }
    return Vocabulary.tags.first(where: candidates.contains)
      ?? candidates.first { key in tagEndings.contains(where: key.hasSuffix) }
  }

  static func isUnion(_ object: ObjectEvidence) -> Bool {
    let variants = object.variants.map(\.object)
    guard variants.count >= 2, object.count == 0, variants.allSatisfy({ $0.entry == nil }) else {
      return false
    }
    let outlines = variants.map { Outline($0, tag: object.tag) }
    return variants.indices.contains { index in
      variants.indices.prefix(index).contains {
        outlines[index].differs(
          from: outlines[$0], isWellSeen: min(variants[index].count, variants[$0].count) >= 3)
      }
    }
  }

  /// The keys of a variant with the kind of each, those of nested records included.
  private struct Outline {
    var all: [String: String] = [:]
    var always: Set<String> = []

    init(_ variant: ObjectEvidence, tag: String?) {
      for (key, values) in variant.fields where key != tag {
        add(key, values, isAlways: values.count >= variant.count)
        guard let inner = values.object, MapRule.formOfKeys(inner.keys) == nil else { continue }
        for (innerKey, values) in inner.fields + inner.variants.flatMap(\.object.fields) {
          add("\(key).\(innerKey)", values, isAlways: values.count >= variant.count)
        }
      }
    }

    private mutating func add(_ path: String, _ values: Observation, isAlways: Bool) {
      var (leaf, brackets) = (values, "")
      while let element = leaf.array?.element, brackets.count < ValueType.depthLimit {
        (leaf, brackets) = (element, brackets + "[")
      }
      all[path] = leaf.kinds.isEmpty ? "" : brackets + (leaf.kinds == [.object] ? "{" : "0")
      if isAlways { always.insert(path) }
    }

    func differs(from other: Outline, isWellSeen: Bool) -> Bool {
      let clashes = all.filter { path, kind in
        other.all[path].map { !kind.isEmpty && !$0.isEmpty && $0 != kind } ?? false
      }
      let mine = always.filter { other.all[$0] == nil }.count + clashes.count
      let theirs = other.always.filter { all[$0] == nil }.count + clashes.count
      // With few records, extra keys on one side only may be ordinary optionals.
      guard isWellSeen ? mine + theirs > 0 : mine > 0 && theirs > 0 else { return false }
      return (mine + theirs) * 5 >= Set(all.keys).union(other.all.keys).count * 2
    }
  }
}
