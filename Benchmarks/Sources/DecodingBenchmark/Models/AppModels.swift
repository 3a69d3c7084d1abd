import Foundation

// Models as an app has them: the keys that it shows, in camel case, with dates, URLs and enums.

enum Mastodon {
  enum Visibility: String, Codable {
    case `public`, unlisted, `private`, direct
  }

  struct Field: Codable, Equatable {
    let name: String
    let value: String
    let verifiedAt: String?
  }

  struct Emoji: Codable, Equatable {
    let shortcode: String
    let url: URL
    let staticUrl: URL
  }

  struct Account: Codable, Equatable {
    let id: String
    let username: String
    let acct: String
    let displayName: String
    let note: String
    let url: URL
    let avatar: URL
    let header: URL
    let locked: Bool
    let bot: Bool
    let createdAt: Date
    let followersCount: Int
    let followingCount: Int
    let statusesCount: Int
    let fields: [Field]
    let emojis: [Emoji]
  }

  struct Attachment: Codable, Equatable {
    let id: String
    let type: String
    let url: URL
    let previewUrl: URL?
    let description: String?
    let blurhash: String?
  }

  struct Tag: Codable, Equatable {
    let name: String
    let url: URL
  }

  struct Mention: Codable, Equatable {
    let id: String
    let acct: String
    let url: URL
  }

  struct Card: Codable, Equatable {
    let url: URL
    let title: String
    let description: String
    let image: URL?
  }

  struct Application: Codable, Equatable {
    let name: String
    let website: URL?
  }

  struct Status: Codable, Equatable {
    let id: String
    let createdAt: Date
    let editedAt: Date?
    let inReplyToId: String?
    let visibility: Visibility
    let sensitive: Bool
    let spoilerText: String
    let language: String?
    let content: String
    let url: URL?
    let repliesCount: Int
    let reblogsCount: Int
    let favouritesCount: Int
    let favourited: Bool?
    let reblogged: Bool?
    let bookmarked: Bool?
    let account: Account
    let mediaAttachments: [Attachment]
    let mentions: [Mention]
    let tags: [Tag]
    let emojis: [Emoji]
    let card: Card?
    let application: Application?
  }
}

enum GitHub {
  enum State: String, Codable {
    case open, closed
  }

  struct User: Codable, Equatable {
    let id: Int
    let login: String
    let type: String
    let avatarUrl: URL
    let htmlUrl: URL
    let siteAdmin: Bool
  }

  struct Label: Codable, Equatable {
    let id: Int
    let name: String
    let color: String
    let description: String?
  }

  struct Milestone: Codable, Equatable {
    let number: Int
    let title: String
    let state: State
    let dueOn: Date?
  }

  struct Reactions: Codable, Equatable {
    let totalCount: Int
    let heart: Int
    let rocket: Int
  }

  struct Issue: Codable, Equatable {
    let id: Int
    let number: Int
    let title: String
    let body: String?
    let state: State
    let locked: Bool
    let comments: Int
    let authorAssociation: String
    let url: URL
    let htmlUrl: URL
    let createdAt: Date
    let updatedAt: Date
    let closedAt: Date?
    let user: User
    let assignee: User?
    let assignees: [User]
    let labels: [Label]
    let milestone: Milestone?
    let reactions: Reactions
  }
}
