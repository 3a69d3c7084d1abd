import DecantSchema

/// Gives each tab for which the plan names no SF Symbol one that no other tab has.
struct TabSymbols {
  private static let byWord: [(symbol: String, words: String)] = [
    ("magnifyingglass", "search"), ("bag", "product item good"), ("cart", "order cart purchase"),
    ("square.grid.2x2", "category genre type collection"), ("tag", "tag label topic"),
    ("person.2", "user person member customer artist author contact follower"),
    ("building.2", "organization org company team provider client"),
    ("music.note", "track song music"), ("music.note.list", "playlist album"),
    ("film", "movie film video"), ("tv", "show series episode"), ("photo", "photo image picture"),
    ("book", "book audiobook"), ("doc.text", "post article document page note file"),
    ("bubble.left", "comment message review chat"), ("calendar", "event meeting"),
    ("fork.knife", "meal recipe food dish"), ("wineglass", "drink cocktail"),
    ("folder", "repo repository project folder board"), ("checklist", "task todo issue ticket"),
    ("creditcard", "payment transaction invoice account"), ("mappin", "place location store"),
    ("bell", "notification alert"), ("link", "link"),
  ]
  private static let others = [
    "list.bullet", "square.stack", "tray.full", "rectangle.grid.1x2", "archivebox",
    "circle.grid.3x3",
    "shippingbox", "cube",
  ]

  private var taken: Set<String>

  init(for tabs: [ScreenPlan.Tab]) { taken = Set(tabs.compactMap(\.symbol)) }

  mutating func next(for title: String) -> String {
    let words = Words(title).all.map(Inflection.singular).reversed()
    let fitting = words.flatMap { word in
      Self.byWord.filter { Set(words: $0.words).contains(word) }.map(\.symbol)
    }
    return (fitting + Self.others).first { taken.insert($0).inserted } ?? Self.others[0]
  }
}
