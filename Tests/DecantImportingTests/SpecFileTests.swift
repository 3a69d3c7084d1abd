import DecantImporting
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

struct SpecFileTests {
  private func imported(_ files: [String: String]) throws -> Import {
    let folder = try Scratch(files)
    return try withExtendedLifetime(folder) { try Import(Input(path: folder.path("api.yaml"))) }
  }

  @Test func filesOfBothKindsReferToEachOther() throws {
    let result = try imported([
      "api.yaml": """
      openapi: 3.1.0
      servers: {$ref: servers.yaml}
      paths: {$ref: paths/index.yaml}
      components:
        schemas: {$ref: schemas/index.yaml}
      """,
      "servers.yaml": "- url: https://api.example.com",
      "paths/index.yaml": """
      /teas/{id}:
        parameters: [{name: id, in: path, schema: {type: integer}}]
        get: {$ref: tea.json}
      """,
      "paths/tea.json": #"{"operationId":"tea",\#(replying(#"{"$ref":"../schemas/Tea.yaml"}"#))}"#,
      "schemas/index.yaml": "Tea: {$ref: Tea.yaml}\nCup: {properties: {$ref: sizes.yaml}}",
      "schemas/sizes.yaml": "height: {type: number}",
      "schemas/Tea.yaml": """
      required: [content]
      properties:
        content: {$ref: '../api.yaml#/components/schemas/Cup'}
      """,
    ])
    let endpoint = try #require(result.schema.api?[endpoint: "tea"])
    #expect(endpoint.method == "GET" && endpoint.returns?.description == "Tea")
    #expect(result.schema.api?.baseURL == "https://api.example.com")
    #expect(result.schema.record(named: "Tea")?.properties.map(\.type.description) == ["Cup"])
    #expect(result.schema.record(named: "Cup")?.properties.map(\.key) == ["height"])
    #expect(result.notes.count == 1)
  }

  @Test func aPlainScalarKeepsItsSpellingWhereTextIsWanted() throws {
    let schema = try imported([
      "api.yaml": """
      $schema: https://json-schema.org/draft/2020-12/schema
      required: [007]
      properties:
        007: {type: string, enum: [010, 1.10, True, NO], description: 2.50}
        version: {type: string, default: 1.10}
        size: {type: [integer, null], enum: [010]}
      """
    ]).schema
    let text = SchemaFile.text(of: schema)
    for part in [
      #""010""#, #""1.10""#, #""True""#, #""NO""#, #""2.50""#, #""default": "1.10""#, "`10`",
    ] {
      #expect(text.contains(part), "\(part)")
    }
    #expect(schema.types.first?.record?.properties.first?.wire.isOptional == false)
  }

  @Test func aNoteHasItsLineAndColumn() throws {
    let notes = try imported([
      "api.yaml": "$schema: http://json-schema.org/schema\nproperties:\n  a:\n    $ref: b.yaml",
      "b.yaml": "type: string\n  format: date",
    ]).notes
    #expect(
      notes.contains {
        $0.contains("api.yaml:4:5: b.yaml cannot be read") && $0.contains("b.yaml:2:9")
      })
  }

  @Test(arguments: [
    ("openapi: 3.0.0\npaths: {}", "gives no endpoints"),
    ("openapi: 3.0.0\npaths:\n  /a: {$ref: a.yaml}", "a.yaml is not beside the spec"),
    ("openapi: 3.0.0\npaths: {$ref: '#/paths'}", "lead only to each other"),
    ("$schema: http://json-schema.org/schema\n$ref: a.yaml", "gives no types"),
    ("services: {web: {image: tea}}", "neither an OpenAPI document nor a JSON Schema"),
  ])
  func aSpecThatYieldsNothingIsAnError(yaml: String, message: String) throws {
    let failure = try caught(Failure.self) { _ = try imported(["api.yaml": yaml]) }
    #expect(failure.text.contains(message))
  }
}
