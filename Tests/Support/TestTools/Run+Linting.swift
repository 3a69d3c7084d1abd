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
    return findings.filter { !known.contains(where: $0.contains) }.prefix(20).joined(
      separator: "\n")
  }
}
