import DecantCodegen
import DecantSchema

/// Writes the functions that say what a record's screen loads: the whole record, and its lists.
struct CallsFile {
  let code: ModelCode

  private var app: AppGenerator { code.app }
  private var outline: RecordOutline { code.outline }
  private var client: String { app.names.client }

  /// Each list with the name of its function, which is also that of its feed on the screen.
  var lists: [(name: String, title: String, fetch: Fetch)] {
    var locals = app.names.locals(of: code.record)
    for name in code.record.members.values { _ = locals.make(name) }
    return outline.lists.map { (locals.make(Words($0.title).lowerCamel), $0.title, $0.fetch) }
  }

  /// The enum of what a row may turn out to be, if that is one of several types.
  var wholeEnum: String? { outline.openedTypes.count > 1 ? code.record.stem + "Whole" : nil }

  func write(to writer: inout SourceWriter) {
    if !outline.opens.isEmpty { writeWhole(to: &writer) }
    for (name, _, fetch) in lists {
      let call = fetchCode(fetch)
      let type = "[\(code.other(fetch.typeName).type)]"
      function("public func \(name)", type, isOptional: call.isConditional, to: &writer) {
        call.writeList(to: &$0)
      }
    }
  }

  func writeWholeEnum(to writer: inout SourceWriter) {
    guard let wholeEnum else { return }
    writer.blankLine()
    writer.block("public enum \(wholeEnum): Sendable") { writer in
      for whole in outline.openedTypes.map({ code.other($0) }) {
        writer.write(.calling("case \(whole.record.link)", whole.type))
      }
    }
  }

  private func writeWhole(to writer: inout SourceWriter) {
    let type = wholeEnum ?? code.other(outline.openedTypes[0]).type
    let whole = "public func \(code.name(of: .whole))"
    var locals = LocalNames(reserving: lists.map(\.name))
    let choices = outline.opens.map { fetch in
      (name: locals.make((Words("open") + Words(fetch.route.steps[0].name)).lowerCamel), fetch)
    }
    if choices.count > 1 {
      function(whole, type, isOptional: true, to: &writer) {
        let calls = choices.map { Expression.text("\($0.name)(from: \(client))") }
        $0.write(.list(calls), trail: ".compactMap(\\.self).first")
      }
    }
    for (name, fetch) in choices {
      let call = fetchCode(fetch)
      let wrapper = wholeEnum.map { "\($0).\(code.other(fetch.typeName).record.link)" }
      let head = choices.count > 1 ? "private func \(name)" : whole
      function(head, type, isOptional: call.isConditional || choices.count > 1, to: &writer) {
        call.writeRecord(wrapper: wrapper, to: &$0)
      }
    }
  }

  private func fetchCode(_ fetch: Fetch) -> FetchCode {
    FetchCode(fetch, in: app, of: code.isKeyed ? "self.value" : "self")
  }

  private func function(
    _ head: String, _ value: String, isOptional: Bool, to writer: inout SourceWriter,
    _ body: (inout SourceWriter) -> Void
  ) {
    let type = "\(app.library("FeedSource"))<\(value)>\(isOptional ? "?" : "")"
    writer.blankLine()
    writer.function(head, ["from \(client): \(app.api.name)"], tail: " -> \(type)", body)
  }
}
