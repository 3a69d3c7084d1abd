import DecantJSON
import DecantSchema
import Foundation

/// Writes a value as Swift: a default, or a sample. The value is as `clean` prints it.
package struct Literals {
  private let generator: ModelGenerator
  private let scope: String?

  package init(_ generator: ModelGenerator, in scope: String?) {
    (self.generator, self.scope) = (generator, scope)
  }

  package func value(_ value: JSONValue, _ type: ValueType) -> Expression {
    let text = (value.stringValue ?? value.description).swiftLiteral
    // Each `!` stands on text that the same conversion has already taken.
    func made(_ label: String, _ name: String? = nil) -> Expression {
      .call(name ?? spelling(type), [.labeled(label, .text(text))], tail: "!")
    }
    switch type {
    case .optional(let wrapped): return value.isNull ? .text("nil") : self.value(value, wrapped)
    case .string: return .text(text)
    case .bool: return .text(value.description)
    case .int, .int64: return .text((value.intValue ?? 0).swiftLiteral)
    case .double: return .text(Self.number(value.doubleValue ?? 0))
    // A literal would pass through Double.
    case .decimal, .url: return made("string")
    case .uuid: return made("uuidString")
    case .data: return made("base64Encoded")
    case .day: return .call(spelling(type), [.text(text)], tail: "!")
    case .date: return date(DateText.parse(value.stringValue ?? "")?.date ?? .distantPast)
    case .json: return json(value)
    case .array(let element), .set(let element):
      return .list((value.arrayValue ?? []).map { self.value($0, element) })
    case .dictionary(let element): return entries(of: value) { self.value($0, element) }
    case .named(let name):
      return generator.sample(of: name.description) == value
        ? .text("\(spelling(type)).sample") : model(value, named: name)
    }
  }

  /// A value of one of the schema's types, spelled out.
  func model(_ value: JSONValue, named name: TypeName) -> Expression {
    let type = spelling(.named(name))
    switch generator.types[name]?.definition {
    case .record(let record) where record.layout == .choice:
      let chosen = record.properties.first { value[$0.name] != nil } ?? record.properties[0]
      let payload = self.value(value[chosen.name] ?? .null, chosen.type.unwrapped)
      return .call("\(type).\(chosen.name)", [payload])
    case .record(let record):
      return .call(
        type,
        record.properties.compactMap { property in
          value[property.name].map { .labeled(property.name, self.value($0, property.type)) }
        })
    case .vocabulary(let cases):
      let known = cases.first { $0.value == value.stringValue ?? value.description }
      return known.map { .text("\(type).\($0.name)") }
        ?? .call("\(type).unknown", [self.value(value, cases.rawScalar.type)])
    case .union(let union):
      guard let variant = union.variant(of: value) else {
        return .call("\(type).unknown", [json(value)])
      }
      let payload = union.payload(of: value, as: generator.types[variant.typeName]?.record)
      return .call("\(type).\(variant.name)", [self.value(payload, .named(variant.type))])
    case .external(let external):
      // Nothing is known of the user's type but that it decodes from what the wire holds.
      let data: Expression =
        external.type.leafName == nil
        ? .call(".init", [.text("\(value.description.swiftLiteral).utf8")])
        : .call("Foundation.JSONEncoder().encode", [self.value(value, external.type)])
      return .call(
        "try! Foundation.JSONDecoder().decode", [.text("\(type).self"), .labeled("from", data)])
    case nil: return json(value)
    }
  }

  private func json(_ value: JSONValue) -> Expression {
    switch value {
    case .null: return .text(".null")
    case .bool(let flag): return .text(".bool(\(flag))")
    case .string(let text): return .call(".string", [.text(text.swiftLiteral)])
    case .number:
      let digits = value.intValue?.swiftLiteral ?? Self.number(value.doubleValue ?? 0)
      guard generator.options.isPlain else {
        return .text(
          value.doubleValue?.isFinite == false ? ".init(floatLiteral: \(digits))" : digits)
      }
      return .text(".\(value.intValue == nil ? "number" : "integer")(\(digits))")
    case .array(let items): return .call(".array", [.list(items.map(json))])
    case .object: return .call(".object", [entries(of: value, json)])
    }
  }

  private func entries(of value: JSONValue, _ write: (JSONValue) -> Expression) -> Expression {
    let entries = (value.objectValue ?? [:]).map {
      Expression.labeled($0.key.swiftLiteral, write($0.value))
    }
    return entries.isEmpty ? .text("[:]") : .list(entries)
  }

  /// Counting from 1970 reads better, but can lose the last bit of a fraction.
  private func date(_ date: Date) -> Expression {
    let seconds = date.timeIntervalSince1970
    guard Date(timeIntervalSince1970: seconds) == date else {
      let count = Self.number(date.timeIntervalSinceReferenceDate)
      return .call("Date", [.text("timeIntervalSinceReferenceDate: \(count)")])
    }
    let count = Int(exactly: seconds)?.swiftLiteral ?? Self.number(seconds)
    return .call("Date", [.text("timeIntervalSince1970: \(count)")])
  }

  private static func number(_ number: Double) -> String {
    number.isFinite
      ? number.description : number.isNaN ? ".nan" : "\(number < 0 ? "-" : "").infinity"
  }

  private func spelling(_ type: ValueType) -> String { generator.spelling(type, in: scope) }
}
