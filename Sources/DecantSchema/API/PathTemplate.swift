import Foundation

/// A path with parameters, as in `/products/{id}/reviews`. A fixed query may follow it.
package struct PathTemplate: Hashable, Sendable, LosslessStringConvertible {
  /// What stands between two slashes. It has one parameter at most.
  package struct Segment: Hashable, Sendable {
    /// The whole of a literal, as it is written in a URL.
    package var prefix: String
    package var name: String?
    package var suffix = ""

    package init(_ prefix: String = "", name: String? = nil, suffix: String = "") {
      (self.prefix, self.name, self.suffix) = (prefix, name, suffix)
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
      guard marks.isEmpty || marks == "{}" else { return nil }
      segments.append(
        marks.isEmpty
          ? Segment(String(part))
          : Segment(String(pieces[0]), name: String(pieces[1]), suffix: String(pieces[2])))
    }
  }

  package var description: String { text { "{\($0)}" } }

  /// The same without the parameters' names and the last slash, to compare one with another.
  package var outline: String {
    var template = self
    template.endsInSlash = false
    return template.text { _ in "{}" }
  }

  package var names: [String] { segments.compactMap(\.name) }

  package func text(literal: (String) -> String = { $0 }, parameter: (String) -> String) -> String {
    segments.map { "/" + literal($0.prefix) + ($0.name.map(parameter) ?? "") + literal($0.suffix) }
      .joined() + (endsInSlash ? "/" : "") + (fixedQuery.map { "?" + literal($0) } ?? "")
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
