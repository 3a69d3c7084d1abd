extension Schema {
  /// The oldest format that can say this schema, so that a file stays readable by older releases
  /// for as long as it can.
  package var formatVersion: Int {
    let isOld = documents.allSatisfy(\.wire.fitsFormat1) && types.allSatisfy(\.fitsFormat1)
    return isOld && api == nil && spec == nil && screens?.fitsFormat1 != false ? 1 : 2
  }
}

extension ScreenPlan {
  fileprivate var fitsFormat1: Bool {
    order == nil && imageBase == nil
      && types.values.allSatisfy { roles in
        let templates = [roles[.title], roles[.subtitle]].flatMap { $0?.entries ?? [] }
        return [.order, .chart, .place].allSatisfy { roles[$0] == nil } && roles.imageWidth == nil
          && !templates.contains { $0.contains("|capitalized}") || $0.contains("|titles}") }
      }
  }
}

extension NamedType {
  fileprivate var fitsFormat1: Bool {
    guard parameters.isEmpty, remarks.isEmpty, origin == nil else { return false }
    return switch definition {
    case .record(let record):
      record.layout != .idOrRecord && !record.keepsOtherKeys
        && record.properties.allSatisfy {
          !$0.isMutable && $0.remarks.isEmpty && $0.wire.fitsFormat1
        }
    case .vocabulary(let cases): cases.rawScalar == .string && cases.allSatisfy(\.remarks.isEmpty)
    case .union: true
    case .external: false
    }
  }
}

extension WireType {
  fileprivate var fitsFormat1: Bool {
    let newForms: [Scalar.Form?] = [.epochMicroseconds, .quotedEpochMicroseconds, .dotNet]
    return nodes.allSatisfy { node in
      switch node {
      case .scalar(let scalar, let form):
        ![.int64, .uuid, .data].contains(scalar) && !newForms.contains(form)
      case .patterned, .wrapper, .set: false
      case .named, .optional, .lenient, .array, .dictionary, .oneOrMany, .numbered, .list,
        .embedded:
        true
      }
    }
  }
}
