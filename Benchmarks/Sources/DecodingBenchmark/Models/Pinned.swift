// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The model shapes that speed ratios are measured on: every key of each file, no conversions.

enum Pinned {
  struct Metadata: Codable, Equatable {
    let result_type: String
    let iso_language_code: String
  }

  struct Link: Codable, Equatable {
    let url: String
    let expanded_url: String
    let display_url: String
    let indices: [Int]
  }

  struct Links: Codable, Equatable {
    let urls: [Link]
  }

  struct UserEntities: Codable, Equatable {
    let url: Links?
    let description: Links
  }

  struct User: Codable, Equatable {
    let id: Int
    let id_str: String
    let name: String
    let screen_name: String
    let location: String
    let description: String
    let url: String?
    let entities: UserEntities
    let protected: Bool
    let followers_count: Int
    let friends_count: Int
    let listed_count: Int
    let created_at: String
    let favourites_count: Int
    let utc_offset: Int?
    let time_zone: String?
    let geo_enabled: Bool
    let verified: Bool
    let statuses_count: Int
    let lang: String
    let contributors_enabled: Bool
    let is_translator: Bool
    let is_translation_enabled: Bool
    let profile_background_color: String
    let profile_background_image_url: String
    let profile_background_image_url_https: String
    let profile_background_tile: Bool
    let profile_image_url: String
    let profile_image_url_https: String
    let profile_banner_url: String?
    let profile_link_color: String
    let profile_sidebar_border_color: String
    let profile_sidebar_fill_color: String
    let profile_text_color: String
    let profile_use_background_image: Bool
    let default_profile: Bool
    let default_profile_image: Bool
    let following: Bool
    let follow_request_sent: Bool
    let notifications: Bool
  }

  struct Hashtag: Codable, Equatable {
    let text: String
    let indices: [Int]
  }

  struct Mention: Codable, Equatable {
    let screen_name: String
    let name: String
    let id: Int
    let id_str: String
    let indices: [Int]
  }

  struct Size: Codable, Equatable {
    let w: Int
    let h: Int
    let resize: String
  }

  struct Sizes: Codable, Equatable {
    let medium: Size
    let small: Size
    let thumb: Size
    let large: Size
  }

  struct Media: Codable, Equatable {
    let id: Int
    let id_str: String
    let indices: [Int]
    let media_url: String
    let media_url_https: String
    let url: String
    let display_url: String
    let expanded_url: String
    let type: String
    let sizes: Sizes
    let source_status_id: Int?
    let source_status_id_str: String?
  }

  struct Entities: Codable, Equatable {
    let hashtags: [Hashtag]
    let symbols: [Hashtag]
    let urls: [Link]
    let user_mentions: [Mention]
    let media: [Media]?
  }

  struct Retweet: Codable, Equatable {
    let metadata: Metadata
    let created_at: String
    let id: Int
    let id_str: String
    let text: String
    let source: String
    let truncated: Bool
    let in_reply_to_status_id: Int?
    let in_reply_to_status_id_str: String?
    let in_reply_to_user_id: Int?
    let in_reply_to_user_id_str: String?
    let in_reply_to_screen_name: String?
    let user: User
    let geo: String?
    let coordinates: String?
    let place: String?
    let contributors: String?
    let retweet_count: Int
    let favorite_count: Int
    let entities: Entities
    let favorited: Bool
    let retweeted: Bool
    let possibly_sensitive: Bool?
    let lang: String
  }

  struct Status: Codable, Equatable {
    let metadata: Metadata
    let created_at: String
    let id: Int
    let id_str: String
    let text: String
    let source: String
    let truncated: Bool
    let in_reply_to_status_id: Int?
    let in_reply_to_status_id_str: String?
    let in_reply_to_user_id: Int?
    let in_reply_to_user_id_str: String?
    let in_reply_to_screen_name: String?
    let user: User
    let geo: String?
    let coordinates: String?
    let place: String?
    let contributors: String?
    let retweeted_status: Retweet?
    let retweet_count: Int
    let favorite_count: Int
    let entities: Entities
    let favorited: Bool
    let retweeted: Bool
    let possibly_sensitive: Bool?
    let lang: String
  }

  struct SearchMetadata: Codable, Equatable {
    let completed_in: Double
    let max_id: Int
    let max_id_str: String
    let next_results: String
    let query: String
    let refresh_url: String
    let count: Int
    let since_id: Int
    let since_id_str: String
  }

  struct Twitter: Codable, Equatable {
    let statuses: [Status]
    let search_metadata: SearchMetadata
  }

  struct Event: Codable, Equatable {
    let description: String?
    let id: Int
    let logo: String?
    let name: String
    let subTopicIds: [Int]
    let subjectCode: String?
    let subtitle: String?
    let topicIds: [Int]
  }

  struct Price: Codable, Equatable {
    let amount: Int
    let audienceSubCategoryId: Int
    let seatCategoryId: Int
  }

  struct Area: Codable, Equatable {
    let areaId: Int
    let blockIds: [Int]
  }

  struct SeatCategory: Codable, Equatable {
    let areas: [Area]
    let seatCategoryId: Int
  }

  struct Performance: Codable, Equatable {
    let eventId: Int
    let id: Int
    let logo: String?
    let name: String?
    let prices: [Price]
    let seatCategories: [SeatCategory]
    let seatMapImage: String?
    let start: Int
    let venueCode: String
  }

  struct Citm: Codable, Equatable {
    let areaNames: [String: String]
    let audienceSubCategoryNames: [String: String]
    let blockNames: [String: String]
    let events: [String: Event]
    let performances: [Performance]
    let seatCategoryNames: [String: String]
    let subTopicNames: [String: String]
    let subjectNames: [String: String]
    let topicNames: [String: String]
    let topicSubTopics: [String: [Int]]
    let venueNames: [String: String]
  }

  struct Geometry: Codable, Equatable {
    let type: String
    let coordinates: [[[Double]]]
  }

  struct Properties: Codable, Equatable {
    let name: String
  }

  struct Feature: Codable, Equatable {
    let type: String
    let properties: Properties
    let geometry: Geometry
  }

  struct Canada: Codable, Equatable {
    let type: String
    let features: [Feature]
  }
}
