import DecantJSON
import Foundation

/// A response in an app's own models: with the formatter that the app has, and with Decant's strategy.
private func appWorkload<Model: Decodable & Equatable>(
  _ name: String, _ data: Data, as _: Model.Type, dateFormat: String
) throws -> Workload {
  let formatter = DateFormatter()
  (formatter.locale, formatter.dateFormat) = (Locale(identifier: "en_US_POSIX"), dateFormat)
  let decant = DecantDecoder()
  (decant.keyDecodingStrategy, decant.dateDecodingStrategy) = (.convertFromSnakeCase, .anyFormat)
  let workload = try dropInWorkload(
    name, data, as: Model.self,
    extra: [.init("anyFormat") { try decant.decode(Model.self, from: data) }]
  ) {
    ($0.keyDecodingStrategy, $0.dateDecodingStrategy) = (
      .convertFromSnakeCase, .formatted(formatter)
    )
  }
  let values = try workload.contenders.map { try $0.run() as? Model }
  try requireAgreement(values.allSatisfy { $0 == values[0] }, name)
  return workload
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
  ]
}
