/// An array or dictionary of records that is a document, or a property of a document's root.
package struct RecordCollection: Hashable, Sendable {
  package var document: String
  package var property: String?
  package var type: TypeName
  package var isDictionary: Bool
  /// The type of what finds a record: a dictionary's keys, or the records' `id`.
  package var keyType: ValueType?

  /// The key of its records' struct in ``Schema/typesByName``.
  package var typeName: String { type.description }

  /// How ``Property/references`` names it.
  package var address: String { property.map { "\(document).\($0)" } ?? document }
}

extension Schema {
  /// The collections at the top of each document, in the schema's order.
  package var collections: [RecordCollection] {
    let types = typesByName
    func collection(_ type: ValueType, _ document: String, _ property: String?)
      -> RecordCollection?
    {
      guard case .named(let name)? = type.element, let record = types[name]?.record,
        record.layout == .object
      else { return nil }
      let isDictionary = type.unwrapped == .dictionary(.named(name))
      return RecordCollection(
        document: document, property: property, type: name, isDictionary: isDictionary,
        keyType: isDictionary ? .string : record.identity?.type)
    }
    return documents.flatMap { document -> [RecordCollection] in
      guard case .named(let name) = document.type.unwrapped else {
        return collection(document.type, document.name, nil).map { [$0] } ?? []
      }
      return (types[name]?.record?.properties ?? []).compactMap {
        collection($0.type, document.name, $0.name)
      }
    }
  }

  /// The collection whose ids a property holds.
  package func target(of property: Property) -> RecordCollection? {
    property.references.flatMap { address in collections.first { $0.address == address } }
  }
}

extension RecordCollection {
  /// What to call the function that follows a property's ids here: `authorID` gives `author`.
  package func lookUpName(for property: Property) -> String {
    let words = Words(property.name)
    let noun = Words(typeName.split(separator: ".").last.map(String.init) ?? "")
    let own = words.all.filter { !["id", "ids", "name", "key", "code"].contains($0) }
    let base = own.isEmpty ? noun : Words(own.joined(separator: " "))
    return (property.type.element == nil || own == words.all ? base : base.plural).lowerCamel
  }
}
