import DecantJSON
import DecantSchema

/// The evidence about one document, gathered from any number of samples in bounded memory.
///
/// Inferring or widening uses the evidence up.
package final class Samples {
  struct Payload {
    let place: API.Payload
    /// Whether the place has no type yet.
    let isNew: Bool
    /// The name for its struct, unless the struct's keys and places are to decide.
    var wish: Words?
    var alternative: Words?
    /// Whether it is the reply that gives one record by its id, or that of a GraphQL query.
    var isOfRecord = false

    init(_ place: API.Payload, isNew: Bool) { (self.place, self.isNew) = (place, isNew) }
  }

  /// The document's name.
  package var name: String
  /// Whether the user did not give the name, so that it may give way to a type, or be a wrong match.
  package var isNameFlexible = false
  /// Set if these are the values of a place in an API. The name then only says what they are about.
  var payload: Payload?
  let root = Observation()
  private var gatherer = Gatherer()
  /// The keys of the struct that these samples will widen.
  private var rootKeys: Set<String> = []

  /// Pass the schema that these samples will widen, if there is one.
  package init(name: String, for schema: Schema? = nil) {
    self.name = name
    guard let schema else { return }
    if case .named(let root)? = schema.document(named: name)?.type,
      let record = schema.record(named: root),
      !record.properties.contains(where: \.isNumbered)
    {
      rootKeys = record.knownKeys
    }
    gatherer.heed(schema)
  }

  /// For one of many places in a schema, which has been looked through once for `other`.
  init(name: String, like other: Samples) {
    self.name = name
    gatherer = other.gatherer
  }

  package func add(_ sample: JSONValue) { add(sample, askedFor: []) }

  func add(_ sample: JSONValue, askedFor values: Set<String>) {
    // An error reply is no sample: fitting it would make everything optional.
    let keys = sample.objectValue?.keys ?? []
    guard payload != nil || keys.isEmpty || rootKeys.isEmpty || !rootKeys.isDisjoint(with: keys)
    else { return }
    gatherer.response = Response()
    gatherer.response.askedFor = values
    gatherer.add(sample, to: root)
  }

  /// Adds a sample too large to hold, whose array at `keys` has been left empty.
  ///
  /// Returns the function that takes that array's elements.
  package func add(envelope: JSONValue, around keys: [String]) -> (JSONValue) -> Void {
    add(envelope)
    var (place, value): (Observation?, JSONValue?) = (root.current, envelope)
    var holder: JSONValue?
    for key in keys {
      holder = value
      let object = place?.object
      let variant = object?.tag.flatMap { value?[$0]?.stringValue }.flatMap { object?.variant($0) }
      place = (variant ?? object).flatMap { $0.entry ?? $0[key] }
      value = value?[key]
    }
    guard var array = place?.array else { return { _ in } }
    let merger = Merger()
    merger.forgetPositions(&array)
    merger.finish()
    let element = array.element ?? Observation()
    element.columnCount = holder?.objectValue.flatMap(TupleRule.columnCount)
    (array.storedParts, array.empties, array.longest) = ([element], array.empties - 1, .max)
    place?.array = array
    return { self.gatherer.add($0, to: element, depth: keys.count + 1) }
  }

  /// Whether both look like responses of one endpoint.
  package func hasSameShape(as other: Samples) -> Bool {
    DocumentShapeRule.areAlike(root, other.root)
  }

  package func absorb(_ other: Samples) {
    let merger = Merger()
    merger.merge(other.root, into: root)
    merger.finish()
  }
}
