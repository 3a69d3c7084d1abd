/// English singulars and plurals of lower-case words.
package enum Inflection {
  private static let irregular = [
    "children": "child", "people": "person", "men": "man", "women": "woman", "indices": "index",
    "vertices": "vertex", "matrices": "matrix", "criteria": "criterion", "analyses": "analysis",
    "axes": "axis", "leaves": "leaf", "lives": "life", "shelves": "shelf", "halves": "half",
    "knives": "knife", "wolves": "wolf", "heroes": "hero", "tomatoes": "tomato", "feet": "foot",
    "potatoes": "potato", "quizzes": "quiz", "aliases": "alias", "statuses": "status",
    "buses": "bus", "bonuses": "bonus", "campuses": "campus", "viruses": "virus", "txs": "tx",
    "menus": "menu", "skus": "sku", "cpus": "cpu", "emojis": "emoji", "uris": "uri", "apis": "api",
    "loaves": "loaf", "calves": "calf", "thieves": "thief", "wives": "wife", "scarves": "scarf",
    "elves": "elf", "selves": "self", "hooves": "hoof", "teeth": "tooth", "mice": "mouse",
    "geese": "goose", "echoes": "echo", "mangoes": "mango", "theses": "thesis", "crises": "crisis",
    "diagnoses": "diagnosis", "appendices": "appendix", "lenses": "lens", "gases": "gas",
    "canvases": "canvas", "censuses": "census", "pois": "poi", "wikis": "wiki", "taxis": "taxi",
    "dois": "doi", "kpis": "kpi",
  ]
  private static let plurals = Dictionary(keepingFirst: irregular.map { ($1, $0) })

  private static let unchanging = Set(
    words: """
      alias analytics atlas bias canvas chaos cors crs data dns gas gps https ios lens media news \
      os physics series sms species
      """)

  /// Their plurals end in -ies or -ches, but only the s goes.
  private static let endingInE = Set(
    words: "avalanche cache calorie cookie movie niche pie rookie selfie smoothie tie zombie")

  package static func singular(_ word: String) -> String {
    if let known = irregular[word] { return known }
    guard word.count > 2, word.hasSuffix("s"), !unchanging.contains(word),
      !["ss", "us", "is"].contains(where: word.hasSuffix)
    else { return word }
    if endingInE.contains(String(word.dropLast())) { return String(word.dropLast()) }
    if word.hasSuffix("ies") { return word.dropLast(3) + "y" }
    let losesE = ["sses", "shes", "ches", "xes", "zzes"].contains(where: word.hasSuffix)
    return String(word.dropLast(losesE ? 2 : 1))
  }

  package static func plural(_ word: String) -> String {
    if let known = plurals[word] { return known }
    guard word.last?.isASCII == true, word.last?.isLetter == true, !unchanging.contains(word),
      !isPlural(word), !word.hasSuffix("is"), word.count > 2 || !word.hasSuffix("s")
    else { return word }
    if ["s", "sh", "ch", "x", "z"].contains(where: word.hasSuffix) { return word + "es" }
    if word.hasSuffix("y"), let before = word.dropLast().last, !"aeiou".contains(before) {
      return word.dropLast() + "ies"
    }
    return word + "s"
  }

  package static func isPlural(_ word: String) -> Bool { singular(word) != word }
}
