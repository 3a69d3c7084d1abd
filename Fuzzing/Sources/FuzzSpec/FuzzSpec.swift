import Foundation

@testable import DecantCodegen
@testable import DecantImporting
@testable import DecantSchema
@testable import DecantSources

/// Takes the input as a JSON Schema or an OpenAPI document. Its schema must be valid, survive being
/// written, render and export, and a second import must change nothing.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard let spec = try? Spec(Input(Data(bytes: start, count: count), label: "input")) else {
    return 0
  }
  do {
    let imported = try Import([spec]).schema
    let schema = try SchemaFile.read(Data(SchemaFile.text(of: imported).utf8))
    precondition(schema == imported, "the schema does not survive being written")
    let changes = try Import([spec], into: schema).changes
    precondition(changes.isEmpty, "a second import has \(changes)")
    let models = ModelGenerator(schema)
    _ = ClientGenerator(models, sample: nil)?.singleFile ?? models.singleFile
    _ = Export(schema)
  } catch let failure as Failure where failure.text.contains(" gives no ") {
    // A spec may have nothing that can be used.
  } catch {
    fatalError("\(error)")
  }
  return 0
}
