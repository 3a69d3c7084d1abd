import DecantJSON
import DecantSchema
import Foundation

/// What one file of a spec holds.
package enum SpecContents: Sendable {
  case json(JSONValue)
  case yaml(YAMLDocument)

  /// Reads a file that a spec refers to, which may hold any part of one.
  package init(part input: Input) throws {
    let isYAML = try Spec.isYAML(input) || !input.startsLikeJSON()
    self = isYAML ? try SpecContents(yaml: input) : .json(try input.json(input.data()))
  }

  init(yaml input: Input) throws {
    let data = try input.head(Spec.sizeLimit)
    guard data.count < Spec.sizeLimit else {
      throw Failure(
        .badData, "\(input.label) is over \(Spec.sizeLimit >> 20) MiB, the limit of a spec")
    }
    self = .yaml(try YAMLDocument(data, label: input.label))
  }

  package var value: JSONValue {
    switch self {
    case .json(let value): value
    case .yaml(let document): document.root.value
    }
  }
}

extension Input {
  /// The first chunk, as text.
  func start() throws -> String { String(decoding: try head(1).utf8Document, as: UTF8.self) }

  /// JSON may also stand after a comment, or in a Markdown fence.
  func startsLikeJSON() throws -> Bool {
    try start().first { !$0.isWhitespace }.map("[{/`".contains) == true
  }
}
