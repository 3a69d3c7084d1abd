import DecantImporting
import DecantSchema
import DecantSources
import TestTools
import Testing

/// What published specs say beyond plain structs.
struct ChoiceImportTests {
  private func schema(of property: String, defining definitions: String = "") throws -> Schema {
    try Import(
      members: #""required":["a"],"properties":{"a":\#(property)},"$defs":{\#(definitions)}"#
    ).stored
  }

  @Test(arguments: [
    (#"{"type":["string","boolean"]}"#, ["\"x\"", "true"]),
    (
      #"{"oneOf":[{"type":"string"},{"type":"array","items":{"properties":{"n":{"type":"integer"}}}}]}"#,
      ["\"Hi\"", #"[{"n":1}]"#]
    ),
    (
      #"{"anyOf":[{"type":"number"},{"type":"object","properties":{"n":{"type":"integer"}}}]}"#,
      ["1.5", #"{"n":1}"#]
    ),
  ])
  func aChoiceOfKindsIsTypedAndReadsEach(property: String, values: [String]) throws {
    let schema = try schema(of: property)
    #expect(schema.record(named: "Root.A")?.layout == .choice)
    let cases = try values.map { try schema.clean(#"{"a":\#($0)}"#).value["a"]?.objectValue?.keys }
    #expect(Set(cases).count == 2 && !cases.contains(["unknown"]))
  }

  @Test func aDiscriminatorMayBeANumber() throws {
    let schema = try schema(
      of: ##"{"oneOf":[{"$ref":"#/$defs/Button"},{"$ref":"#/$defs/Menu"}]}"##,
      defining: #"""
        "Button":{"required":["type","label"],"properties":{"type":{"const":2},"label":{"type":"string"}}},
        "Menu":{"required":["type","size"],"properties":{"type":{"const":3},"size":{"type":"integer"}}}
        """#)
    #expect(try schema.clean(#"{"a":{"type":3,"size":4}}"#).value["a"]?["size"] == 4)
    #expect(throws: (any Error).self) { try schema.clean(#"{"a":{"type":2,"size":4}}"#) }
  }

  @Test(arguments: ["/Calls.json", "spotify:album:1", "https://example.com/a"])
  func aDeclaredAddressMayBeRelativeOrInAnyScheme(address: String) throws {
    let schema = try schema(of: #"{"type":"string","format":"uri"}"#)
    #expect(schema.outline == ["Root(a: URL)"])
    #expect(try schema.clean(#"{"a":"\#(address)"}"#).value["a"] == .string(address))
  }

  @Test func anIntegerAboveTheLargestIsRead() throws {
    let schema = try schema(of: #"{"type":"integer","maximum":18446744073709551615}"#)
    #expect(
      try schema.clean(#"{"a":18446744073709551615}"#).value["a"]?.description
        == "18446744073709551615")
  }

  @Test(arguments: [
    ("put", "/api/foods/{item_id}", "update_one_api_foods__item_id__put", "updateFood"),
    ("get", "/teas", "listTeas", "listTeas"),
    ("get", "/teas/{id}#get_label", "get_teas_id#get_label", "getLabel"),
  ])
  func aFrameworksAdditionsLeaveAName(method: String, path: String, id: String, name: String) throws
  {
    let imported = try Import(paths: #""\#(path)":{"\#(method)":{"operationId":"\#(id)"}}"#)
    #expect(imported.schema.api?.endpoints.map(\.name) == [name])
  }

  @Test func aNamespaceStaysOnlyWhereItTellsTypesApart() throws {
    let names = [
      "io.shop.v1.Order", "io.shop.v1.tea.Price", "io.shop.v1.pot.Price", "checkout.session",
    ]
    let properties = names.map { ##""\##($0)":{"$ref":"#/$defs/\##($0)"}"## }
    let definitions = names.map { #""\#($0)":{"properties":{"n":{"type":"integer"}}}"# }
    let schema = try schema(
      of: #"{"properties":{\#(properties.joined(separator: ","))}}"#,
      defining: definitions.joined(separator: ","))
    #expect(
      Set(schema.types.map(\.name)).isSuperset(of: [
        "Order", "TeaPrice", "PotPrice", "CheckoutSession",
      ]))
  }

  @Test func pathsThatDifferAfterAHashAreBothMethods() throws {
    let imported = try Import(
      paths: ##""/same#a":{"post":{"operationId":"one"}},"/same#b":{"post":{"operationId":"two"}}"##
    )
    #expect(
      try imported.stored.api?.endpoints.map { $0.name + $0.label } == [
        "onePOST /same", "twoPOST /same",
      ])
  }
}
