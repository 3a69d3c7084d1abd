import DecantSchema

extension ClientMethod {
  /// What the method returns. One that is lazy sends nothing until its result is used.
  var result: (type: String?, isLazy: Bool) {
    switch endpoint.reply {
    case .none: (nil, false)
    case .json(let type, _), .unseen(let type, _): (spelling(type), false)
    case .text: ("String", false)
    case .bytes where isDownload: ("\(client.loaderType).Download", true)
    case .bytes, .undeclared: (client.library("Data", in: "Foundation"), false)
    case .events(let type): ("\(client.loaderType).Stream<\(spelling(type))>", true)
    }
  }

  /// Any other method has an effect, which must not wait for someone to read the reply.
  private var isDownload: Bool { endpoint.method == "GET" }

  func writeLoading(of call: String, to writer: inout SourceWriter) {
    switch endpoint.reply {
    case .none: writer.line("try await \(loader).send(\(call))")
    case .json(let type, _), .unseen(let type, _): writeDecoding(of: call, as: type, to: &writer)
    case .text: writer.line("return try await \(loader).text(from: \(call))")
    case .bytes where isDownload: writer.line("return \(loader).download(from: \(call))")
    case .bytes, .undeclared: writer.line("return try await \(loader).data(from: \(call))")
    case .events: writer.line("return \(loader).stream(from: \(call))")
    }
  }

  private func writeDecoding(of call: String, as type: ValueType, to writer: inout SourceWriter) {
    guard let decoded = endpoint.reply.decodedType, decoded != type, let empty = type.emptyValue
    else { return writer.line("return try await \(loader).load(from: \(call))") }
    let arguments: [Expression] = [.text("\(spelling(decoded)).self"), .text("from: \(call)")]
    let fallback = empty == [] ? "[]" : "[:]"
    writer.write(
      .call("try await \(loader).load", arguments, tail: " ?? " + fallback), lead: "return ")
  }

  /// Names the type of each failure, in the method's comment.
  func writeFailures(to writer: inout SourceWriter) {
    let failures = client.api.failures.overridden(by: endpoint.failures).sorted
    guard !failures.isEmpty else { return }
    let kinds = failures.grouped(by: \.type).map { same in
      let statuses = same.map { $0.status == Failures.anyStatus ? "any other status" : $0.status }
      return "`\(spelling(same[0].type.unwrapped))` for \(statuses.joined(separator: " or "))"
    }
    writer.documentation(
      "- Throws: A `LoadError`, whose `decodedBody` is \(kinds.joined(separator: ", ")).")
  }
}
