import DecantSchema

/// Writes a schema's API as a client: one `Sendable` struct with a method for each endpoint.
///
/// The struct only names the parts of each call. Escaping, paging and failures are the work of
/// `Loader`, so a fix there reaches clients that were generated earlier.
package final class ClientGenerator {
  private static let imports = ["DecantLoading"]

  let api: API
  /// Spells types as code outside their namespace must.
  let models: ModelGenerator
  let names: ClientNames
  private let declarations: ModelGenerator
  private let sample: ClientSample?

  /// Nil if the schema has no API, or the models are plain and so cannot call the library.
  package init?(_ models: ModelGenerator, sample: ClientSample? = nil) {
    guard let api = models.schema.api, !models.options.isPlain else { return nil }
    self.api = api
    self.models = models.outsideNamespace
    names = ClientNames(models.schema, api: api)
    declarations = models
    self.sample = sample
  }

  /// The client, then its models, then their reading and writing.
  package var singleFile: String {
    declarations.file(importing: Self.imports) {
      writeClient(with: api.endpoints, to: &$0)
      $0.blankLine()
      declarations.writeModels(to: &$0)
      writeSample(to: &$0)
    }
  }

  /// `Shop.swift`, and files such as `Shop+Models.swift` and `Shop+Products.swift` beside it.
  package var files: [(name: String, text: String)] {
    let resources = Resources(api.endpoints)
    func file(_ part: String, _ body: (inout SourceWriter) -> Void) -> (String, String) {
      ("\(api.name)\(part).swift", declarations.file(importing: Self.imports, body))
    }
    var files = [file("") { writeClient(with: resources.rest, to: &$0) }]
    files += resources.groups.map { name, endpoints in
      file("+\(name)") { $0.block("extension \(api.name)") { writeMethods(endpoints, to: &$0) } }
    }
    let coding = resources.types(of: models.schema)
    let apart = Set(coding.flatMap(\.types).map(\.name))
    files.append(
      ("\(api.name)+Models.swift", declarations.file(declarations.writeDeclarations(to:))))
    files.append(
      (
        "\(api.name)+Wire.swift",
        declarations.file { declarations.writeExtensions(without: apart, to: &$0) }
      ))
    files += coding.map { name, types in
      (
        "\(api.name)+Wire+\(name).swift",
        declarations.file { declarations.writeCoding(of: types, to: &$0) }
      )
    }
    return files + (sample == nil ? [] : [file("+Sample", writeSample(to:))])
  }

  /// By endpoint, the declarations of its methods without their bodies.
  package var signatures: [String: String] {
    api.endpoints.reduce(into: [:]) { $0[$1.name] = ClientMethod($1, of: self).signatures }
  }

  /// The names that ``files`` may have with other options, or with more or fewer endpoints.
  package var possibleFileNames: Set<String> {
    let parts = Resources.possibleNames(for: api.endpoints).flatMap { [$0, "Wire+" + $0] }
    return Set((parts + ["Sample"]).map { "\(api.name)+\($0).swift" })
  }

  /// A type of the library or of Foundation, with its module if the schema has one of that name.
  func library(_ name: String, in module: String = "DecantLoading") -> String {
    models.types[name] != nil || models.schema.rootNames.contains(name) ? "\(module).\(name)" : name
  }

  var access: String { models.access }
  var loaderType: String { library("Loader") }

  private func writeClient(with endpoints: [Endpoint], to writer: inout SourceWriter) {
    writer.documentation("A client of \(api.baseURL.inCodeVoice).")
    writer.block("\(access)struct \(api.name): Sendable") { writer in
      writeSetUp(to: &writer)
      writeMethods(endpoints, to: &writer)
      writer.blankLine()
      writeCallMaker(to: &writer)
    }
    if !api.authentication.isEmpty { writeMirror(to: &writer) }
    writeErrorBody(to: &writer)
  }

  private func writeMirror(to writer: inout SourceWriter) {
    let mirror = library("Mirror", in: "Swift")
    writer.blankLine()
    writer.block("extension \(api.name): CustomReflectable") { writer in
      writer.documentation("Keeps credentials out of `print` and `dump`.")
      writer.computed("\(access)nonisolated var customMirror", mirror) {
        $0.line(#"\#(mirror)(self, children: ["baseURL": baseURL])"#)
      }
    }
  }

  private func writeMethods(_ endpoints: [Endpoint], to writer: inout SourceWriter) {
    for endpoint in endpoints { ClientMethod(endpoint, of: self).write(to: &writer) }
  }

  /// It takes only those parts of a call that some endpoint has.
  private func writeCallMaker(to writer: inout SourceWriter) {
    let type = "\(loaderType).Call"
    let used = Set(api.endpoints.flatMap(\.callParts))
    let parts = CallPart.allCases.filter { used.contains($0) || $0.isAlwaysTaken }
    let parameters = parts.map { $0.declaration(in: type) }
    writer.documentation("A call with all that each one has. Use it to add an endpoint by hand.")
    writer.function(
      "func makeCall", ["_ method: String", "_ path: \(type).Path"] + parameters,
      tail: " -> \(type)"
    ) { writer in
      var arguments = [
        "method", "path", used.contains(.at) ? "at: server ?? baseURL" : "at: baseURL",
      ]
      arguments += parts.filter { $0 != .at }.map { "\($0.rawValue): \($0.rawValue)" }
      let line = arguments.joined(separator: ", ")
      let lines = writer.fits("  " + line) ? [line] : arguments
      writer.write(.call(type, lines.map(Expression.text)), lead: "var call = ")
      writer.line("call.publicBaseURL = Self.defaultBaseURL")
      if used.contains(.at) { writer.line("call.homeURL = baseURL") }
      writer.setHeaders(api.headers, of: "call")
      if !api.success.isEmpty {
        let codes = api.success.sorted { $0.key < $1.key }.map { key, value in
          Expression.labeled(key.swiftLiteral, Literals(models, in: nil).value(value, .json))
        }
        writer.write(.list(codes), lead: "call.success = ")
      }
      if !api.authentication.isEmpty {
        writer.write(code(for: api.usualCredentials), lead: "call.credentials = ")
      }
      if !api.failures.isEmpty || api.endpoints.contains(where: { !$0.failures.isEmpty }) {
        set(api.usualFailures, of: "call", to: &writer)
      }
      writer.line("call.settings = \(names.settings)")
      writer.line("return call")
    }
  }

  func set(_ failures: Failures, of call: String, to writer: inout SourceWriter) {
    for (status, type) in failures.sorted {
      writer.write(
        .text(models.spelling(type.unwrapped, in: nil) + ".self"),
        lead: "\(call).errorTypes[\(status.swiftLiteral)] = ")
    }
  }

  private func writeErrorBody(to writer: inout SourceWriter) {
    guard var type = api.error.map({ models.spelling($0.unwrapped, in: nil) }) else { return }
    writer.blankLine()
    // Inside `LoadError`, that name would mean its own nested type.
    if api.error?.names.contains(where: { $0.prefix { $0 != "." } == "Reason" }) == true {
      writer.line("\(access)typealias \(api.name)ErrorBody = \(type)")
      writer.blankLine()
      type = "\(api.name)ErrorBody"
    }
    writer.block("extension \(library("LoadError"))") { writer in
      writer.documentation("What the server said, if it refused a call of ``\(api.name)``.")
      let name = (Words(api.name) + Words("error")).lowerCamel
      writer.block("\(access)nonisolated var \(name): \(type)?") {
        $0.line("guard reason == .status || reason == .errorReply else { return nil }")
        $0.write(.call("try? decodeBody", [.text("\(type).self")]), lead: "return ")
      }
    }
  }

  private func writeSample(to writer: inout SourceWriter) {
    guard let sample else { return }
    writer.blankLine()
    writer.block("extension \(api.name)") { writer in
      writer.documentation("Answers from the recording, for previews and tests. It sends nothing.")
      writer.write(
        .call(api.name, [.text("loader: \(loaderType)(replaying: recordedExchanges())")]),
        lead: "\(access)static let sample = ")
      writer.blankLine()
      writer.block("private static func recordedExchanges() -> [\(loaderType).Exchange]") {
        $0.write(.list(sample.exchanges.map(\.code)))
      }
    }
  }
}

extension ClientSample.Exchange {
  fileprivate var code: Expression {
    let link = nextLink.map { "<\($0)>; rel=\"next\"" }
    let parts: [Expression?] = [
      .text(method.swiftLiteral), .text(target.swiftLiteral),
      requestBody.map { .labeled("requestBody", .text($0.rawSwiftLiteral)) },
      link.map {
        .labeled("replyHeaders", .list([.labeled(#""Link""#, .text($0.rawSwiftLiteral))]))
      },
      .labeled("reply", .text(reply.rawSwiftLiteral)),
    ]
    return .call(".init", parts.compactMap(\.self))
  }
}

extension SourceWriter {
  mutating func setHeaders(_ headers: [String: String], of call: String) {
    for (name, value) in headers.sorted(by: <) {
      write(.text(value.swiftLiteral), lead: "\(call).headers[\(name.swiftLiteral)] = ")
    }
  }
}
