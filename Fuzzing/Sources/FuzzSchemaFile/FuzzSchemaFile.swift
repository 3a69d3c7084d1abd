import Foundation

@testable import DecantChecking
@testable import DecantCodegen
@testable import DecantInference
@testable import DecantJSON
@testable import DecantSchema

/// Takes the input as a schema file, and whatever follows a zero byte as data. A schema that is
/// accepted must survive being written, and must be safe to generate from, apply and widen.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let parts = Data(bytes: start, count: count).split(separator: 0, maxSplits: 1)
  guard let file = parts.first, let schema = try? SchemaFile.read(Data(file)) else { return 0 }
  let again = try? SchemaFile.read(Data(SchemaFile.text(of: schema).utf8))
  precondition(again == schema, "the schema does not survive being written")
  _ = ModelGenerator(schema, options: .init(access: .public)).singleFile
  _ = ModelGenerator(schema, options: .init(isPlain: true, namespace: "Shop")).singleFile

  let data = Data(parts.last ?? file)
  for document in schema.documents {
    _ = try? Interpreter.clean(data, as: document, of: schema)
    let checker = Interpreter(schema, purpose: .check)
    _ = try? DecantDecoder().read(from: data, checker.reading(document))
    let start = try? DecantDecoder().decode(JSONValue.self, from: data)
    _ = checker.drift { [(start ?? .null, document.type)] }
  }
  guard let value = try? DecantDecoder().decode(JSONValue.self, from: data) else { return 0 }
  let samples = Samples(name: schema.documents[0].name, for: schema)
  samples.add(value)
  let widened = Widening(schema, with: [samples], options: .init(tightens: count % 2 == 0)).schema
  do { try widened.validate() } catch { fatalError("\(error)") }
  return 0
}
