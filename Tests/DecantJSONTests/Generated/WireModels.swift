import DecantJSON
import Foundation

// Models in the form that the generator writes, each beside what it exercises.

struct Station: Wire.Model, Equatable {
  let id: Int
  let name: String
  let height: Double?
  let isOpen: Bool?
  let lines: [String]?
  let fares: [String: Int]?
  let exits: [Station]?

  private static let wireKeys = Wire.Keys(
    "Station",
    [
      .required("id"), .required("name"), .optional("height"), .optional("isOpen"),
      .optional("lines"), .optional("fares"), .optional("exits"),
    ])

  init(from reader: inout Wire.Reader) throws {
    var (id, name): (Int?, String?)
    var (height, isOpen): (Double?, Bool?)
    var (lines, fares, exits): ([String]?, [String: Int]?, [Station]?)
    var object = try reader.beginObject(Self.wireKeys)
    while let field = try reader.nextField(in: &object) {
      switch field {
      case 0: id = try reader.int()
      case 1: name = try reader.string()
      case 2: height = try reader.optional { try $0.double() }
      case 3: isOpen = try reader.optional { try $0.bool() }
      case 4: lines = try reader.optional { try $0.array { try $0.string() } }
      case 5: fares = try reader.optional { try $0.dictionary { try $0.int() } }
      default: exits = try reader.optional { try $0.array { try Station(from: &$0) } }
      }
    }
    (self.id, self.name) = (try reader.required(id), try reader.required(name))
    (self.height, self.isOpen, self.lines, self.fares, self.exits) = (
      height, isOpen, lines, fares, exits
    )
  }

  func write(to writer: inout Wire.Writer) {
    writer.object {
      $0.field("id", id)
      $0.field("name", name)
    }
  }
}

enum HandWritten {
  struct Station: Decodable {
    let id: Int
    let name: String
    let height: Double?
    let isOpen: Bool?
    let lines: [String]?
    let fares: [String: Int]?
    let exits: [Station]?
  }
}

/// A recursive model.
struct Chain: Wire.Model {
  private(set) var length = 1
  private static let wireKeys = Wire.Keys("Chain", [.optional("next")])

  init(from reader: inout Wire.Reader) throws {
    var object = try reader.beginObject(Self.wireKeys)
    while try reader.nextField(in: &object) != nil {
      length += try reader.optional { try Chain(from: &$0) }?.length ?? 0
    }
  }

  func write(to writer: inout Wire.Writer) { writer.object { _ in } }
}
