import DecantJSON
import DecantSchema
import DecantScreens
import TestTools
import Testing

extension Schema {
  /// Infers the schema of one document, and the plan of its screens.
  init(planning samples: [JSONValue], assets: [String] = []) throws {
    try self.init(inferring: samples)
    var data = ScreenData()
    data.values["Root"] = try samples.map { try clean($0.description).value }
    screens = ScreenPlan(inferredFrom: data, of: self, assets: assets)
  }
}

/// Six records like one, in which `$n` counts from 1, `$w` is a tree and `$t` a town.
///
/// `$2(a|b)` is `a` in the second record and `b` in the others, and `$long` is a paragraph.
func six(_ record: String) -> String {
  let trees = ["Alder", "Birch", "Cedar", "Damson", "Hazel", "Rowan"]
  let towns = ["Perth", "Leeds", "Derby", "Truro", "Wells", "Ripon"]
  return repeated(6) { index in
    record.replacing(/\$2\((.*?)\|(.*?)\)/) { index == 1 ? $0.1 : $0.2 }
      .replacing("$long", with: String(repeating: "It grows by the river. ", count: 8 + index))
      .replacing("$n", with: String(index + 1)).replacing("$w", with: trees[index])
      .replacing("$t", with: towns[index])
  }
}

func plan(of text: String, assets: [String] = []) throws -> ScreenPlan {
  try #require(Schema(planning: [try json(text)], assets: assets).screens)
}

/// What fills a role of `Tree`, in a list of six records with these members.
func entries(_ role: ScreenPlan.Role, _ members: String, assets: [String] = []) throws -> [String] {
  try plan(of: #"{"trees":\#(six("{\(members)}"))}"#, assets: assets).types["Tree"]?[role]?.entries
    ?? []
}
