import DecantJSON
import Foundation
import TestTools
import Testing

@testable import DecantSchema

struct SchemaFileTests {
  private func file(_ properties: String, more: String = "") -> String {
    """
    {
      "decant": 1,
      "documents": { "Root": "Root" },
      "types": {
        "Root": { "properties": {
          \(properties)
        } }\(more)
      }
    }
    """
  }

  @Test func theFileHasOneLineForEachPropertyWithItsReason() throws {
    let schema = try Schema(inferring: #"{"id":1,"photo_url":"https://example.com","tags":"a,b"}"#)
    #expect(
      SchemaFile.text(of: schema) == """
        {
          "decant": 3,
          "documents": {
            "Root": "Root"
          },
          "types": {
            "Root": {
              "seen": 1,
              "properties": {
                "id": "Int",
                "photoURL": { "key": "photo_url", "type": "URL?", "lenient": true, "presence": "always", \
        "why": "every sample is an address" },
                "tags": { "type": "[String]", "packing": "list", "default": [], \
        "presence": "always", "why": "short items in one string" }
              }
            }
          }
        }

        """)
  }

  @Test(arguments: [
    (#""a": "Strng""#, #""Strng" is not a type"#, #"Did you mean "String"?"#),
    (#""a": "[Int""#, #""[Int" is not a type"#, "Write it as in Swift"),
    (#""a": { "typ": "Int" }"#, #""typ" is not a setting of a property"#, #"Did you mean "type"?"#),
    (#""a": { "key": "b" }"#, #""a" has no "type""#, ""),
    (#""a": { "type": "Int", "lenient": "yes" }"#, "must be true or false", ""),
    (
      #""a": { "type": "URL", "lenient": true }"#, "a is lenient, so it can be nil",
      #"Remove "lenient""#
    ),
    (
      #""a": { "type": "String", "form": "quoted" }"#, "String cannot be read from",
      #"Remove "form""#
    ),
    (#""a": { "type": "Int", "default": "x" }"#, "cannot be the default of Int", "A default is"),
    (#""a": { "type": "Int?", "default": 1 }"#, "it is never nil", "Make it Int."),
    (#""a": { "type": "[Int]", "packing": "numbered" }"#, "where its number stands", #""a{n}""#),
    (#""a": { "type": "Int", "packing": "list" }"#, "needs a plain [String]", ""),
    (#""a": { "type": "Int", "references": "Roots" }"#, "is not a collection with ids", ""),
    (#""a b": "Int""#, "cannot be a name", "Choose another Swift name"),
    (#""a": "Int", "b": { "key": "a", "type": "Int" }"#, "is already read", ""),
    (#""a": "Int", "a": "Bool""#, "", "Rename or remove one."),
    (#""a": "Root""#, "would contain itself without end", "Make a optional."),
  ])
  func aMistakeGetsItsLineAndASuggestion(properties: String, message: String, suggestion: String)
    throws
  {
    let error = try caught(SchemaError.self) { try Schema(text: file(properties)) }
    #expect(error.description.hasPrefix("Test.decant.json:6:"))
    #expect(message.isEmpty || error.message.contains(message), "\(error)")
    #expect(suggestion.isEmpty || error.suggestion?.contains(suggestion) == true, "\(error)")
  }

  @Test(arguments: [
    #""String": { "properties": {} }"#, #""root": { "properties": {} }"#,
    #""ROOT": { "properties": {} }"#,
    #""Missing.Part": { "properties": {} }"#, #""Root.Root": { "properties": {} }"#,
    #""../Up": { "properties": {} }"#, #""Kind": { "cases": { "unknown": "u" } }"#,
    #""Kind": { "cases": { "a": "x", "b": "x" } }"#,
    #""Kind": { "tag": "t", "variants": { "a": { "type": "Int" } } }"#,
  ])
  func aTypeThatWouldNotCompileIsRefused(type: String) throws {
    let error = try caught(SchemaError.self) {
      try Schema(text: file("", more: ",\n\(type)"))
    }
    #expect(error.position?.line == 8)
  }

  @Test func aNewerFormatIsRefusedByName() throws {
    let error = try caught(SchemaError.self) {
      try Schema(text: #"{"future":1,"decant":4}"#)
    }
    #expect(
      error.description == """
        Test.decant.json:1:22: error: this schema file has format 4, but this release reads formats 1 to 3
          It is from a newer release: update Decant.
        """)
  }

  @Test func aFileSavedOnWindowsIsTheSame() throws {
    let text = file(#""a": "Int","#)
    let saved = Data(
      [0xFF, 0xFE] + text.replacing("\n", with: "\r\n").utf16.flatMap { [UInt8($0), 0] })
    #expect(try SchemaFile.read(saved) == Schema(text: text))
    #expect(!SchemaFile.hasComments(saved))
    #expect(SchemaFile.hasComments(Data(file(#""a\"/": "Int" // note"#).utf8)))
  }

  @Test func theJSONSchemaOffersExactlyWhatTheFileAccepts() throws {
    let schema = try json(
      Data(contentsOf: Places.project.appending(path: "Schemas/decant.schema.json")))
    func keys(_ value: JSONValue?) -> Set<String> {
      Set(value?["properties"]?.objectValue?.keys ?? [])
    }
    func choices(_ type: String, _ key: String) -> [String]? {
      schema["definitions"]?[type]?["properties"]?[key]?["enum"]?.arrayValue?.compactMap(
        \.stringValue)
    }
    let definitions = schema["definitions"]
    #expect(keys(schema) == Set(SchemaFile.sections))
    #expect(keys(definitions?["struct"]) == Set(NamedType.recordSettings))
    #expect(keys(definitions?["enum"]) == Set(NamedType.vocabularySettings))
    #expect(keys(definitions?["taggedEnum"]) == Set(NamedType.unionSettings))
    #expect(keys(definitions?["external"]) == Set(NamedType.externalSettings))
    #expect(keys(definitions?["property"]) == Set(Property.settings))
    #expect(keys(definitions?["api"]) == Set(API.settings))
    #expect(keys(definitions?["endpoint"]) == Set(Endpoint.settings))
    #expect(keys(definitions?["paging"]) == Set(Paging.settings))
    #expect(choices("paging", "style") == Paging.Style.allCases.map(\.rawValue))
    #expect(choices("endpoint", "encoding") == Endpoint.Body.Encoding.allCases.map(\.rawValue))
    #expect(choices("struct", "layout") == Record.Layout.allCases.map(\.rawValue))
    #expect(choices("property", "form") == Scalar.Form.allCases.map(\.rawValue))
    #expect(choices("property", "packing") == WireSpelling.Packing.allCases.map(\.rawValue))
    #expect(choices("property", "presence") == Property.Presence.allCases.map(\.rawValue))
  }
}
