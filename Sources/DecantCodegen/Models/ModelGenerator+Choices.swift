import DecantSchema

// A value that is one of several kinds of JSON: an enum that is written as a literal, and read
// through a property for each case.

extension ModelGenerator {
  private struct LiteralCase {
    let protocolName: String
    let parameter: String
    let name: String
  }

  func literalProtocols(of type: NamedType) -> [String] {
    literalCases(of: type).map(\.protocolName)
  }

  func declareCases(of type: NamedType, in scope: String, to writer: inout SourceWriter) {
    let properties = type.record?.properties ?? []
    for property in properties {
      writer.documentation(property.remarks)
      let payload = spelling(property.type.unwrapped, in: scope)
      writer.write(.call("case \(property.name.swiftName)", [.text(payload)]))
    }
  }

  func writeAccessors(of type: NamedType, to writer: inout SourceWriter) {
    writer.blankLine()
    writer.block(extensionHead(of: type)) { writer in
      for literal in literalCases(of: type) {
        writer.function("\(access)init", [literal.parameter]) {
          $0.line("self = .\(literal.name)(value)")
        }
        writer.blankLine()
      }
      for property in type.record?.properties ?? [] {
        let head = "\(access)var \(property.name.swiftName)"
        writer.computed(head, spelling(property.type, in: type.name)) {
          $0.line("if case .\(property.name)(let value) = self { value } else { nil }")
        }
        writer.blankLine()
      }
    }
  }

  private func literalCases(of type: NamedType) -> [LiteralCase] {
    guard type.isChoice, let properties = type.record?.properties else { return [] }
    let all = properties.flatMap { property -> [LiteralCase] in
      func literal(_ kind: String, _ type: String, _ protocolName: String? = nil) -> LiteralCase {
        LiteralCase(
          protocolName: protocolName ?? "ExpressibleBy\(kind)Literal",
          parameter: "\(kind.lowercased())Literal value: \(type)", name: property.name)
      }
      switch property.type.unwrapped {
      case .string: return [literal("String", "String", "ExpressibleByStringInterpolation")]
      case .bool: return [literal("Boolean", "Bool")]
      case .int, .int64: return [literal("Integer", property.type.unwrapped.description)]
      case .double: return [literal("Integer", "Double"), literal("Float", "Double")]
      case .array(let element): return [literal("Array", spelling(element, in: type.name) + "...")]
      default: return []
      }
    }
    return all.grouped(by: \.protocolName).map { $0[0] }
  }
}
