import DecantImporting
import DecantSchema
import TestTools
import Testing

struct SpecMoveTests {
  private static let members = #""body":{"type":"string"},"state":{"enum":["new","done"]}"#

  private func spec(
    _ path: String = "/notes/{id}", id: String = "note", type: String = "NoteDto",
    members: String = Self.members, into old: Schema? = nil
  ) throws -> Import {
    try Import(
      paths: #""\#(path)":{"get":{"operationId":"\#(id)",\#(replying(component(type)))}}"#,
      schemas: #""\#(type)":{"properties":{\#(members)}}"#, into: old)
  }

  /// The first import, with a type, a property and the method renamed.
  private func edited(_ path: String = "/notes/{id}") throws -> Schema {
    var schema = try spec(path).stored
    schema.renameTypes(["NoteDto": "Note", "NoteDto.State": "Note.State"])
    schema.api?.endpoints[0].name = "read"
    let text = SchemaFile.text(of: schema)
    return try Schema(
      text: text.replacing(#""body": "String?""#, with: #""text": {"key":"body","type":"String?"}"#)
    )
  }

  @Test func aRenamedTypeKeepsTheUsersNamesAndGoesOnFollowingTheSpec() throws {
    let own = try edited()
    let renamed = try spec(type: "NoteResource", into: own)
    #expect(try renamed.stored.outline == own.outline)
    #expect(renamed.notes == [])
    #expect(
      renamed.changes.contains("Note has moved to #/components/schemas/NoteResource in the spec"))
    #expect(try spec(type: "NoteResource", into: renamed.stored).changes == [])

    let members = #""body":{"type":"integer"},"state":{"type":"boolean"}"#
    for old in [own, try renamed.stored] {
      let changed = try spec(type: "NoteResource", members: members, into: old)
      #expect(try changed.stored.outline.first == "Note(text: Int?, state: Bool?)")
    }
  }

  @Test func anUnlikeTypeInItsPlaceIsAnother() throws {
    let members = #""url":{"type":"string"},"size":{"type":"integer"}"#
    let newer = try spec(type: "Export", members: members, into: edited())
    #expect(newer.changes.contains("breaking: what read returns is now Export, was Note"))
  }

  @Test func aTypeInUseWhoseOriginIsGoneIsNamed() throws {
    let notes = try spec("/drafts/{id}", id: "draft", type: "Draft", into: edited()).notes
    #expect(
      notes.contains {
        $0.hasPrefix(#"the spec has nothing at the "origin" of Note and Note.State;"#)
      })
  }

  @Test func aMovedOperationKeepsItsMethod() throws {
    let moved = try spec("/v2/note/{noteId}", into: edited())
    #expect(
      try moved.stored.api?.endpoints.map { "\($0.name) \($0.path)" } == ["read /v2/note/{id}"])
    #expect(moved.changes == ["read has moved to GET /v2/note/{id}, from GET /notes/{id}"])
    #expect(try spec("/v2/note/{noteId}", into: moved.stored).changes == [])
  }

  @Test(arguments: [
    ("/notes/{id}", "/drafts/{id}", "draft"), ("/notes/{id}", "/notes/{id}/at/{day}", "note"),
    ("/notes/{id}", "/accounts/{id}", "read"),
  ])
  func anyOtherOperationIsAdded(from: String, to: String, id: String) throws {
    let endpoints = try spec(to, id: id, into: edited(from)).stored.api?.endpoints
    #expect(endpoints?.map(\.remarks.isDeprecated) == [true, false])
  }

  /// - Parameter operations: Each is an id and its path.
  private func calls(_ operations: KeyValuePairs<String, String>, into old: Schema? = nil) throws
    -> Schema
  {
    let paths = operations.map {
      #""\#($1)":{"delete":{"operationId":"\#($0)","responses":{"204":{}}}}"#
    }
    return try Import(paths: paths.joined(separator: ","), into: old).stored
  }

  private func outline(_ schema: Schema) -> [String] {
    (schema.api?.endpoints ?? []).map {
      "\($0.name) \($0.path)" + ($0.remarks.isDeprecated ? " dropped" : "")
    }
  }

  @Test func aMethodNeverStaysOnAPathThatAnotherOperationHasTaken() throws {
    let old = try calls(["trash": "/items/{id}", "purge": "/items/{id}/purge"])
    let cases: [(KeyValuePairs<String, String>, [String])] = [
      (
        ["trash": "/items/{id}/trash", "purge": "/items/{id}"],
        ["trash /items/{id}/trash", "purge /items/{id}"]
      ),
      (
        ["trash": "/items/{id}/purge", "purge": "/items/{id}"],
        ["trash /items/{id}/purge", "purge /items/{id}"]
      ),
      (["purge": "/items/{id}"], ["trash /items/{id} dropped", "purge /items/{id}"]),
      (
        ["trash": "/bin/{id}", "purge": "/items/{id}/purge", "hide": "/items/{id}"],
        ["trash /bin/{id}", "purge /items/{id}/purge", "hide /items/{id}"]
      ),
    ]
    for (operations, expected) in cases {
      let updated = try calls(operations, into: old)
      #expect(outline(updated) == expected)
      #expect(try outline(calls(operations, into: updated)) == expected)
    }
  }

  @Test(arguments: [
    ("/x/{repo}/{owner}", "/x/{repo}/{owner}"), ("/y/{repo}/of/{org}", "/y/{repo}/of/{owner}"),
    ("/x/{org}/{project}", "/x/{owner}/{repo}"),
  ])
  func parametersKeepTheirMeaning(path: String, expected: String) throws {
    let updated = try calls(["drop": path], into: calls(["drop": "/x/{owner}/{repo}"]))
    #expect(outline(updated) == ["drop " + expected])
  }

  @Test func whatTheUserHasDeletedStaysSoWhenItMoves() throws {
    var own = try calls(["trash": "/items/{id}", "wipe": "/all"])
    own.api?.endpoints.removeLast()
    let updated = try calls(["trash": "/items/{id}", "wipe": "/v2/all"], into: own)
    #expect(outline(updated) == ["trash /items/{id}"])
  }
}
