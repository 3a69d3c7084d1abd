// Calls the client of Samples/library.openapi.yaml. It has the manual's examples.

import DecantLoading
import Foundation

let address = URL(string: CommandLine.arguments[1])!
let uploads = URL(string: CommandLine.arguments[2])!
let folder = URL(fileURLWithPath: CommandLine.arguments[3])
let loader = Loader {
  ($0.timeout, $0.totalTimeout) = (300, 300)
  $0.renewCredentials = { print("renewed") }
}

// Credentials and servers
let guest = Library(baseURL: address, loader: loader)
_ = try? await guest.signIn(.init(name: "ann", password: "wrong", scopes: ["a", "b"]))
let token = try await guest.signIn(.init(name: "ann", password: "right")).token
let library = Library(
  baseURL: address, uploadURL: uploads, loader: loader,
  credentials: .init(userToken: token, appKey: "app", queryKey: "q", librarian: "ann:pw"))
print(Library.baseURL(region: "us")?.absoluteString ?? "")

// Parameters
_ = try await library.docs(
  ids: [1, 2], kinds: [.book, .letter], tags: ["a,b", "c"], size: .init(min: 1), shelf: "x")
print(
  String(decoding: try await library.shelves(rows: [3, 4], range: "a", floor: 5), as: UTF8.self))

// Requests are not replies.
var doc = try await library.doc(id: 1)
doc.title = "Tax"
try await library.replaceDoc(id: 1, doc, ifMatch: "v1")
try await library.patchDoc(id: 1, .init(folder: .null))
try await library.deleteDoc(id: 1)
for title in ["Taken", "Wrong"] {
  do {
    try await library.createDoc(.init(title: title))
  } catch let error as LoadError {
    print(
      (error.decodedBody as? ErrorBody)?.existing ?? 0,
      (error.decodedBody as? ValidationError)?.fields ?? [])
  }
}

// Other kinds of body and reply
let (url, destination) = (folder.appending(path: "tax.pdf"), folder.appending(path: "copy.pdf"))
try Data("%PDF".utf8).write(to: url)
func show(_ fraction: Double?) {
  if fraction == 1 {
    try? Data().write(to: URL(fileURLWithPath: CommandLine.arguments[3] + "/sent"))
  }
}
var answer = ""
let watched = library.with { $0.onProgress = { show($0.fractionCompleted) } }
try await watched.uploadDoc(.init(title: "Tax", file: .init(contentsOf: url)))
try await library.docFile(id: 1).save(to: destination)
for try await piece in library.chatStream(.init(prompt: ["Hi"])) { answer += piece.text }
print(answer, try String(contentsOf: destination, encoding: .utf8))
try await library.replaceDocFile(id: 1, .init(Data("%PDF".utf8)))
print(try await library.docText(id: 1), try await library.replaceDocText(id: 1, "é"))
print(
  try await library.speak(.init(text: "Hi")).count,
  try await library.chat(.init(prompt: ["Hi"])).text)
for try await change in library.changes() { print(change.folder ?? "") }
print(try await library.docFile(id: 1).request().value(forHTTPHeaderField: "Authorization") ?? "")

// A fake
protocol Shelf {
  func allDocs() -> PagedSequence<Doc>
  func doc(id: Int) async throws -> Doc
}

struct OfflineShelf: Shelf {
  func allDocs() -> PagedSequence<Doc> { PagedSequence(pages: [[Doc(title: "Tax")]]) }
  func doc(id: Int) async throws -> Doc { throw LoadError(.noConnection) }
}

extension Library: Shelf {
  func allDocs() -> PagedSequence<Doc> { allDocs(kinds: [.book]) }
}

for try await doc in OfflineShelf().allDocs() { print(doc.title) }
