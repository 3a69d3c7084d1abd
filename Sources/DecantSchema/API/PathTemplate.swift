import Foundation

/// A path with parameters, as in `/products/{id}/reviews`. A fixed query may follow it.
package struct PathTemplate: Hashable, Sendable, LosslessStringConvertible {
  /// What stands between two slashes.
  package struct Segment: Hashable, Sendable {
    /// The whole of a literal, as it is written in a URL.
    package var prefix: String
    package var name: String?
    /// The parameters after the first, as in `{name}.{format}`, each with the text before it.
    package var further: [Segment] = []
    package var suffix = ""

    package init(_ prefix: String = "", name: String? = nil, suffix: String = "") {
      self.prefix = prefix
      self.name = name
      self.suffix = suffix
    }
  }

  package var segments: [Segment]
  package var endsInSlash = false
  /// What follows the `?`, as it is written in a URL.
  package var fixedQuery: String?

  package init(_ segments: [Segment]) { self.segments = segments }

  package init?(_ text: String) {
    let path = text.prefix { $0 != "?" }
    segments = []
    fixedQuery = path.count < text.count ? String(text.dropFirst(path.count + 1)) : nil
    endsInSlash = path.hasSuffix("/")
    for part in path.split(separator: "/") {
      let marks = part.filter("{}".contains)
      let pieces = part.split(omittingEmptySubsequences: false, whereSeparator: "{}".contains)
      let count = marks.count / 2
      guard marks == String(repeating: "{}", count: count) else { return nil }
      guard count > 0 else {
        segments.append(Segment(String(part)))
        continue
      }
      let named = (0..<count).map {
        Segment(String(pieces[2 * $0]), name: String(pieces[2 * $0 + 1]))
      }
      var segment = named[0]
      segment.further = Array(named.dropFirst())
      segment.suffix = String(pieces[2 * count])
      segments.append(segment)
    }
  }

  package var description: String { text { "{\($0)}" } }

  /// The same without the parameters' names and the last slash, to compare one with another.
  package var outline: String {
    var template = self
    template.endsInSlash = false
    return template.text { _ in "{}" }
  }

  package var names: [String] { segments.flatMap { [$0] + $0.further }.compactMap(\.name) }

  package func text(literal: (String) -> String = { $0 }, parameter: (String) -> String) -> String {
    var text = ""
    for segment in segments {
      text += "/"
      for piece in [segment] + segment.further {
        text += literal(piece.prefix) + (piece.name.map(parameter) ?? "")
      }
      text += literal(segment.suffix)
    }
    if endsInSlash { text += "/" }
    if let fixedQuery { text += "?" + literal(fixedQuery) }
    return text
  }

  /// The same path with these names for its parameters, in order.
  package func renamed(to names: [String]) -> PathTemplate {
    var rest = names[...]
    return PathTemplate(text { "{\(rest.popFirst() ?? $0)}" }) ?? self
  }

  /// The path as far as a parameter.
  package func prefix(through name: String) -> PathTemplate {
    PathTemplate(Array(segments.prefix((segments.firstIndex { $0.name == name } ?? -1) + 1)))
  }
}

extension PathTemplate {
  /// Whether a segment is one that an API starts with, such as `api` or `v2`.
  package static func isRoot(_ segment: String) -> Bool {
    ["api", "apis", "rest", "json", "wp-json"].contains(segment.lowercased()) || isVersion(segment)
  }

  /// `v1`, `v2.1`, `v1beta2` or `1.1`. A bare number may as well be an id.
  package static func isVersion(_ segment: String) -> Bool {
    guard segment.utf8.count <= 12, segment.contains(where: \.isNumber) else { return false }
    return segment.range(
      of: #"^([vV]\d+([._]\d+)*([a-z]+\d*)?|\d\.\d)$"#, options: .regularExpression) != nil
  }
}
