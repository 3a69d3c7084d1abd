extension Int {
  /// "1 call" or "2 calls".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension [String] {
  /// "a, b and c", or "a, b and 7 more".
  package var listed: String {
    let shown = count > 3 ? prefix(2) + ["\(count - 2) more"] : self[...]
    guard shown.count > 1, let last = shown.last else { return first ?? "" }
    return shown.dropLast().joined(separator: ", ") + " and " + last
  }
}
