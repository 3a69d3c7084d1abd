import Foundation

extension Run {
  /// What swift-format, as it comes, has against these files and folders. It is empty if nothing.
  package static func lint(_ paths: [String], in folder: Scratch? = nil) async throws -> String {
    let run = try await Run(
      ["swift", "format", "lint", "--strict", "--parallel", "--recursive"] + paths, in: folder)
    let findings = run.errors.split(separator: "\n")
    if run.status != 0, findings.isEmpty { return "swift format exited with \(run.status)" }
    #if compiler(>=6.1)
      let known: [String] = []
    #else
      // This release overlooks the comment by which generated files turn a rule off, and takes
      // `wireKeys` for a repeat of a type that is named `Key`.
      let known = ["[IdentifiersMustBeASCII]", "[AlwaysUseLowerCamelCase]", "variable 'wireKeys'"]
    #endif
    return findings.filter { !known.contains(where: $0.contains) }.prefix(20)
      .map { "\($0)\n\(line(of: $0, in: folder))" }.joined(separator: "\n")
  }

  /// The line that a finding is about, since its file is gone once the test has ended.
  private static func line(of finding: Substring, in folder: Scratch?) -> String {
    let place = finding.split(separator: ":")
    guard place.count > 1, let number = Int(place[1]) else { return "" }
    let file = URL(fileURLWithPath: String(place[0]), relativeTo: folder?.url)
    let text = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
    return text.components(separatedBy: "\n").dropFirst(number - 1).first ?? ""
  }
}
