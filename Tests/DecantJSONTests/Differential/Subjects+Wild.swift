import Foundation

// Models as apps really have them: they choose classes, skip elements, index and fall back.

extension Subjects {
  class Animal: Decodable {
    let legs: Int?
  }

  final class Bird: Animal {
    let song: String

    required init(from decoder: any Decoder) throws {
      song = try decoder.container(keyedBy: AnyKey.self).decode(String.self, forKey: AnyKey("song"))
      try super.init(from: decoder)
    }
  }

  struct Metatypes: Subject {
    var animals: [Animal?] = []

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      let flies = try container.decode(Bool.self, forKey: AnyKey("flies"))
      let kind: Animal.Type = flies ? Bird.self : Animal.self
      animals.append(try container.decodeIfPresent(kind, forKey: AnyKey("first")))
      var list = try container.nestedUnkeyedContainer(forKey: AnyKey("rest"))
      while !list.isAtEnd { animals.append(try list.decode(kind)) }
      let last = try container.superDecoder(forKey: AnyKey("last"))
      animals.append(try last.singleValueContainer().decode(kind))
    }

    static var shape: Shape {
      let bird = Shape.object(["legs?": .integer, "song": .text])
      return .object(["flies": .flag, "first?": bird, "rest": .array(bird), "last": bird])
    }
  }

  struct LossyList: Subject {
    private struct Stub: Decodable { let id: Int? }
    var rows: [Scalars] = []

    init(from decoder: any Decoder) throws {
      var list = try decoder.unkeyedContainer()
      // Without a limit, Foundation would never return from an element that is no stub either.
      for _ in 0..<20 where !list.isAtEnd {
        if let row = try? list.decode(Scalars.self) {
          rows.append(row)
        } else {
          _ = try? list.decode(Stub.self)
        }
      }
    }

    static var shape: Shape { .array(Scalars.shape) }
  }

  /// Where an app would index and trap, it notes what it would have found.
  struct Indexing: Subject {
    let ends: [Int?]
    let english: String?

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      let list = try container.decode([Tree].self, forKey: AnyKey("ends"))
      ends = [list.first?.value, list.dropFirst().first?.value]
      english = try container.decode([String: String].self, forKey: AnyKey("names"))["en"]
    }

    static var shape: Shape {
      let end = Shape.object(["value": .integer])
      return .object(["ends": .tuple([end, end]), "names": .object(["de?": .text, "en": .text])])
    }
  }

  struct Fallbacks: Subject {
    let id: String
    let posts: Int
    let tags: [String]
    let owner: Tree?

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: AnyKey.self)
      func read<Value: Decodable>(_ key: String) throws -> Value {
        try container.decode(Value.self, forKey: AnyKey(key))
      }
      if let number = try? read("id") as Int { id = "#\(number)" } else { id = try read("id") }
      posts = (try? read("posts")) ?? 0
      if let list = try? read("tags") as [String] { tags = list } else { tags = [try read("tags")] }
      owner = try? read("owner") as Tree
    }

    static var shape: Shape {
      .object([
        "id": .either([.integer, .text]), "posts?": .either([.integer, .text]),
        "tags": .either([.array(.text), .text]), "owner?": .either([Tree.shape, .any]),
      ])
    }
  }

  /// It takes any object, an error reply too.
  struct Loose: Subject {
    let message: String?
    let items: [OrNil<Tree>]?

    static var shape: Shape { .object(["message?": .text, "items?": .array(Tree.shape)]) }
  }
}
