import DecantJSON
import DecantSchema

extension TypeImporter {
  /// An open enum of the texts or the integers that the alternatives list.
  func vocabulary(of alternatives: [Alternative], from node: SpecNode, at place: Place) -> WireType?
  {
    guard alternatives.contains(where: { $0.values != nil }) else { return nil }
    // Some of a defined enum's values are still of that type.
    let definition =
      definition(of: alternatives)
      ?? alternatives.commonParts.last {
        $0.definedName != nil && expander.expand([$0]).alternatives.contains { $0.values != nil }
      }
    let cases = Self.cases(
      of: definition.map { expander.expand([$0]).alternatives } ?? alternatives,
      like: alternatives[0])
    // A constant needs no type, and neither do numbers without names.
    let isWorthIt = cases.count > 1 && cases.contains { !$0.isInteger || !$0.name.isEmpty }
    guard !cases.isEmpty, definition != nil || isWorthIt else { return nil }
    return type(of: alternatives, definedBy: definition, from: node, at: place) { _, _ in
      var namer = MemberNamer(takenCases: [])
      let wishes = cases.map { $0.name.isEmpty ? $0.value : $0.name }
      return .vocabulary(
        zip(cases, namer.names(for: wishes)).map { item, name in
          var item = item
          item.name = name
          return item
        })
    }
  }

  /// Each has the name that the spec gives it, or an empty one.
  private static func cases(of alternatives: [Alternative], like used: Alternative)
    -> [VocabularyCase]
  {
    let common = Set(alternatives.commonParts)
    let all = alternatives.flatMap { alternative -> [VocabularyCase] in
      let values = alternative.values ?? []
      let own = values.count == 1 ? alternative.parts.filter { !common.contains($0) } : []
      // Some generators keep names and descriptions in arrays beside the values.
      func listed(_ keys: [String]) -> [JSONValue: String] {
        let pairs = alternative.parts.flatMap { part in
          zip((part["enum"]?.items ?? []).map(alternative.value), keys.flatMap(part.texts))
        }
        return Dictionary(keepingFirst: pairs)
      }
      let names = listed(["x-enum-varnames", "x-enumNames"])
      let descriptions = listed(["x-enum-descriptions"])
      return values.compactMap { value in
        let name = names[value] ?? ""
        var item =
          used.kinds == [.integer]
          ? value.intValue.map {
            VocabularyCase(name: own.lazy.compactMap { $0.text("title") }.first ?? name, number: $0)
          }
          : value.stringValue.map { VocabularyCase(name: name, value: $0) }
        item?.remarks = Remarks(of: own)
        if let text = descriptions[value], !text.isEmpty { item?.remarks.text = text }
        return item
      }
    }
    return all.grouped(by: \.value).map { $0[0] }
  }

  /// An enum of structs, if the value under one key tells the alternatives apart.
  func union(
    of alternatives: [Alternative], definedBy definition: SpecNode?, from node: SpecNode,
    at place: Place
  ) -> WireType? {
    guard alternatives.count > 1,
      let (tag, values) = declaredTag(of: alternatives) ?? constantTag(of: alternatives)
    else { return nil }
    let common = Set(alternatives.commonParts)
    return type(of: alternatives, definedBy: definition, as: .union, from: node, at: place) {
      [unowned self] index, _ in
      let byValue = zip(values, alternatives).flatMap { values, alternative in
        values.map { (value: $0, alternative: alternative) }
      }
      .grouped(by: \.value)
      let isNumeric = byValue.allSatisfy { same in
        Int(same[0].value) != nil && !isText(under: tag, in: same[0].alternative)
      }
      func ownName(_ alternative: Alternative) -> String? {
        let parts = alternative.parts.filter { !common.contains($0) }
        guard parts.first?.key != "discriminator" else { return "base" }
        return parts.lazy.compactMap { $0.definedName ?? $0.text("title") }.first
      }
      var namer = MemberNamer(takenCases: [])
      // A number says nothing, so such a case is named after its struct.
      let wishes = byValue.map { (isNumeric ? ownName($0[0].alternative) : nil) ?? $0[0].value }
      let variants = zip(byValue, namer.names(for: isNumeric ? wishes.distinguished : wishes))
        .compactMap {
          same, name -> Union.Variant? in
          let own = same.map(\.alternative)
          let parts = own[0].parts.filter { !common.contains($0) }
          let wish = ownName(own[0]) ?? same[0].value
          let wire = record(
            of: own, definedBy: self.definition(of: own), from: parts.first ?? node,
            at: self.place(of: wish, in: index))
          return wire.type.leafType.map { .init(name: name, value: same[0].value, type: $0) }
        }
      var union = Union(tag: tag, variants: variants)
      union.isNumeric = isNumeric
      return .union(union)
    }
  }

  private typealias Tag = (key: String, values: [[String]])

  private func declaredTag(of alternatives: [Alternative]) -> Tag? {
    let common = alternatives.commonParts
    guard let discriminator = common.lazy.compactMap({ $0["discriminator"] }).first,
      let key = discriminator.value.stringValue ?? discriminator.text("propertyName")
    else { return nil }
    let mapping = files.mapping(of: discriminator)
    let values = alternatives.map { alternative -> [String] in
      let own = alternative.parts.filter { !common.contains($0) }
        .map { $0 == discriminator ? $0.parent ?? $0 : $0 }
      let allowed = self.alternatives(under: key, in: alternative)
      // A kind that extends another has both among its parts, and its own comes first.
      for part in own where part.definedName != nil {
        let mapped = mapping.filter { $0.target == part }.map(\.value)
        if !mapped.isEmpty { return mapped }
        if let value = part.text("x-discriminator-value") ?? part.text("x-ms-discriminator-value") {
          return [value]
        }
        if part["oneOf"] == nil, part["anyOf"] == nil { break }
      }
      let listed = allowed.flatMap { $0.values ?? [] }.compactMap(\.tagText)
      let name =
        isText(under: key, in: alternative) ? own.lazy.compactMap(\.definedName).first : nil
      return name.flatMap { listed.isEmpty || listed.contains($0) ? [$0] : nil } ?? listed
    }
    return values.contains([]) || Set(values).count == 1 ? nil : (key, values)
  }

  /// The first key under which each alternative has values that no other has.
  private func constantTag(of alternatives: [Alternative]) -> Tag? {
    search: for key in alternatives[0].properties.map(\.key) {
      var (values, seen) = ([[String]](), Set<String>())
      for alternative in alternatives {
        let allowed = self.alternatives(under: key, in: alternative).map {
          $0.values?.compactMap(\.tagText) ?? []
        }
        let own = Array(allowed.joined())
        guard !own.isEmpty, !allowed.contains([]), seen.isDisjoint(with: own) else {
          continue search
        }
        seen.formUnion(own)
        values.append(own)
      }
      let areAlike = Set(alternatives.map { isText(under: key, in: $0) }).count == 1
      if areAlike { return (key, values) }
    }
    return nil
  }

  private func isText(under key: String, in alternative: Alternative) -> Bool {
    let kinds = alternatives(under: key, in: alternative).kinds
    return kinds.isEmpty || kinds.contains(.string)
  }

  private func alternatives(under key: String, in alternative: Alternative) -> [Alternative] {
    let schemas = alternative.all("properties").compactMap { $0[key] }
    return schemas.isEmpty ? [] : expander.expand(schemas).alternatives
  }
}

extension JSONValue {
  fileprivate var tagText: String? { stringValue ?? intValue.map(String.init) }
}

extension [String] {
  /// The names without the words that all of them start or end with.
  fileprivate var distinguished: [String] {
    var all = map { Words($0).spelled[...] }
    func areAlike(_ word: (ArraySlice<String>) -> String?) -> Bool {
      all.allSatisfy { $0.count > 1 && word($0) == word(all[0]) }
    }
    while areAlike(\.last) { all = all.map { $0.dropLast() } }
    while areAlike(\.first) { all = all.map { $0.dropFirst() } }
    return all.map { $0.joined(separator: " ") }
  }
}
