import DecantImporting
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

struct TypeImportTests {
  @Test(arguments: [
    (#"{"type":"string"}"#, "String"), (#"{"type":"integer"}"#, "Int"),
    (#"{"type":"integer","format":"int64"}"#, "Int64"),
    (#"{"type":["integer","number"]}"#, "Double"),
    (#"{"type":"number","format":"decimal"}"#, "Decimal"),
    (#"{"type":"string","format":"date-time"}"#, "Date"),
    (#"{"type":"string","format":"date"}"#, "CalendarDay"),
    (#"{"type":"string","format":"uri"}"#, "URL"), (#"{"type":"string","format":"uuid"}"#, "UUID"),
    (#"{"type":"string","format":"byte"}"#, "Data"),
    (#"{"type":"string","format":"uri-template"}"#, "String"),
    (#"{"type":["string","null"]}"#, "String?"), (#"{"type":"string","nullable":true}"#, "String?"),
    (#"{"type":"string","x-nullable":true}"#, "String?"),
    (#"{"oneOf":[{"type":"null"},{"type":"boolean"}]}"#, "Bool?"),
    (#"{"nullable":true,"allOf":[{"type":"integer"}]}"#, "Int?"), (#"{"enum":[1,2,null]}"#, "Int?"),
    (#"{"const":"tea"}"#, "String"),
    (#"{"type":"array","items":{"type":["integer","null"]}}"#, "[Int?]"),
    (#"{"type":"array"}"#, "[JSONValue]"), (#"{"type":"object"}"#, "[String: JSONValue]"),
    (#"{"type":"object","additionalProperties":{"type":"integer"}}"#, "[String: Int]"),
    (#"{"patternProperties":{"^a":{"type":"boolean"}}}"#, "[String: Bool]"),
    (#"{"additionalProperties":true}"#, "JSONValue"), ("true", "JSONValue"),
    (#"{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}]}"#, "[String]"),
    (#"{"type":"string","anyOf":[{"minLength":3},{"maxLength":0}]}"#, "String"),
  ])
  func aRequiredValueGetsItsType(schema: String, type: String) throws {
    let imported = try Import(members: #""required":["a"],"properties":{"a":\#(schema)}"#)
    #expect(try imported.stored.outline == ["Root(a: \(type))"])
  }

  @Test func namesRemarksAndDefaultsAreTheSpecs() throws {
    let schema = try Import(
      members: ##"""
        "description":"A pot.","required":["tea"],"properties":{
          "tea":{"$ref":"#/$defs/tea_kind"},"cups":{"type":"integer","default":2},
          "lid":{"type":["boolean","null"],"default":true},"size":{"type":"integer","default":"big"},
          "old_name":{"type":"string","deprecated":true,"description":"Use tea."}},
        "$defs":{"tea_kind":{"enum":["green","earl-grey"]},"Error":{"properties":{"a":true}}}
        """##
    ).stored
    #expect(
      schema.outline == [
        "Root(tea: TeaKind, cups: Int, lid: Bool?, size: Int?, oldName: String?)",
        "TeaKind = green | earlGrey", "RootError(a: JSONValue?)",
      ])
    #expect(schema.types[0].remarks.text == "A pot.")
    #expect(schema.properties[4].remarks == Remarks("Use tea.", isDeprecated: true))
    #expect(
      try schema.clean(#"{"tea":"mate"}"#).value == ["tea": "mate", "cups": 2, "otherKeys": [:]])
  }

  @Test func allOfIsOneStructAndAChoiceRequiresWhatAllRequire() throws {
    let schema = try Import(
      members: ##"""
        "allOf":[{"$ref":"#/definitions/Base"},{"required":["id"]}],
        "oneOf":[{"required":["a","b"],"properties":{"a":{"type":"string"},"b":{"type":"integer"}}},
          {"required":["a"],"properties":{"a":{"type":"string"}}}],
        "if":{"required":["b"]},"then":{"required":["c"],"properties":{"c":{"type":"boolean"}}},
        "definitions":{"Base":{"properties":{"id":{"type":"integer"}}}}
        """##
    ).stored
    #expect(schema.outline[0] == "Root(id: Int, a: String, b: Int?, c: Bool?)")
  }

  @Test(arguments: [
    ##""Pet":{"oneOf":[CAT,DOG],"discriminator":{"propertyName":"kind","mapping":{"cat":"Cat","dog":"#/components/schemas/Dog"}}},"Cat":{"properties":{"lives":INT}},"Dog":{"properties":{"tricks":INT}}"##,
    #""Pet":{"anyOf":[CAT,DOG]},"Cat":{"properties":{"kind":{"const":"cat"},"lives":INT}},"Dog":{"properties":{"kind":{"enum":["dog"]},"tricks":INT}}"#,
    #""Pet":{"discriminator":"kind","properties":{"kind":{"type":"string"}}},"Cat":{"x-discriminator-value":"cat","allOf":[PET,{"properties":{"lives":INT}}]},"Dog":{"x-discriminator-value":"dog","allOf":[PET,{"properties":{"tricks":INT}}]}"#,
  ])
  func kindsOfRecordBecomeAnOpenEnum(schemas: String) throws {
    let whole = ["Cat", "Dog", "Pet"].reduce(schemas.replacing("INT", with: #"{"type":"integer"}"#))
    {
      $0.replacing($1.uppercased(), with: component($1))
    }
    var schema = try Import(
      paths: #""/pet":{"get":{\#(replying(component("Pet")))}}"#, schemas: whole
    ).stored
    #expect(schema.outline.contains("Pet = cat | dog"))
    schema.documents = [.init(name: "Pets", wire: .array(.named("Pet")))]
    let pets = try schema.clean(#"[{"kind":"dog","tricks":2},{"kind":"owl","hoots":1}]"#).value
    #expect(pets.description.contains(#""tricks":2"#) && pets.description.contains(#""hoots":1"#))
  }

  @Test func keysThatASchemaDoesNotNameAreKeptUnlessItForbidsThem() throws {
    let members = #""properties":{"a":{"type":"integer"}}"#
    let open = try Import(members: members).stored
    #expect(try open.clean(#"{"b":[1]}"#).value == ["otherKeys": ["b": [1]]])
    let closed = try Import(members: members + #","additionalProperties":false"#).stored
    #expect(try closed.clean(#"{"a":1,"b":[1]}"#).value == ["a": 1])
    let api = try Import(paths: "", schemas: #""A":{\#(members)}"#).stored
    #expect(api.types.map(\.record?.keepsOtherKeys) == [false])
  }

  @Test func whatCannotBeSaidHasANoteWithItsPlace() throws {
    let imported = try Import(
      members: ##"""
        "properties":{"fine":{"type":"integer"},
        "lost":{"$ref":"#/nowhere"},
        "far":{"$ref":"http://127.0.0.1:1/a.json"},
        "loop":{"$ref":"#/$defs/a"}},"$defs":{"a":{"$ref":"#/$defs/b"},"b":{"$ref":"#/$defs/a"}}
        """##)
    #expect(
      imported.schema.outline == [
        "Root(fine: Int?, lost: JSONValue?, far: JSONValue?, loop: JSONValue?)"
      ])
    let notes = imported.notes.joined(separator: "\n")
    #expect(notes.contains(": nothing is at #/nowhere"))
    #expect(notes.contains(": http://127.0.0.1:1/a.json was not fetched"))
    #expect(notes.contains("these references lead only to each other"))
  }

  @Test func referencesReachFilesBesideTheSpecAndBack() throws {
    let folder = try Scratch([
      "order.json": ##"""
      {"$schema":"http://json-schema.org/draft-04/schema#","properties":{
        "buyer":{"$ref":"parts/people.json#/definitions/Person"},"gone":{"$ref":"gone.json"}}}
      """##,
      "parts/people.json": ##"""
      {"definitions":{"Person":{"required":["home"],"properties":{
        "home":{"$ref":"postal%20address.json"},"orders":{"items":{"$ref":"../order.json"}}}}}}
      """##,
      "parts/postal address.json": #"{"properties":{"town":{"type":"string"}}}"#,
    ])
    let imported = try Import(Input(path: folder.path("order.json")))
    #expect(
      try imported.stored.outline == [
        "Order(buyer: Person?, gone: JSONValue?)", "Person(home: PostalAddress, orders: [Order]?)",
        "PostalAddress(town: String?)",
      ])
    #expect(imported.notes.contains { $0.contains("gone.json is not beside the spec") })
  }

  @Test func choicesThatMultiplyEndWithANote() throws {
    let choices = repeated(40) {
      #"{"oneOf":[{"properties":{"a\#($0)":true}},{"properties":{"b\#($0)":true}}]}"#
    }
    let imported = try Import(members: #""properties":{"all":{"allOf":\#(choices)}}"#)
    #expect(imported.schema.outline == ["Root(all: JSONValue?)"])
    #expect(imported.notes.contains { $0.contains("combines more than 5000 schemas") })
  }

  @Test func partsThatDoubleAtEachStepCountOnce() throws {
    let steps = (0..<60).map {
      ##""d\##($0)":{"allOf":[{"$ref":"#/$defs/d\##($0 + 1)"},{"$ref":"#/$defs/d\##($0 + 1)"}]}"##
    }
    let imported = try Import(
      members:
        ##""required":["a"],"properties":{"a":{"$ref":"#/$defs/d0"}},"$defs":{\##(steps.joined(separator: ",")),"d60":{"type":"integer"}}"##
    )
    #expect(imported.schema.outline == ["Root(a: Int)"])
  }

  @Test(arguments: [
    #"{"$schema":"https://example.com/config.json","type":"object"}"#,
    #"{"type":"Feature","properties":{"name":"Pier"}}"#,
    #"{"title":"Tea","items":[{"type":"string"}]}"#,
    #"{"openapi":"yes","paths":{}}"#, #"[{"type":"string"}]"#,
  ])
  func dataIsNoSpec(text: String) throws { #expect(try Spec(Input(text: text)) == nil) }
}
