import DecantJSON
import DecantSchema
import DecantSources

/// Makes the struct of a new endpoint's body one that a person would write.
///
/// It has no wrapper to spell, it requires what a call cannot do without, and its fields have the
/// types that they have in the record that it is about.
struct BodyShaper {
  let endpoint: Endpoint
  let calls: [RecordedCall]
  /// The structs that the server gives at this path.
  let records: [Record]
  let types: (String) -> NamedType?

  /// - Parameter part: A schema with the types of this body, which are new.
  func shape(in part: inout Schema) {
    guard case .named(let name)? = endpoint.body.type?.unwrapped,
      let index = part.types.firstIndex(where: { $0.name == name.base }),
      var body = part.types[index].record, body.layout == .object
    else { return }
    let wrapper = unwrap(&body, in: part)
    let keys = Set(body.properties.compactMap(\.keyPath.last))
    let record = records.max {
      $0.knownKeys.intersection(keys).count < $1.knownKeys.intersection(keys).count
    }
    body.properties = body.properties.map { shaped($0, in: body, like: record) }
    part.types[index].definition = .record(body)
    part.types.removeAll { $0.name == wrapper }
  }

  private var bodies: [JSONValue] { calls.compactMap(\.body?.typedValue) }

  /// Takes the place of the one object that the body holds, and returns the name of that one's type.
  private func unwrap(_ body: inout Record, in part: Schema) -> String? {
    guard body.properties.count == 1, case let outer = body.properties[0],
      case .named(let name) = outer.wire.unwrapped, let inner = part.record(named: name),
      inner.layout == .object, !inner.properties.isEmpty,
      part.types.flatMap(\.wires).count(where: { $0.type.names.contains(name.base) }) == 1,
      bodies.allSatisfy({ $0[outer.key]?.objectValue != nil })
    else { return nil }
    body.properties = inner.properties.map { property in
      var moved = property
      moved.wire = property.wire.wrapped(in: [property.key])
      moved.key = outer.key
      return moved
    }
    return name.base
  }

  private func shaped(_ original: Property, in body: Record, like record: Record?) -> Property {
    var property = original
    let key = property.keyPath[property.keyPath.count - 1]
    let values = bodies.compactMap { $0.value(at: property.keyPath) }.filter { !$0.isNull }
    let twin = record?.properties.first { $0.keyPath == [key] }
    var wire = property.wire.withoutWrappers.unwrapped
    let isFile = isFile(key)
    if isFile {
      wire = wire.replacingLeaf(with: WireType(.upload))
    } else if let theirs = twin?.wire.unwrapped.madeStrict, fits(values, theirs, inPlaceOf: wire) {
      wire = theirs
    }
    let isNeeded =
      isFile || body.properties.count == 1 || twin?.isRequired == true
      || calls.allSatisfy(\.signsIn) && wire == .scalar(.string)
    let isRequired =
      !property.type.isOptional
      || isNeeded && values.count == bodies.count && endpoint.method != "PATCH"
    property.wire = (isRequired ? wire : wire.madeOptional).wrapped(in: property.wire.wrapperKeys)
    if isRequired { property.presence = nil }
    return property
  }

  private func isFile(_ key: String) -> Bool {
    calls.contains {
      if case .multipart(_, let files) = $0.body { files.contains(key) } else { false }
    }
  }

  /// Whether the record's type writes these values as they were sent.
  private func fits(_ values: [JSONValue], _ theirs: WireType, inPlaceOf own: WireType) -> Bool {
    guard case .scalar(let scalar, nil) = own, !values.isEmpty else { return false }
    let texts = values.compactMap(\.stringValue)
    switch theirs {
    case .scalar(.double, nil), .scalar(.decimal, nil):
      return [.int, .int64, .double].contains(scalar)
    case .scalar(.int64, nil): return scalar == .int
    case .scalar(.day, nil): return scalar == .string && QueryRule.type(of: texts) == .day
    case .scalar(.date, .iso8601), .scalar(.date, nil):
      return scalar == .string && texts.allSatisfy { DateText.parse($0)?.form == .iso8601 }
    case .scalar(.url, nil): return scalar == .string && texts.allSatisfy(Conversion.isEverydayURL)
    case .named(let name):
      guard case .vocabulary(let cases) = types(name.base)?.definition else { return false }
      return scalar == .string && Set(texts).isSubset(of: cases.map(\.value))
    default: return false
    }
  }
}
