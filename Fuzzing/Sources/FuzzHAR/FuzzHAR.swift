import Foundation

@testable import DecantChecking
@testable import DecantCodegen
@testable import DecantInference
@testable import DecantSchema
@testable import DecantSources

/// Takes the input as a HAR file or a Postman collection. If it has calls, their schema must be valid,
/// survive being written, and render.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  var builder = Recording.Builder()
  guard (try? builder.read(Input(Data(bytes: start, count: count), label: "input"))) == true,
    let recording = try? builder.finish()
  else { return 0 }
  do {
    let dataset = try Inference.dataset(from: Intake(recording: recording)).dataset
    let schema = try SchemaFile.read(Data(SchemaFile.text(of: dataset.schema).utf8))
    precondition(schema == dataset.schema, "the schema does not survive being written")
    _ = ClientGenerator(ModelGenerator(schema), sample: ClientSample(dataset))?.files
  } catch {
    fatalError("\(error)")
  }
  return 0
}
