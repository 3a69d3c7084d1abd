import DecantJSON
import DecantSchema
import Foundation

/// A JSON Schema or an OpenAPI document, known by its contents.
package struct Spec: Sendable {
  /// What may stand at the top of a JSON Schema that does not say that it is one.
  private static let keywords = Set(
    words: """
      $comment $defs $id $ref additionalItems additionalProperties allOf anyOf default definitions \
      dependencies dependentRequired dependentSchemas deprecated description else example examples id if \
      items maxItems maxProperties minItems minProperties not oneOf patternProperties prefixItems \
      properties propertyNames required then title type unevaluatedProperties uniqueItems
      """)
  private static let typeNames = Set(words: "array boolean integer null number object string")
  /// No spec comes near this, and data of any size may have a key that is named like one of theirs.
  private static let sizeLimit = 128 << 20

  package let input: Input
  package let value: JSONValue

  package var isAPI: Bool {
    (value["openapi"] ?? value["swagger"])?.scalarText?.first?.isNumber == true
      && ["paths", "components", "webhooks"].contains { value[$0]?.objectValue != nil }
  }

  /// Nil if the input is data.
  package init?(_ input: Input) throws { try self.init(input, outline: DocumentOutline(input)) }

  init?(_ input: Input, outline: DocumentOutline) throws {
    let keys = outline.topKeys
    if keys.isEmpty { try Self.refuseYAML(input) }
    // With its keys sorted, a large spec has its version beyond what the outline has seen.
    let isLikely =
      ["openapi", "swagger", "$schema", "components", "definitions"].contains(where: keys.contains)
      || !keys.isEmpty && keys.allSatisfy(Self.isKeyword)
    guard isLikely, try !input.holdsLines(), case let data = try input.head(Self.sizeLimit),
      data.count < Self.sizeLimit
    else { return nil }
    (self.input, value) = (input, try input.json(data))
    guard isAPI || Self.isJSONSchema(value) else { return nil }
  }

  private static func isKeyword(_ key: String) -> Bool {
    keywords.contains(key) || key.hasPrefix("x-")
  }

  /// Data may have a `$schema` too, which then names the schema that it keeps to.
  private static func isJSONSchema(_ value: JSONValue) -> Bool {
    if let dialect = value["$schema"]?.stringValue {
      return dialect.contains("://json-schema.org/")
    }
    let members = ["properties", "$defs", "definitions"].flatMap {
      value[$0]?.objectValue?.values ?? []
    }
    let lists = ["allOf", "anyOf", "oneOf"].flatMap { value[$0]?.arrayValue ?? [] }
    let parts = members + lists + [value["items"]].compactMap(\.self)
    func isTyped(_ part: JSONValue) -> Bool {
      let names = part["type"].map { $0.arrayValue ?? [$0] } ?? []
      return names.contains { $0.stringValue.map(typeNames.contains) == true }
        || part["$ref"]?.stringValue != nil
    }
    return value.objectValue?.keys.allSatisfy(isKeyword) == true
      && (value["type"] == nil || isTyped(value)) && parts.contains(where: isTyped)
      && parts.allSatisfy { $0.objectValue != nil || $0.boolValue != nil }
  }

  package static func refuseYAML(_ input: Input) throws {
    let text = String(decoding: try input.head(1), as: UTF8.self)
    let mark = #"(?m)^\W{0,2}(openapi|swagger|\$schema)["']?\s*:"#
    guard let start = text.first(where: { $0.isASCII && $0 > " " }), !"[{/`".contains(start),
      ["yaml", "yml"].contains(URL(fileURLWithPath: input.label).pathExtension.lowercased())
        || text.range(of: mark, options: .regularExpression) != nil
    else { return }
    // The line is made to be pasted, so no name with a meaning to the shell goes into it.
    let isPlain =
      input.path?.allSatisfy { $0.isLetter || $0.isNumber || "./_-".contains($0) } == true
    let (source, stem) = isPlain ? (input.label, input.stem) : ("spec.yaml", "spec")
    throw Failure(
      .badData, "\(input.label) is YAML, and Decant reads only JSON",
      remedy: "Convert it first: yq -o=json . \(source) > \(stem).json")
  }
}
