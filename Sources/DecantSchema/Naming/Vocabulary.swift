/// General facts about the words that keys are made of.
package enum Vocabulary {
  /// Written in one letter case, as Swift's guidelines ask.
  package static let acronyms = Set(
    words: """
      api ascii cpu css csv dns ean gif gmt gps guid html http https id imdb ip isbn iso isrc json \
      nsfw os pdf png rgb rss sdk sku sms sql ssh ssl svg svn tv ui upc uri url utc uuid xml
      """)

  /// Words that hold something without saying what.
  package static let containers = Set(
    words: """
      array body child children content contents data doc docs element elements entries entry hit \
      edges hits item items json list node nodes object objects payload record records response result \
      results root row rows value values
      """)

  /// Keys under which a record holds another of its own kind.
  static let relations = Set(
    words: """
      ancestor branch child descendant forwarded left nested next node original parent prev previous \
      quote quoted reblog related reply repost right sub
      """)

  /// Words for the part that somebody plays, which leave open what type they have.
  static let parts = Set(
    words: """
      actor admin assignee assigner author committer contributor creator director editor follower \
      following friend manager member moderator narrator owner participant producer recipient reporter \
      requester reviewer sender subscriber translator uploader watcher writer
      """)

  /// What two records are that stand under a pair of opposites.
  static let opposites: [Set<String>: String] = [
    ["base", "head"]: "branch", ["home", "away"]: "side", ["from", "to"]: "endpoint",
    ["start", "end"]: "boundary", ["origin", "destination"]: "place", ["min", "max"]: "limit",
    ["source", "target"]: "endpoint", ["before", "after"]: "version", ["old", "new"]: "version",
    ["left", "right"]: "side", ["input", "output"]: "port", ["departure", "arrival"]: "stop",
  ]

  /// Keys that only a person's record has, without their separators.
  static let personKeys = Set(
    words:
      "avatar avatarurl displayname email firstname fullname login nickname screenname username")

  /// Words of the keys that all kinds of record have, so that sharing them proves nothing.
  package static let commonplace = PagingWords.general.union(
    Set(
      words: """
        at code created date description error has href id info key kind label link links message \
        meta modified msg name object ok per request results self size slug status success time \
        timestamp title type updated uri url uuid value version
        """))

  /// Keys whose value says what the whole record is, the likeliest first.
  package static let tags = [
    "kind", "type", "__typename", "@type", "_type", "$type", "object", "event",
  ]

  private static let heads = Set(
    words: """
      account address author birth category city client company country create current customer \
      data device display end event file first full group home image item last local middle nation \
      num order owner page parent phone photo post price product publish region release session \
      short site source start state store street total update user video weather web wind zip
      """)

  private static let tails = Set(
    words: "account address code count date id ids name number speed time type url")

  private static let wholeWords = Set(words: "filename username")

  /// Takes apart `firstname` and `siteurl`. Both halves must be known, to spare `android`.
  package static func split(compound word: String) -> [String] {
    guard word.utf8.count >= 6, word.utf8.count <= 16, !wholeWords.contains(word) else {
      return [word]
    }
    for length in 2...7 where word.count > length {
      let head = String(word.dropLast(length))
      let tail = String(word.suffix(length))
      if tails.contains(tail), heads.contains(head) { return [head, tail] }
    }
    return [word]
  }
}
