import Foundation

@testable import DecantChecking
@testable import DecantCodegen
@testable import DecantInference
@testable import DecantJSON
@testable import DecantSchema

/// Takes the input as a sample. Its schema must be valid, render, and read that sample.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let data = Data(bytes: start, count: count)
  guard let value = try? DecantDecoder().decode(JSONValue.self, from: data) else { return 0 }
  let options = Inference.Options(isLiteral: count % 5 == 0, trustsSamples: count % 2 == 0)
  let samples = Samples(name: "Root")
  samples.add(value)
  guard let inferred = try? Inference([samples], options: options).schema else { return 0 }
  do {
    let schema = try SchemaFile.read(Data(SchemaFile.text(of: inferred).utf8))
    precondition(schema == inferred, "the schema does not survive being written")
    _ = ModelGenerator(schema).singleFile
    _ = try Interpreter.clean(data, as: schema.documents[0], of: schema)
  } catch {
    fatalError("\(error)")
  }
  return 0
}
