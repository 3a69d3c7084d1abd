import DecantJSON
import DecantSchema

extension ModelGenerator {
  /// What the type's `sample` holds, if it has one.
  func sample(of name: String) -> JSONValue? {
    // An enum's value is as short as a mention of its sample.
    types[name]?.record == nil ? nil : options.samples?.values[name]
  }

  func writeSamples(to writer: inout SourceWriter) {
    guard let samples = options.samples else { return }
    for type in schema.concreteTypes {
      guard let value = samples.values[type.name] else { continue }
      writer.blankLine()
      writer.block(extensionHead(of: type)) { writer in
        writer.documentation(
          samples.blanks.contains(type.name)
            ? "A blank value, since the data had none." : "From the data, for previews and tests.")
        writer.write(
          Literals(self, in: nil).model(value, named: type.typeName),
          lead: "\(access)static let sample = ")
      }
    }
  }
}
