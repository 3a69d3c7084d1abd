import DecantSchema
import DecantSources

/// Keeps a recording's secret and personal values out of the schema.
///
/// The other rules leave out what its name or its look gives away. This one goes over what they have
/// added, for a value that only another place in the recording shows to be private.
struct PrivacyRule {
  private let mask: Mask
  private let old: Schema
  private let oldEndpoints: [String: Endpoint]
  private let oldTypes: [String: NamedType]

  /// - Parameter old: The schema before the recording. What the user has there stays.
  init(_ mask: Mask, since old: Schema) {
    self.mask = mask
    self.old = old
    oldEndpoints = Dictionary(keepingFirst: (old.api?.endpoints ?? []).map { ($0.name, $0) })
    oldTypes = Dictionary(keepingFirst: old.types.map { ($0.name, $0) })
  }

  func apply(to schema: inout Schema) {
    let endpoints = (schema.api?.endpoints ?? []).map(cleaned)
    schema.api?.endpoints = endpoints
    let before = schema.types
    schema.types = before.map(cleaned)
    if schema.types != before { removeLeftovers(from: &schema) }
  }

  private func cleaned(_ original: Endpoint) -> Endpoint {
    var endpoint = original
    let former = oldEndpoints[endpoint.name]
    if former == nil { endpoint.summary = endpoint.summary.map(mask.hiding(in:)) }
    let known = Set((former?.options ?? []).map(\.key))
    endpoint[.query] = endpoint[.query].compactMap { item in
      guard !known.contains(item.key) else { return item }
      // An item without a value may be a bare token.
      guard !mask.hides(item.key) else { return nil }
      return hasPrivateDefault(item)
        ? Property(name: item.name, key: item.key, wire: item.wire.madeOptional) : item
    }
    for (index, argument) in endpoint.body.arguments.enumerated()
    where !known.contains(argument.key) && hasPrivateDefault(argument) {
      endpoint.body.arguments[index].defaultValue = nil
    }
    return endpoint
  }

  private func hasPrivateDefault(_ property: Property) -> Bool {
    property.defaultValue.map { mask.hiding($0, under: property.key) != $0 } ?? false
  }

  private func cleaned(_ original: NamedType) -> NamedType {
    var type = original
    let known = Set(oldTypes[type.name]?.memberNames ?? [])
    switch type.definition {
    case .record(var record):
      record.properties.removeAll { !known.contains($0.name) && mask.hides(key: $0.key) }
      type.definition = .record(record)
    case .vocabulary(let cases):
      type.definition = .vocabulary(
        cases.filter { known.contains($0.name) || !mask.hides($0.value) })
    case .union(var union):
      union.variants.removeAll { !known.contains($0.name) && mask.hides($0.value) }
      type.definition = .union(union)
    case .external: break
    }
    return type
  }

  /// A type that only a removed member had is named after that. An enum without cases is text.
  private func removeLeftovers(from schema: inout Schema) {
    let emptied = Set(schema.types.filter { $0.definition == .vocabulary([]) }.map(\.name))
    schema.updateWires { $0.substituting { emptied.contains($0) ? .string : nil } }
    let roots = schema.rootWires.flatMap(\.type.names) + old.types.map(\.name)
    let used = schema.names(reachedFrom: roots)
    let owners = Set(schema.types.filter { used.contains($0.name) }.compactMap(\.ownerName))
    schema.types.removeAll { !used.contains($0.name) && !owners.contains($0.name) }
  }
}
