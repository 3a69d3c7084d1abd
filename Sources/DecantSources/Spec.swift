import DecantJSON
import DecantSchema
import Foundation

/// A JSON Schema or an OpenAPI document in JSON or YAML, known by its contents.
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
  static let sizeLimit = 128 << 20

  package let input: Input
  package let contents: SpecContents

  private var value: JSONValue { contents.value }

  package var isAPI: Bool {
    (value["openapi"] ?? value["swagger"])?.scalarText?.first?.isNumber == true
      && ["paths", "components", "webhooks"].contains { value[$0]?.objectValue != nil }
  }

  /// Nil if the input is data.
  package init?(_ input: Input) throws { try self.init(input, outline: DocumentOutline(input)) }

  init?(_ input: Input, outline: DocumentOutline) throws {
    self.input = input
    let keys = outline.topKeys
    if try Self.isYAML(input) {
      contents = try SpecContents(yaml: input)
      guard isAPI || Self.isJSONSchema(value) else {
        throw Failure(
          .badData, "\(input.label) is YAML, but neither an OpenAPI document nor a JSON Schema",
          remedy:
            "Decant reads YAML only for specs. Of a spec in many files, name the one that has \"openapi\" and \"paths\"."
        )
      }
      return
    }
    // With its keys sorted, a large spec has its version beyond what the outline has seen.
    let isLikely =
      ["openapi", "swagger", "$schema", "components", "definitions"].contains(where: keys.contains)
      || !keys.isEmpty && keys.allSatisfy(Self.isKeyword)
    guard isLikely, try !input.holdsLines(), case let data = try input.head(Self.sizeLimit),
      data.count < Self.sizeLimit
    else { return nil }
    contents = .json(try input.json(data))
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

  /// Whether it is no JSON, and its name or a line that only a spec would have says that it is YAML.
  package static func isYAML(_ input: Input) throws -> Bool {
    let isNamed = ["yaml", "yml"].contains(
      URL(fileURLWithPath: input.label).pathExtension.lowercased())
    guard try !input.startsLikeJSON() else {
      return isNamed && (try? input.json(input.head(sizeLimit))) == nil
    }
    // With its keys sorted, a large spec starts with its components.
    let mark = #"(?m)^["']?(openapi|swagger|\$schema|components|definitions|paths)["']?\s*:"#
    return try isNamed || input.start().range(of: mark, options: .regularExpression) != nil
  }
}
