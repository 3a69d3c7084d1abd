/// A value that is sometimes an array and sometimes what such an array holds is an array.
enum OneOrManyRule {
  static func applies(to values: Observation) -> Bool {
    guard let element = values.array?.element else { return false }
    let lone = values.kinds.subtracting([.array])
    return lone.count == 1 && lone == element.kinds
  }
}
