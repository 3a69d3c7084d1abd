import Foundation

@testable import DecantJSON
@testable import DecantSources

/// Takes the input as YAML. What it gives, printed as JSON, is YAML too and must give the same again.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard let document = try? YAMLDocument(Data(bytes: start, count: count), label: "input") else {
    return 0
  }
  for node in document.root.children.prefix(4) { _ = document.position(of: node) }
  let value = document.root.value
  do {
    let again = try YAMLDocument(Data(value.description.utf8), label: "its JSON")
    precondition(again.root.value == value, "its JSON gives another value")
  } catch {
    fatalError("\(error)")
  }
  return 0
}
