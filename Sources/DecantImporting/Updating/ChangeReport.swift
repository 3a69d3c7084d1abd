import DecantSchema

/// What an update has changed, with what may break the app first.
struct ChangeReport {
  /// Code that uses these may no longer compile, or no longer be served.
  var breaking: [String] = []
  var added: [String] = []
  /// How something is sent or read, under the same Swift.
  var others: [String] = []
  var commentCount = 0

  var lines: [String] {
    let comments = "updated \(commentCount.counting("comment"))"
    return breaking.sorted().map { "breaking: " + $0 } + others.sorted() + added.sorted()
      + (commentCount == 0 ? [] : [comments])
  }
}
