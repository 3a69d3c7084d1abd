import DecantJSON

/// The description of some JSON documents, from which models, checks and screens are made.
///
/// Inference writes every decision here and the user may change any of them. Whatever reads a
/// schema obeys it and guesses nothing.
///
/// A schema is a list of documents and a list of named types. A struct is a ``Record`` of
/// properties, and each property, like each document, holds a ``WireType`` that says how its value is
/// written. ``SchemaFile`` spells all this as JSON, ``validate()`` refuses what could not compile, and
/// ``RecordPlan`` resolves a record for whatever reads or writes it.
package struct Schema: Hashable, Sendable {
  /// A kind of response or file.
  package struct Document: Hashable, Sendable {
    package var name: String
    package var wire: WireType

    package init(name: String, wire: WireType) { (self.name, self.wire) = (name, wire) }

    package var type: ValueType { wire.type }
  }

  package var documents: [Document]
  package var types: [NamedType]
  /// Whether inference keeps the wire's shapes and scalar types, also when it widens the schema.
  package var isLiteral: Bool
  /// The service that a client is generated for.
  package var api: API?
  /// What `decant preview` and `decant app` show.
  @Wire.Indirect package var screens: ScreenPlan?
  /// Nil unless the schema was made from a JSON Schema or an OpenAPI document.
  @Wire.Indirect package var spec: SpecRecord?
  /// The file's `$schema` entry, which only editors read.
  package var editorSchema: String?

  package init(documents: [Document], types: [NamedType], isLiteral: Bool = false) {
    self.documents = documents
    self.types = types
    self.isLiteral = isLiteral
  }

  package func document(named name: String) -> Document? {
    documents.first { $0.name == name }
  }

  /// The types by their full names, with a struct for each use of a generic one. Keep the result
  /// when looking up many.
  package var typesByName: [String: NamedType] {
    Dictionary(keepingFirst: (types + instances()).map { ($0.name, $0) })
  }

  package func record(named name: String) -> Record? {
    let type = types.first { $0.name == name } ?? instances().first { $0.name == name }
    return type?.record
  }

  package func record(named name: TypeName) -> Record? { record(named: name.description) }
}
