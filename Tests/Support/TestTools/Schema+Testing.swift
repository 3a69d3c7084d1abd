import DecantChecking
import DecantInference
import DecantJSON
import DecantSchema
import DecantScreens
import DecantSources
import Foundation

package func json(_ text: String) throws -> JSONValue { try json(Data(text.utf8)) }

package func json(_ data: Data) throws -> JSONValue {
  try DecantDecoder().decode(JSONValue.self, from: data)
}

/// An array of `count` items, each made from its index.
package func repeated(_ count: Int, _ item: (Int) -> String) -> String {
  "[" + (0..<count).map(item).joined(separator: ",") + "]"
}

extension Schema {
  /// Infers one document, and goes through the file format as every user's schema does.
  package init(
    inferring samples: [JSONValue], name: String = "Root", options: Inference.Options = .init()
  ) throws {
    let inferred = try Inference(name: name, samples: samples, options: options).schema
    try self.init(text: SchemaFile.text(of: inferred))
  }

  package init(
    inferring texts: String..., name: String = "Root", options: Inference.Options = .init()
  )
    throws
  {
    try self.init(inferring: texts.map { try json($0) }, name: name, options: options)
  }

  package init(text: String) throws {
    self = try SchemaFile.read(Data(text.utf8), sourceName: "Test.decant.json") {
      schema throws(SchemaError) in
      try schema.validateScreens()
    }
  }

  package func widened(with values: [JSONValue], options: Widening.Options = .init()) -> Widening {
    let samples = Samples(name: documents[0].name, for: self)
    for value in values { samples.add(value) }
    return Widening(self, with: [samples], options: options)
  }

  package func clean(_ data: Data) throws -> Decoded<JSONValue> {
    try Interpreter.clean(data, as: documents[0], of: self)
  }

  package func clean(_ text: String) throws -> Decoded<JSONValue> { try clean(Data(text.utf8)) }

  package func check(_ data: Data) throws -> (findings: [Finding], drift: [Drift]) {
    let interpreter = Interpreter(self, purpose: .check)
    let decoded = try DecantDecoder().read(from: data, interpreter.reading(documents[0]))
    let drift = interpreter.drift { [((try? json(data)) ?? .null, documents[0].type)] }
    return (decoded.report.findings, drift)
  }

  package var properties: [Property] { types.flatMap { $0.record?.properties ?? [] } }

  /// Each type on a line, such as `Meal(id: String, thumb: URL?)` or `Kind = disc | label`.
  package var outline: [String] {
    types.map { type in
      switch type.definition {
      case .record(let record):
        "\(type.declaredName)(\(record.properties.map { "\($0.name): \($0.type)" }.joined(separator: ", ")))"
      case .vocabulary(let cases): "\(type.name) = \(cases.map(\.name).joined(separator: " | "))"
      case .external(let external): "\(type.name) holds \(external.type)"
      case .union(let union):
        "\(type.name) = \(union.variants.map(\.name).joined(separator: " | "))"
      }
    }
  }
}

extension Input {
  package init(text: String, as documentName: String? = nil) {
    self.init(Data(text.utf8), label: "input")
    self.documentName = documentName
  }
}

extension [Finding] {
  package func count(of kind: Finding.Kind) -> Int {
    filter { $0.kind == kind }.reduce(0) { $0 + $1.count }
  }
}

extension Schema {
  /// A schema whose document is the struct `Root`, with its properties on line 3 of the file and the
  /// other types on line 4.
  package init(properties: String, types: String = "", version: Int = 2) throws {
    try self.init(
      text: """
        {"decant":\(version),"documents":{"Root":"Root"},
        "types":{"Root":{"properties":{
        \(properties)}}\(types.isEmpty ? "" : ",")
        \(types)}}
        """)
  }
}

extension Inference {
  /// Infers the schema of one document from values in memory.
  package init(name: String, samples values: [JSONValue], options: Options = Options()) throws {
    let samples = Samples(name: name)
    for value in values { samples.add(value) }
    try self.init([samples], options: options)
  }
}
