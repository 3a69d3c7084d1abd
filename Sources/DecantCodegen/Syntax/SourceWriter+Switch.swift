extension SourceWriter {
  package typealias Case = (label: String, lead: String, body: Expression)

  /// - Parameter earlier: By label, the statements that come before that of the case itself.
  package mutating func switchBlock(
    over subject: String, _ cases: [Case],
    startingWith earlier: [String: [(lead: String, body: Expression)]] = [:]
  ) {
    line("switch \(subject) {")
    for (label, lead, body) in cases {
      let whole = "\(label): \(lead)\(body.oneLine)"
      if fits(whole), earlier[label] == nil {
        line(whole)
      } else {
        line(label + ":")
        indented { writer in
          for (lead, body) in earlier[label, default: []] + [(lead, body)] {
            writer.write(body, lead: lead)
          }
        }
      }
    }
    line("}")
  }
}
