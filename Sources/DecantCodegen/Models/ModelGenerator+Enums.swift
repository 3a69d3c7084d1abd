import DecantSchema

extension ModelGenerator {
  func writeConformance(of type: NamedType, cases: [VocabularyCase], to writer: inout SourceWriter)
  {
    writer.block("extension \(type.name)", conformingTo: ["RawRepresentable"]) {
      $0.block("\(access)init(rawValue: String)") { writer in
        writer.switchBlock(
          over: "rawValue",
          cases.map { ("case \($0.value.swiftLiteral)", "self = ", .text(".\($0.name)")) }
            + [("default", "self = ", .text(".unknown(rawValue)"))])
      }
      $0.blankLine()
      $0.block("\(access)var rawValue: String") { writer in
        writer.switchBlock(
          over: "self",
          cases.map { ("case .\($0.name)", "", .text($0.value.swiftLiteral)) }
            + [("case .unknown(let value)", "", .text("value"))])
      }
      $0.blankLine()
      $0.block(readingInitializer) { $0.line("self.init(rawValue: try reader.string())") }
      $0.blankLine()
      $0.line("\(access)var wireValue: \(Self.jsonType) { .string(rawValue) }")
    }
  }

  func writeConformance(of type: NamedType, union: Union, to writer: inout SourceWriter) {
    let reading = union.variants.map { variant -> SourceWriter.Case in
      let payload = spelling(.named(variant.typeName), in: type.name)
      let read = Expression.call("try \(payload)", [.text("from: &reader")])
      return ("case \(variant.value.swiftLiteral)", "self = ", .call(".\(variant.name)", [read]))
    }
    let writing = union.variants.map { variant -> SourceWriter.Case in
      let arguments: [Expression] = [
        .text("value.wireValue"), .labeled("key", .text(union.tag.swiftLiteral)),
        .labeled("tag", .text(variant.value.swiftLiteral)),
      ]
      return ("case .\(variant.name)(let value)", "", .call("Wire.tagged", arguments))
    }
    writer.block("extension \(type.name)") {
      $0.block(readingInitializer) { writer in
        writer.write(.call("try reader.tag", [.text(union.tag.swiftLiteral)]), lead: "let tag = ")
        writer.switchBlock(
          over: "tag", reading + [("default", "self = ", .text(".unknown(try reader.json())"))])
      }
      $0.blankLine()
      $0.block("\(access)var wireValue: \(Self.jsonType)") {
        $0.switchBlock(over: "self", writing + [("case .unknown(let value)", "", .text("value"))])
      }
    }
  }

  var readingInitializer: String { "\(access)init(from reader: inout Wire.Reader) throws" }
}

extension SourceWriter {
  typealias Case = (label: String, lead: String, body: Expression)

  mutating func switchBlock(over subject: String, _ cases: [Case]) {
    line("switch \(subject) {")
    for (label, lead, body) in cases {
      let whole = "\(label): \(lead)\(body.oneLine)"
      if fits(whole) {
        line(whole)
      } else {
        line(label + ":")
        indented { $0.write(body, lead: lead) }
      }
    }
    line("}")
  }
}
