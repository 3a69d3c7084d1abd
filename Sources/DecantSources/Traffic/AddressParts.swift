/// An address cut at its `?` and its `#`, as it was written. It need not be a valid one.
struct AddressParts {
  /// All that comes before the query.
  let location: Substring
  /// Without the `?`, and with its escapes.
  let queryText: Substring

  init(_ address: String) {
    let whole = address.prefix { $0 != "#" }
    location = whole.prefix { $0 != "?" }
    queryText = whole[location.endIndex...].dropFirst()
  }

  var query: [Entry.Field] { .init(form: queryText) }

  /// How many segments the path has.
  var pathDepth: Int { max(0, location.split(separator: "/").count - 2) }
}
