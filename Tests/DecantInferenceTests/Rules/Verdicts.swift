import DecantInference
import DecantSchema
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
