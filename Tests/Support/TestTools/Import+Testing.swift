import DecantImporting
import DecantSchema
import DecantSources
import Foundation

extension Import {
  package init(_ input: Input, picking picked: SpecRecord = .init(), into old: Schema? = nil) throws
  {
    guard let spec = try Spec(input) else { throw Failure(.wrongCall, "not a spec") }
    try self.init([spec], picking: picked, into: old)
  }

  /// A JSON Schema with these members, whose document is `Root`.
  package init(members: String, into old: Schema? = nil) throws {
    let text = #"{"$schema":"https://json-schema.org/draft/2020-12/schema",\#(members)}"#
    try self.init(Input(text: text, as: "Root"), into: old)
  }

  /// An OpenAPI document of the client `Shop`.
  package init(
    paths: String, schemas: String = "", picking picked: SpecRecord = .init(),
    into old: Schema? = nil
  ) throws {
    let text = """
      {"openapi":"3.1.0","servers":[{"url":"https://api.example.com"}],
      "paths":{\(paths)},
      "components":{"schemas":{\(schemas)}}}
      """
    try self.init(Input(text: text, as: "Shop"), picking: picked, into: old)
  }

  /// The schema after going through the file format, as every user's does.
  package var stored: Schema {
    get throws { try Schema(text: SchemaFile.text(of: schema)) }
  }
}

/// The responses of an operation that returns this schema.
package func replying(_ schema: String) -> String {
  #""responses":{"200":{"content":{"application/json":{"schema":\#(schema)}}}}"#
}

/// A reference to one of an OpenAPI document's schemas.
package func component(_ name: String) -> String { ##"{"$ref":"#/components/schemas/\##(name)"}"## }
