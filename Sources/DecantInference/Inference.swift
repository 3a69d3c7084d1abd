import DecantJSON
import DecantSchema
import DecantSources

/// A schema made from samples, and what its user should be told about it.
///
/// It takes four steps, and only the first sees the data:
///
/// 1. ``Samples`` adds each value to the ``Observation`` of its place. That evidence stays bounded.
/// 2. ``Settler`` decides what each container is, and joins the evidence of records that are one thing.
/// 3. ``TypeBuilder`` asks the rules about each place, and makes properties of their decisions.
/// 4. `TypePlacer` names the types, and ``ReferenceRule`` finds the ids that lead from one to another.
package struct Inference {
  package struct Options: Sendable {
    /// Keep the wire's shapes and scalar types.
    package var isLiteral = false
    /// Take the samples as complete: what they always held is required.
    package var trustsSamples = false
    /// The zone in which the tool reads times without one, as the notes name it.
    package var timeZone = "UTC"

    package init(isLiteral: Bool = false, trustsSamples: Bool = false) {
      self.isLiteral = isLiteral
      self.trustsSamples = trustsSamples
    }
  }

  /// More kinds of object than this are more than anyone could compile as structs.
  private static let typeLimit = 10_000

  package private(set) var schema: Schema
  /// A few lines on what was decided.
  package private(set) var notes: [String]

  /// Infers one document for each of `documents`, in order.
  package init(_ documents: [Samples], options: Options = Options()) throws {
    let builder = TypeBuilder(
      roots: documents.map { ($0.name, $0.root) }, isLiteral: options.isLiteral,
      trustsSamples: options.trustsSamples)
    guard builder.census.objectCount <= Self.typeLimit else {
      throw Failure(
        .badData,
        "the samples hold \(builder.census.objectCount) kinds of object, and the limit is \(Self.typeLimit)",
        remedy:
          "Give a part of them, or declare the objects whose keys are data as dictionaries in a schema file."
      )
    }
    schema = Schema(documents: [], types: [], isLiteral: options.isLiteral)
    schema.documents = builder.documents(for: documents)
    builder.finish(into: &schema)
    schema.avoidHiddenTypes()
    notes = builder.notes
    if !options.isLiteral { findReferences(documents, evidence: builder.evidence) }
    let merges = builder.merges
    let more =
      merges.count > 8
      ? ["\(merges.count - 8) more types are shared, as each one's \"why\" says"] : []
    notes =
      merges.prefix(8) + more + (notes + schema.highlights).prefix(8)
      + schema.caveats(timeZone: options.timeZone)
  }

  private mutating func findReferences(
    _ documents: [Samples], evidence: [String: [String: Observation]]
  ) {
    let targets = schema.collections.prefix(ReferenceRule.targetLimit).compactMap {
      collection -> ReferenceRule.Target? in
      guard collection.isDictionary else {
        return evidence[collection.typeName]?["id"].map {
          .init(collection: collection, ids: $0.tally)
        }
      }
      var values = documents.first { $0.name == collection.document }?.root.current
      if let property = collection.property {
        let root = schema.document(named: collection.document)?.type.leafName ?? ""
        values = evidence[root]?[property]
      }
      return values?.object.map { .init(collection: collection, ids: $0.entryKeys) }
    }
    guard !targets.isEmpty else { return }
    for (index, type) in schema.types.enumerated() {
      guard var record = type.record else { continue }
      var lookUps = MemberNamer(keys: [], typeName: Words(""), taken: Identifier.keywords)
      for (position, property) in record.properties.enumerated() {
        guard let values = evidence[type.name]?[property.name],
          let target = ReferenceRule.target(
            of: property, values: values, in: type.name, among: targets)
        else { continue }
        record.properties[position].references = target.collection.address
        record.properties[position].lookUp = lookUps.name(
          like: target.collection.lookUpName(for: property))
        record.properties[position].explain(by: [.reference])
      }
      schema.types[index].definition = .record(record)
    }
  }
}
