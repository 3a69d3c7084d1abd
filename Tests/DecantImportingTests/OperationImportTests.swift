import DecantImporting
import DecantSchema
import DecantSources
import TestTools
import Testing

struct OperationImportTests {
  private func shop(tags: [String] = [], paths: [String] = []) throws -> Schema {
    var picked = SpecRecord()
    (picked.tags, picked.paths) = (tags, paths)
    return try Import(Input(path: Places.shopSpec.path), picking: picked).stored
  }

  @Test func operationsBecomeEndpoints() throws {
    let api = try #require(shop().api)
    #expect((api.name, api.baseURL) == ("Shop", "https://api.example.com/v1"))
    #expect(api.authentication == [.init(.header, "Authorization", scheme: "Bearer")])
    #expect(api.error == .named("ErrorBody"))
    #expect(
      api.endpoints.map {
        "\($0.name) \($0.label) \($0.body.type?.description ?? "-") \($0.returns?.description ?? "-")"
      } == [
        "listCategories GET /categories - [Category]", "listProducts GET /products - ProductPage",
        "createProduct POST /products NewProduct Product",
        "getProduct GET /products/{id} - Product",
        "updateProduct PATCH /products/{id} ProductChanges Product",
        "deleteProduct DELETE /products/{id} - -",
        "listReviews GET /products/{id}/reviews - ReviewPage",
      ])
    #expect(
      api.endpoints.filter { $0.paging?.style == .url }.map(\.pagedName) == [
        "listAllProducts", "listAllReviews",
      ])
  }

  @Test func pickedOperationsBringOnlyTheirTypes() throws {
    #expect(
      try shop(tags: ["categories"]).types.map(\.name) == [
        "Category", "ErrorBody", "ErrorBody.Details",
      ])
    #expect(
      try shop(paths: ["/products/{x}/reviews"]).api?.endpoints.map(\.name) == ["listReviews"])
    let failure = try caught(Failure.self) { try shop(tags: ["Prodcts"]) }
    #expect("\(failure)".contains("Products"))
  }

  @Test func swaggerHasItsOwnWordsForTheSame() throws {
    let imported = try Import(
      Input(
        text: ##"""
          {"swagger":"2.0","host":"api.example.com","basePath":"/v2","schemes":["https"],
          "securityDefinitions":{"key":{"type":"apiKey","in":"query","name":"api_key"}},
          "paths":{"/teas":{
            "get":{"parameters":[{"name":"ids","in":"query","type":"array","items":{"type":"string"}},
              {"name":"tag","in":"query","type":"array","collectionFormat":"multi","items":{"type":"string"}}],
              "responses":{"200":{"schema":{"type":"array","items":{"$ref":"#/definitions/Tea"}}}}},
            "put":{"parameters":[{"name":"tea","in":"body","required":true,"schema":{"$ref":"#/definitions/Tea"}}]},
            "post":{"parameters":[{"name":"name","in":"formData","type":"string","required":true}]}},
            "/pictures":{"post":{"parameters":[{"name":"file","in":"formData","type":"file"}]}}},
          "definitions":{"Tea":{"required":["id"],"properties":{"id":{"type":"integer","readOnly":true}}}}}
          """##, as: "Shop"))
    let api = try #require(imported.stored.api)
    #expect(
      api.baseURL == "https://api.example.com/v2"
        && api.authentication == [.init(.query, "api_key")])
    #expect(api.endpoints[2].body.type.map(Endpoint.Body.form) == api.endpoints[2].body)
    #expect(api.endpoints[0].parameters.map(\.style) == [.init(.form, explodes: false), nil])
    #expect(api.endpoints[3].body.encoding == .multipart)
    #expect(
      imported.schema.outline.prefix(3) == [
        "Tea(id: Int?)", "CreateTeaRequest(name: String)",
        "CreatePictureRequest(file: Loader.Upload?)",
      ])
  }

  @Test func aHeaderIsAnArgumentWithItsDefault() throws {
    let imported = try Import(
      paths: #"""
        "/a":{"get":{"parameters":[{"name":"X-Version","in":"header","schema":{"default":"2"}},
          {"name":"lost","in":"Query"},{"name":"Prefer","in":"header","schema":{"enum":["minimal"]}}]}}
        """#)
    let headers = try #require(imported.schema.api?.endpoints[0][.header])
    #expect(headers.map(\.name) == ["version", "prefer"])
    #expect(headers.map(\.defaultValue) == ["2", nil])
    #expect(imported.notes.contains { $0.contains("names no place that Decant knows") })
  }

  @Test func aRequestSendsNoDefaultUnasked() throws {
    let schema = try Import(
      paths: #"""
        "/a":{"post":{"operationId":"update-a-tea-by-its-id",
          "parameters":[{"name":"limit","in":"query","schema":{"type":"integer","default":20}}],
          "requestBody":{"content":{"application/json":{"schema":
            {"properties":{"cups":{"type":"integer","default":1}}}}}}}}
        """#
    ).stored
    #expect(schema.outline == ["UpdateTeaByItsIDRequest(cups: Int?)"])
    #expect(schema.api?.endpoints[0][.query].map(\.remarks.text) == ["The default is `20`."])
    #expect(schema.api?.endpoints[0][.query].map(\.type) == [.optional(.int)])
  }

  @Test func aTypeGivesWayToTheNameThatWasAskedFor() throws {
    let schema = try Import(paths: "", schemas: #""Shop":{"properties":{"id":true}}"#).stored
    #expect(schema.api?.name == "Shop" && schema.types.map(\.name) == ["ShopModel"])
  }

  @Test func aCredentialsDefaultStaysInTheSpec() throws {
    let schema = try Import(
      paths:
        #""/a":{"get":{"parameters":[{"name":"X-API-Key","in":"header","schema":{"default":"493817zq"}}]}}"#
    ).stored
    #expect(!SchemaFile.text(of: schema).contains("493817zq"))
  }

  @Test func aFileBesideJSONWithoutASchemaIsAFile() throws {
    let content = #"{"application/json":{"schema":{}},"application/octet-stream":{"schema":{}}}"#
    let imported = try Import(
      paths: #""/file":{"get":{"responses":{"200":{"content":\#(content)}}}}"#)
    #expect(imported.schema.api?.endpoints[0].reply == .bytes)
  }

  @Test(arguments: [
    (#""format":"base64""#, Endpoint.Body.text(.string)),
    (#""contentEncoding":"base64""#, .text(.string)),
    (#""format":"byte""#, .file(.upload)),
  ])
  func aBodyInBase64TakesNoRawBytes(keyword: String, body: Endpoint.Body) throws {
    let content = #"{"image/jpeg":{"schema":{"type":"string",\#(keyword)}}}"#
    let imported = try Import(paths: #""/cover":{"put":{"requestBody":{"content":\#(content)}}}"#)
    let endpoint = try #require(imported.stored.api?.endpoints.first)
    #expect(endpoint.body == body && endpoint.contentType == "image/jpeg")
  }

  @Test func aSchemeThatNoOperationNamesIsSentIfItIsGiven() throws {
    let text = #"""
      {"openapi":"3.1.0","security":[],"paths":{"/a":{"get":{}},"/b":{"get":{"security":[]}}},
       "components":{"securitySchemes":{"key":{"type":"http","scheme":"bearer"}}}}
      """#
    let api = try #require(Import(Input(text: text, as: "Shop")).stored.api)
    #expect(
      api.endpoints.map { $0.credentials ?? api.usualCredentials } == [[["authorization"]], []])
  }
}
