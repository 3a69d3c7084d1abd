import DecantJSON
import DecantSchema
import Foundation

extension Schema {
  /// The leaves that each value must be tried with while it is at hand, since evidence keeps too
  /// few values to try later.
  var leavesToTry: [WireType] {
    let wires = rootWires + concreteTypes.flatMap(\.wires)
    return Array(Set(wires.map(\.leaf).filter { $0.textTest != nil }))
  }
}

extension WireType {
  /// For such a leaf, whether it reads some text.
  var textTest: ((String) -> Bool)? {
    if case .patterned(_, let pattern) = self { return pattern.matches }
    guard case .scalar(let scalar, let form) = self else { return nil }
    if scalar == .uuid { return { Conversion.uuid(fromText: $0) != nil } }
    if scalar == .data { return { Conversion.data(fromText: $0) != nil } }
    return form == .dotNet ? { DateText.isDotNet($0) || DateText.parse($0) != nil } : nil
  }

  /// Whether the value is a number, or text that is more than a blank, that this leaf cannot read.
  func refuses(_ value: JSONValue) -> Bool {
    switch value {
    case .null, .bool, .array, .object: false
    case .string(let text): !Conversion.isPlaceholder(text) && textTest?(text) == false
    case .number(let number):
      if case .patterned(_, let pattern) = self {
        !pattern.matches(number.description)
      } else {
        true
      }
    }
  }
}
