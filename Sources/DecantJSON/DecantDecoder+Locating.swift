import Foundation

extension DecantDecoder {
  /// Where the value at a path stands in a document.
  ///
  /// For a path that leads nowhere, it is the last value on the way.
  package static func locate(_ path: JSONPath, in data: Data) -> (line: Int, column: Int) {
    data.withUTF8Document { bytes in
      let source = Source(bytes: bytes)
      let offset = source.inspecting { lexer in
        _ = try? lexer.peek()
        var found = lexer.index
        for component in path.components {
          guard (try? lexer.find(component, json5: true)) == true else { break }
          found = lexer.index
        }
        return found
      }
      let position = source.position(at: offset)
      return (position.line, position.column)
    }
  }
}
