import DecantJSON
import Foundation

/// A response in an app's own models: with the formatter that the app has, and with Decant's strategies.
private func appWorkload<Model: Decodable & Equatable>(
  _ name: String, _ data: Data, as _: Model.Type, dateFormat: String
) throws -> Workload {
  let formatter = DateFormatter()
  (formatter.locale, formatter.dateFormat) = (Locale(identifier: "en_US_POSIX"), dateFormat)
  func contender(_ name: String, _ strategy: JSONDecoder.DateDecodingStrategy) -> Workload.Contender
  {
    let decant = DecantDecoder()
    decant.keyDecodingStrategy = .convertFromSnakeCase
    decant.dateDecodingStrategy = strategy
    return .init(name) { try decant.decode(Model.self, from: data) }
  }
  let workload = try dropInWorkload(
    name, data, as: Model.self,
    extra: [contender("formatter", .formatter(formatter)), contender("anyFormat", .anyFormat)]
  ) {
    ($0.keyDecodingStrategy, $0.dateDecodingStrategy) = (
      .convertFromSnakeCase, .formatted(formatter)
    )
  }
  let values = try workload.contenders.map { try $0.run() as? Model }
  try requireAgreement(values.allSatisfy { $0 == values[0] }, name)
  return workload
}

/// A response with URLs and dates, in generated models and in synthesised ones of the same types.
private func inferredWorkload<Model: Decodable & Equatable>(
  _ file: String, as _: Model.Type, generated: (some Codable).Type
) throws -> Workload {
  // Foundation takes no blank for a URL.
  let text = String(decoding: try sharedData("corpus/wild/\(file).json"), as: UTF8.self)
  let data = Data(text.replacing(/"homepage" *: *""/, with: #""homepage":null"#).utf8)
  let (foundation, decant) = (JSONDecoder(), DecantDecoder())
  foundation.dateDecodingStrategy = .iso8601
  let written = try DecantEncoder().encode(decant.decode(generated, from: data))
  try requireAgreement(
    foundation.decode(Model.self, from: written) == foundation.decode(Model.self, from: data), file)
  return Workload(
    name: "inferred, \(file)", byteCount: data.count,
    contenders: [
      .init("Foundation") { try foundation.decode(Model.self, from: data) },
      .init("generated") { try decant.decode(generated, from: data) },
    ])
}

func appWorkloads() -> [() throws -> Workload] {
  [
    {
      // A timeline has twenty posts.
      let posts = try (0..<20).map {
        try sharedData("corpus/pairs/mastodon-status/\($0 % 3 + 1).json")
      }
      let timeline = Data("[".utf8) + posts.joined(separator: ",".utf8) + Data("]".utf8)
      return try appWorkload(
        "Mastodon", timeline, as: [Mastodon.Status].self, dateFormat: "yyyy-MM-dd'T'HH:mm:ss.SSSZ")
    },
    {
      try appWorkload(
        "GitHub", sharedData("corpus/wild/github-issues.json"), as: [GitHub.Issue].self,
        dateFormat: "yyyy-MM-dd'T'HH:mm:ssZ")
    },
    {
      try inferredWorkload(
        "github-issues", as: SynthesizedIssues.Reply.self, generated: Issues.Reply.self)
    },
    {
      try inferredWorkload(
        "github-pull_request", as: SynthesizedPullRequest.Reply.self,
        generated: PullRequest.Reply.self)
    },
    {
      try inferredWorkload(
        "spotify-artist_top_tracks", as: SynthesizedTopTracks.Reply.self,
        generated: TopTracks.Reply.self)
    },
  ]
}
