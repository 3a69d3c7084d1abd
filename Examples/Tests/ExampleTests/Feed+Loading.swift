import DecantDisplay

extension Feed {
  /// A feed as a screen has it once it has appeared.
  static func loaded(_ source: FeedSource<Value>?, matching query: String = "") async -> Feed {
    let feed = Feed()
    await feed.load(source, matching: query)
    return feed
  }
}
