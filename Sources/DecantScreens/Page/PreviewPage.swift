import DecantJSON
import DecantSchema
import Foundation

/// One HTML file that holds the data, what its screens show, and the script that draws them.
///
/// Swift decides all that a record shows, and `RecordTable` writes it down. The script turns that
/// into elements, formats dates and measures for the reader, and compares what is typed with the
/// texts that it was given. Only its inspector and its API tab read the data itself.
package struct PreviewPage {
  /// The folder beside the page in which it looks for assets.
  package static let assetsFolder = "assets"

  let source: ScreenSource
  /// The Swift source of each top-level type, and under "" that of the documents.
  let declarations: [(name: String, text: String)]

  /// By endpoint, its methods in the client.
  let signatures: [String: String]

  package init(
    _ source: ScreenSource, declarations: [(name: String, text: String)],
    signatures: [String: String] = [:]
  ) {
    self.source = source
    self.declarations = declarations
    self.signatures = signatures
  }

  var outline: Outline { source.outline }

  package var html: Data {
    let fillings: [String: [UInt8]] = [
      "appearance": Array(outline.appearance.rawValue.utf8),
      "title": Array(escaped(outline.plan.title).utf8),
      "style": Array((Self.file("page.css") + colors).utf8),
      "script": Self.scripts.flatMap { (Self.file("\($0).js") + "\n").utf8 },
      "outline": Payload.bytes(of: outlineValue, isData: false),
      "shown": RecordTable.bytes(of: source),
      "clean": Payload.bytes(of: source.clean.root, isData: true),
      "wire": Payload.bytes(of: source.wire.root, isData: true),
    ]
    // Only the template is searched for {{names}}, so data that holds one stays as it is.
    let pieces = Self.file("page.html")
      .components(separatedBy: "{{").flatMap { $0.components(separatedBy: "}}") }
    return pieces.enumerated().reduce(into: Data()) { page, piece in
      page +=
        piece.offset.isMultiple(of: 2) ? Array(piece.element.utf8) : fillings[piece.element] ?? []
    }
  }

  /// They share one scope, and each may use at its top level what those before it define.
  private static let scripts = [
    "text", "records", "elements", "media", "lists", "chart", "table", "details", "inspector",
    "api",
    "navigation",
  ]

  private static func file(_ name: String) -> String { WebFiles.texts[name, default: ""] }

  private var colors: String {
    let settings = ScreenPlan.Surface.allCases.compactMap { surface in
      outline.plan.colors[surface].map { "--\(surface.rawValue): \($0);" }
    }
    return settings.isEmpty ? "" : ":root { \(settings.joined(separator: " ")) }\n"
  }

  private func escaped(_ text: String) -> String {
    text.unicodeScalars.map { $0 == "<" ? "&lt;" : $0 == "&" ? "&amp;" : String($0) }.joined()
  }
}
