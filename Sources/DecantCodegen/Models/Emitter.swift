import DecantSchema

/// One way of giving the declared types their reading and writing.
///
/// ``ModelGenerator`` writes the declarations, the look-ups and the files around an emitter's text.
/// An emitter prints a `RecordPlan`, and decides nothing about keys or forms.
protocol Emitter {
  /// The modules that each file imports.
  var imports: [String] { get }

  /// The protocol that the type's declaration names for its coding.
  func codingProtocol(of type: NamedType) -> String

  /// Writes whatever else that protocol needs.
  func writeCoding(of type: NamedType, to writer: inout SourceWriter)
}
