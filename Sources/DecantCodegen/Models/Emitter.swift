import DecantSchema

/// One way of giving the declared types their reading and writing.
///
/// ``ModelGenerator`` writes the declarations, the look-ups and the files around an emitter's text.
/// An emitter prints a `RecordPlan`, and decides nothing about keys or forms.
protocol Emitter {
  /// The modules that each file imports.
  var imports: [String] { get }

  /// The property wrapper by which a struct can contain itself.
  var boxType: String { get }

  /// What the parameters of a generic struct must conform to.
  var parameterConstraint: String? { get }

  /// The protocols that the type's declaration names, apart from `Identifiable`.
  func protocols(of type: NamedType) -> [String]

  /// Writes what its coding needs inside the declaration.
  func writeMembers(of type: NamedType, to writer: inout SourceWriter)

  /// Writes whatever else its coding needs.
  func writeCoding(of type: NamedType, to writer: inout SourceWriter)

  /// Writes what the code so far has called, and no imported module has.
  func writeSupport(to writer: inout SourceWriter)
}
