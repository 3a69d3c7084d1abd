import Foundation

extension Loader.Call {
  /// How a parameter's value is written: one of OpenAPI's styles.
  public struct Style: Hashable, Sendable {
    private enum Kind: Hashable {
      case simple, label, matrix, deepObject, json
      case delimited(by: String)
    }

    private let kind: Kind
    private var explodes = false
    private var allowsReserved = false

    /// `blue,black`, in a path or a header.
    public static let simple = Style(kind: .simple)
    /// `.blue,black`, in a path.
    public static let label = Style(kind: .label)
    /// `;color=blue,black`, in a path.
    public static let matrix = Style(kind: .matrix)
    /// `color=blue&color=black`, or `color=blue,black` if it does not explode.
    public static let form = Style(kind: .delimited(by: ","), explodes: true)
    /// `color=blue%20black`
    public static let spaceDelimited = Style(kind: .delimited(by: " "))
    /// `color=blue%7Cblack`
    public static let pipeDelimited = Style(kind: .delimited(by: "|"))
    /// `color=blue%09black`
    public static let tabDelimited = Style(kind: .delimited(by: "\t"))
    /// `color[R]=100&color[G]=200`. The items of an array are numbered.
    public static let deepObject = Style(kind: .deepObject, explodes: true)
    /// The value as the text of its JSON.
    public static let json = Style(kind: .json)

    /// The same style, in which each item or property does or does not stand on its own.
    public func exploded(_ explodes: Bool) -> Style {
      Style(kind: kind, explodes: explodes, allowsReserved: allowsReserved)
    }

    /// The same style, leaving escapes and such characters as `/` and `:` as they are. What would
    /// end the value is still escaped.
    public var allowingReserved: Style {
      Style(kind: kind, explodes: explodes, allowsReserved: true)
    }

    /// The fields of a query, a form or a cookie.
    func fields(of value: JSONValue, named name: String) throws(LoadFailure) -> [Form.Field] {
      var fields: [Form.Field]
      if kind == .json {
        fields = [Form.Field(name, value.description)]
      } else if kind == .deepObject {
        fields = Form.fields(of: value, named: name, numbersItems: true)
      } else if explodes {
        fields = Form.fields(of: value, named: value.objectValue == nil ? name : nil)
      } else {
        let texts = Array(try entries(of: value).joined())
        // Only a comma can be told from its escape.
        guard separator == "," || !texts.contains(where: { $0.contains(separator) }) else {
          throw .invalidRequest("an item of \(name) holds the character that separates them")
        }
        fields = texts.isEmpty ? [] : [Form.Field(name: name, texts: texts, separator: separator)]
      }
      for index in fields.indices { fields[index].allowsReserved = allowsReserved }
      return fields
    }

    /// The escaped text of a value in a path.
    func pathText(of value: JSONValue, named name: String) throws(LoadFailure) -> String {
      let entries = try entries(of: value).map { entry in
        entry.map { allowsReserved ? Form.escaping($0, keeping: "/:@!$&'()*+") : Form.escaping($0) }
      }
      let comma = separator == "," ? "," : Form.escaping(separator)
      let members =
        explodes
        ? entries.map { $0.joined(separator: "=") } : [entries.joined().joined(separator: comma)]
      switch kind {
      case .label:
        return "." + members.joined(separator: ".")
      case .matrix where explodes && value.objectValue != nil:
        return members.map { ";" + $0 }.joined()
      case .matrix:
        return members.map { ";" + Form.escaping(name) + ($0.isEmpty ? "" : "=" + $0) }.joined()
      case .simple, .deepObject, .json, .delimited:
        return members.joined(separator: comma)
      }
    }

    /// The value of a header, where nothing is escaped. Nil for null and for an empty list.
    func headerText(of value: JSONValue, named name: String) throws(LoadFailure) -> String? {
      let entries = try entries(of: value)
      guard !entries.isEmpty else { return nil }
      let isList = kind != .json && Form.text(of: value) == nil
      guard !isList || !entries.joined().contains(where: { $0.contains(separator) }) else {
        throw .invalidRequest("an item of \(name) holds the character that separates them")
      }
      return entries.map { $0.joined(separator: explodes ? "=" : separator) }
        .joined(separator: separator)
    }

    private var separator: String {
      if case .delimited(let separator) = kind { separator } else { "," }
    }

    /// One text for a scalar or for each item, and a key and a text for each property.
    private func entries(of value: JSONValue) throws(LoadFailure) -> [[String]] {
      guard kind != .json else { return [[value.description]] }
      let members: [(keys: [String], value: JSONValue)] =
        value.objectValue?.map { ([$0.key], $0.value) }
        ?? (value.arrayValue ?? [value]).map { ([], $0) }
      var entries: [[String]] = []
      for (keys, member) in members where !member.isNull {
        guard let text = Form.text(of: member) else {
          throw .invalidRequest("a parameter is nested too deeply for its style")
        }
        entries.append(keys + [text])
      }
      return entries
    }
  }
}
