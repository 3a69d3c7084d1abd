// Uses models of the project's own samples as an app would. The annotations are checks too.

import DecantJSON
import Foundation

func useBirds(_ path: String) throws {
  let bird: Bird = try load(Birds.self, path)[0]
  let addresses: [URL?] = [bird.圖片網址, bird.維基百科網址, bird.錄音網址]
  say("bird", [.string(bird.中文名), count(addresses.compactMap { $0 }.count)])
}

func useDepot(_ path: String) throws {
  var depot = try load(Depot.self, path)
  let trucks: [Truck?] = depot.onDuty(in: Truck.byID(depot.trucks))
  say("on duty", .array(trucks.map { Wire.value($0?.id) ?? .null }))
  let before = depot
  depot.annex?.title = "Changed"
  say("annex is a value", .bool(before.annex?.title == "Annex" && before != depot))
  say("by hand", written(Truck(id: 9)))
}

/// A hand-written model around generated ones, under strategies that must not reach them.
func useNested(_ path: String) throws {
  struct Page: Decodable {
    let pageBody: RecipeBook
  }
  let book = try Data(contentsOf: URL(fileURLWithPath: path))
  let pages = try [DecantDecoder(), JSONDecoder()].map { decoder in
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    decoder.dateDecodingStrategy = .millisecondsSince1970
    return try decoder.decode(Page.self, from: Data(#"{"page_body":"#.utf8) + book + Data("}".utf8))
  }
  let strict = DecantDecoder()
  strict.tolerance = .strict
  let direct = try strict.decode(RecipeBook.self, from: book)
  say("nested", .bool(pages.allSatisfy { $0.pageBody == direct }))

  let salt = Recipe.Ingredient(id: 1, name: "Salt", measure: nil)
  let recipe = Recipe(
    id: "1", name: "Brine", course: "Base", tags: ["a,b"], servings: 2, instructions: "Stir.",
    thumb: nil,
    ingredients: [salt], dateModified: nil)
  say("recipe by hand", written(recipe))
}

/// The elements of a numbered array, as an app may have stored them without their recipe.
func useStoredSlot() throws {
  let stored = Data(#"[{"id":1,"name":"Salt"},{"id":2,"name":"Rye","measure":"1 kg"}]"#.utf8)
  let copies = try [DecantDecoder(), JSONDecoder()].map { decoder in
    let slots = try decoder.decode([Recipe.Ingredient].self, from: stored)
    return try DecantDecoder().decode(JSONValue.self, from: JSONEncoder().encode(slots))
  }
  say("stored slots", .array(copies))
}
