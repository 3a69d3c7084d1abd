extension String {
  /// The first of `Page`, `Page2`, `Page3` and so on that is free.
  package func numbered(until isFree: (String) -> Bool) -> String {
    var (name, number) = (self, 1)
    while !isFree(name) {
      number += 1
      name = "\(self)\(number)"
    }
    return name
  }
}
