import DecantSchema

extension ModelGenerator {
  package enum Access: String, CaseIterable, Sendable {
    case `internal`, `package`, `public`
  }

  package struct Options: Sendable {
    package var access = Access.internal
    /// Whether properties are `var` rather than `let`.
    package var isMutable = false
    /// Whether the models import only Foundation.
    package var isPlain = false
    /// The enum that holds all types.
    package var namespace: String?
    /// What each type's `sample` is. Without this, they have none.
    package var samples: SampleValues?

    package init(
      access: Access = .internal, isMutable: Bool = false, isPlain: Bool = false,
      namespace: String? = nil, samples: SampleValues? = nil
    ) {
      self.access = access
      self.isMutable = isMutable
      self.isPlain = isPlain
      (self.namespace, self.samples) = (namespace, samples)
    }

    /// Refuses options with which this schema's models would not compile, or not read their data.
    package func check(against schema: Schema) throws {
      if let namespace { try check(namespace, against: schema) }
      if isPlain { try checkPlain(schema) }
    }

    private func check(_ namespace: String, against schema: Schema) throws {
      guard DocumentName.isValid(namespace), !["Data", "Set", "UUID"].contains(namespace) else {
        throw Failure(
          .wrongCall, "\(namespace.swiftLiteral) cannot be the name of a namespace",
          remedy: "Choose a capitalised name that Swift and Decant do not use.")
      }
      // Extensions reach the other types through the namespace, so nothing in them may hide it.
      for type in schema.types {
        let own = type.ownerName != nil || type.isExternal ? [type.simpleName] : []
        let inside = type.parameters + (type.record?.properties.map(\.name) ?? [])
        guard (own + inside).contains(namespace) else { continue }
        throw Failure(
          .wrongCall, "\(type.declaredName) would hide the namespace \(namespace)",
          remedy: "Choose another name, such as \(namespace)API.")
      }
    }

    private func checkPlain(_ schema: Schema) throws {
      for type in schema.types where type.simpleName == "CodingKeys" {
        throw Failure(
          .wrongCall, "plain models cannot have a type named \(type.name)",
          remedy: "Rename it in the schema file.")
      }
      // No code of the models stands between the decoder and these, so only a setting could help.
      let uses = schema.concreteTypes.map(\.typeName)
      let places =
        schema.documents.map { ($0.name, [$0.type]) } + uses.map { ($0.description, $0.arguments) }
      for (name, types) in places where types.contains(where: { $0.leaf == .date }) {
        throw Failure(
          .wrongCall, "plain models can read a Date only as a property, and \(name) holds it bare",
          remedy: "In the schema file, make it a String or put it in a struct.")
      }
    }
  }
}
