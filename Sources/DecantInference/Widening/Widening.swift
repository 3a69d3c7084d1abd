import DecantChecking
import DecantJSON
import DecantSchema

/// A schema, changed just enough to fit more samples. All else stays as its user left it.
package struct Widening {
  package struct Options: Sendable {
    /// Also require what enough samples have shown to be always there, and give a type to what
    /// had only been null or empty.
    package var tightens = false
    package var trustsSamples = false
    /// New places keep the wire's shapes, whatever the schema's own setting.
    var isLiteral = false
    /// A new type may have the name of the client, which must then get another.
    var mayTakeClientsName = false
    /// Where the schema is a part of another, the names that the whole has.
    var takenNames = TypePlacer.TakenNames()

    package init(tightens: Bool = false, trustsSamples: Bool = false) {
      self.tightens = tightens
      self.trustsSamples = trustsSamples
    }
  }

  package let schema: Schema
  /// One line for each thing that changed.
  package var changes: [String] { schema.changes(since: old) }
  private let old: Schema
  /// Keys that seem renamed. Both are kept, since old responses may still have to decode.
  package private(set) var renames: [Drift]
  /// The documents that fit only by giving up their shape, as for an error reply or a new envelope.
  package let spoiledDocuments: [Schema.Document]

  /// Those of `documents` that the schema does not have are added.
  package init(_ old: Schema, with documents: [Samples], options: Options = Options()) {
    let strangers = documents.filter {
      $0.payload == nil && (old.hasStrangers(among: $0) || old.holdsOtherThings(than: $0))
    }
    .map(\.name)
    let widener = Widener(old, options: options)
    for samples in documents { widener.widenRoot(to: samples) }
    renames = widener.renames
    var schema = widener.finish(
      adding: documents.filter { $0.payload?.isNew ?? (old.document(named: $0.name) == nil) })
    if options.tightens { schema.tighten(OptionalityRule(trustsSamples: options.trustsSamples)) }
    schema.dropBrokenReferences()
    (self.schema, self.old) = (schema, old)
    spoiledDocuments = zip(old.documents, schema.documents).filter { old, new in
      strangers.contains(old.name) || (old.type.leafName != nil && new.type.leaf == .json)
    }.map(\.0)
  }

  /// Each round reaches one level further into what is new. Most updates need none, or one.
  private static let reuseRounds = 4

  /// Widens `start`, and then gives new places the types of `old` that they turn out to be.
  ///
  /// - Parameter samples: Gathers the evidence anew for a schema, since each round uses it up.
  static func reusingTypes(
    of old: Schema, from start: Schema, options: Options, samples: (Schema) throws -> [Samples]
  ) throws -> Widening {
    var widening = Widening(start, with: try samples(start), options: options)
    if let document = widening.spoiledDocuments.first { throw Update.Refusal.unlike(document) }
    let renames = widening.renames
    // Once a new place has one of the old types, its values widen that, and may bring new shapes.
    for _ in 0..<(old.types.isEmpty ? 0 : reuseRounds) {
      guard let reused = widening.schema.reusingTypes(of: old)?.counting(as: old) else { break }
      widening = Widening(reused, with: try samples(reused), options: options)
    }
    widening.renames = renames
    return widening
  }
}

extension Schema {
  /// Whether a document that is an array came as an object that is unlike its elements.
  fileprivate func hasStrangers(among samples: Samples) -> Bool {
    guard case .array(let element)? = document(named: samples.name)?.type.unwrapped,
      let record = element.leafName.flatMap(record(named:)),
      let keys = samples.root.current.object?.keys
    else { return false }
    let known = record.knownKeys
    let shared = keys.filter(known.contains).count
    return shared * 2 < keys.count && shared * 2 < known.count
  }

  /// Whether samples that were matched by their shell alone hold another kind of record.
  fileprivate func holdsOtherThings(than samples: Samples) -> Bool {
    guard samples.isNameFlexible else { return false }
    let types = typesByName
    var name = document(named: samples.name)?.type.leafName
    var object = samples.root.current.records.first?.object
    for _ in 0..<3 {
      guard let key = object?.contentKey else { break }
      name = name.flatMap { types[$0]?.record?.properties.first { $0.key == key }?.type.leafName }
      object = object?.records(under: key).first?.object
    }
    guard let record = name.flatMap({ types[$0]?.record }), let object, object.isRecord,
      record.identity != nil, object.idKey != nil
    else { return false }
    let known = record.knownKeys
    let lost = record.properties.filter {
      ($0.isRequired || $0.presence == .always) && object[$0.key] == nil
    }
    let gained = object.steadyKeys.filter { !known.contains($0) }
    let titles = [lost.map(\.key), gained].map { $0.filter(["name", "title"].contains) }
    return Set(titles) == [["name"], ["title"]]
      || min(lost.count, gained.count) > max(2, object.keys.count(where: known.contains))
  }

  fileprivate mutating func tighten(_ rule: OptionalityRule) {
    updateProperties { type, property in
      guard property.presence == .always, property.type.isOptional,
        rule.isConvinced(by: type.record?.seen ?? 0, ofGuess: property.wire.isLenient)
      else { return }
      property.wire = property.wire.unwrapped.madeStrict
      property.presence = nil
    }
  }

  /// A widened id or collection may no longer support a look-up.
  fileprivate mutating func dropBrokenReferences() {
    let collections = collections
    updateProperties { _, property in
      let keyType = collections.first { $0.address == property.references }?.keyType
      if keyType.map(property.canReference) != true {
        (property.references, property.lookUp) = (nil, nil)
      }
    }
  }
}
