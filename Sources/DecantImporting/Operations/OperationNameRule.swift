import DecantSchema
import DecantSources

/// Makes a method's name of an operation's id, without what a framework has added to that.
///
/// | Id | Name |
/// |---|---|
/// | `update_one_api_foods__item_id__put` | `updateFood` |
/// | `FoodsController_findAll`, `foods_list` | `findFoods`, `listFoods` |
/// | `get-a-food`, `getFoodUsingGET_1` | `getFood` |
/// | `get_foods_id` | None, since it only spells the path |
struct OperationNameRule {
  /// Words that say how many things there are, and not what.
  private static let quantities = Set(words: "all collection instance many one related")
  private static let articles = Set(words: "a an the")
  /// Words for the code that serves an operation.
  private static let machinery = Set(words: "async controller endpoint handler method")
  private static let prepositions = Set(words: "by for from in of to with")
  private static let verbs = Set(words: "destroy partial patch post put read retrieve")

  let id: String
  let endpoint: Endpoint
  /// As the spec writes it.
  let path: String

  /// The names to try, the best first. With none, the path names the method.
  var wishes: [String] {
    let own = withoutRoute
    guard !spellsRoute(own) else { return [] }
    let wished = inverted(own).map { [$0] } ?? completed(trimmed(own))
    // An id that is Swift already keeps its author's capitals.
    let isSwift =
      id.first?.isLowercase == true && id.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    let whole = isSwift && id.count <= Words.longestDeclaredName ? id : Self.spelling(of: id)
    let names = wished.filter { !$0.isEmpty }.map {
      $0.all == Words(id).all ? whole : $0.longLowerCamel
    }
    return (names + [whole]).filter(Identifier.isValid)
  }

  private static func spelling(of id: String) -> String {
    let name = String(typeNameLike: id)
    let first = Words(name).first ?? ""
    return first + name.dropFirst(first.count)
  }

  private var withoutRoute: String {
    // `get_files_id#get_link` belongs to the path `/files/{id}#get_link`.
    if let mark = id.firstIndex(of: "#"), path.hasSuffix(id[mark...]) {
      return String(id[mark...].dropFirst())
    }
    let route = String(path.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    let ending = route + "_" + endpoint.method.lowercased()
    if id.hasSuffix(ending), id.count > ending.count { return String(id.dropLast(ending.count)) }
    return id.firstRange(of: "Using" + endpoint.method).map { String(id[..<$0.lowerBound]) } ?? id
  }

  /// Whether it is the method and then the path, with `id` or a name for each parameter.
  private func spellsRoute(_ text: String) -> Bool {
    let words = Words(text).all
    guard words.first == endpoint.method.lowercased(), text.contains(where: "_-/".contains) else {
      return false
    }
    let spellings = [{ _ in "id" }, { $0 }].map { Words(endpoint.path.text(parameter: $0)).all }
    let addsMethod = endpoint.method != "GET" && endpoint.method != "DELETE"
    return spellings.contains(Array(words.dropFirst()))
      && (addsMethod || !endpoint.path.names.isEmpty)
  }

  private func trimmed(_ text: some StringProtocol) -> Words {
    var words = Words(String(text)).spelled
    let inPath = Set(Words(path).singular.all + Words(path).all.map(Inflection.singular))
    if let last = words.last?.lowercased(), words.count > 1, Self.machinery.contains(last),
      !inPath.contains(last)
    {
      words.removeLast()
    }
    let inner = words.dropFirst().dropLast().filter { !Self.articles.contains($0) }
    return Words(spelled: words.count > 2 ? words.prefix(1) + inner + words.suffix(1) : words[...])
  }

  private func startsWithVerb(_ words: Words) -> Bool {
    words.startsWithVerb || words.first.map(Self.verbs.contains) == true
  }

  /// An id that has its subject first, with the verb brought to the front.
  private func inverted(_ text: String) -> Words? {
    let separators = text.contains(where: "/.".contains) ? "/." : "_"
    var pieces = text.replacing("partial_update", with: "patch").split(
      whereSeparator: separators.contains
    ).map(trimmed)
    guard pieces.count > 1, let action = pieces.popLast(), startsWithVerb(action),
      !startsWithVerb(pieces[0]) || action.contains(anyOf: Self.quantities)
    else { return nil }
    let rest = action.droppingFirst()
    let isQuantity = rest.contains(anyOf: Self.quantities)
    let detail = Words(
      spelled: rest.spelled.filter { !isQuantity || !Self.quantities.contains($0) && $0 != "to" })
    let owners = pieces.dropLast().reduce(Words("")) { $0 + $1.singular }
    let subject = pieces[pieces.count - 1]
    let isList = action.first == "list" || rest.contains(anyOf: ["all", "collection", "many"])
    let verb =
      isList && action.first == "get" ? Words("list") : Words(spelled: action.spelled.prefix(1))
    let isAboutSubject = isQuantity || detail.first.map(Self.prepositions.contains) ?? true
    guard !isAboutSubject else {
      return verb + owners + (isList ? subject.plural : subject.singular) + detail
    }
    let isRepeated = detail.all.map(Inflection.singular).contains(subject.singular.last ?? "")
    return verb + (isRepeated ? Words("") : owners + subject.singular) + detail
  }

  /// An id with more and more of the path after its verb, since `get_one` has no subject and
  /// `get_stats` may be on several.
  private func completed(_ words: Words) -> [Words] {
    let rest = words.droppingFirst()
    let isQuantity = !rest.isEmpty && rest.all.allSatisfy(Self.quantities.contains)
    let isList = rest.contains(anyOf: ["all", "many"])
    let steps = endpoint.path.segments.filter { $0.name == nil && !PathTemplate.isRoot($0.prefix) }
      .map { Words($0.prefix) }
      .filter {
        isQuantity || !Set(words.all.map(Inflection.singular)).contains($0.singular.last ?? "")
      }
    let verb =
      isList && isQuantity && words.first == "get"
      ? Words("list") : Words(spelled: words.spelled.prefix(1))
    let longer = steps.indices.reversed().map { start -> Words in
      let subject = steps[start...].reduce(Words("")) { $0 + $1.singular }
      // A path that ends in `/create-bulk` has said what is done.
      if subject.first == words.first, isQuantity { return subject }
      guard startsWithVerb(words) else { return subject + words }
      return verb + (isQuantity && isList ? subject.plural : subject)
        + (isQuantity ? Words("") : rest)
    }
    return isQuantity && !longer.isEmpty ? longer : [words] + longer
  }
}
