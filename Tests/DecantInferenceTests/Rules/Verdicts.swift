import DecantInference
import DecantSchema
import DecantSources
import TestTools

// The tables trust their samples, so that a `?` is a rule's doing and not a want of records.

/// The type that a key gets for a list of values, and how it is written: `Date as epochSeconds`.
func verdict(on key: String, _ values: String, isLiteral: Bool = false) throws -> String {
  let records = try json("[\(values)]").arrayValue?.map { #"{"\#(key)":\#($0)}"# } ?? []
  let wire = try Schema(
    inferring: "[\(records.joined(separator: ","))]",
    options: .init(isLiteral: isLiteral, trustsSamples: true)
  ).properties[0].wire
  let ways = wire.nodes.compactMap { node -> String? in
    switch node {
    case .scalar(_, let form): form?.rawValue
    case .list(let separator): "list(\(separator))"
    case .oneOrMany: "oneOrMany"
    case .embedded: "embedded"
    case .numbered: "numbered"
    case .patterned(_, let pattern): pattern.text
    case .wrapper(_, let key): "wrapper(\(key))"
    case .named, .optional, .lenient, .array, .set, .dictionary: nil
    }
  }
  return ([wire.type.description] + ways).joined(separator: " as ")
}

/// The types that a whole sample gets, one to a line.
func outline(of sample: String, name: String = "Root") throws -> [String] {
  try Schema(inferring: sample, name: name, options: .init(trustsSamples: true)).outline
}

/// A schema of several documents, each given by its name and one sample.
func schema(_ documents: KeyValuePairs<String, String>) throws -> Schema {
  let inputs = documents.map { Input(text: $1, as: $0) }
  let schema = try Inference.dataset(from: inputs, options: .init(trustsSamples: true)).dataset
    .schema
  return try Schema(text: SchemaFile.text(of: schema))
}

extension Schema {
  /// Each document as `Books = Page<Book>`.
  var aliases: [String] { documents.map { "\($0.name) = \($0.type)" } }
}

/// An account with some more members, as several tests need.
func account(_ id: Int, _ more: String = "") -> String {
  #"{"id":"\#(id)","handle":"h\#(id)","followers":3\#(more)}"#
}
