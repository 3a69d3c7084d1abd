import DecantJSON
import DecantSchema
import DecantScreens
import Foundation

/// One HTML file that holds the data, the outline of its screens and the script that draws them.
package struct PreviewPage {
  /// The folder beside the page in which it looks for assets.
  package static let assetsFolder = "assets"

  let outline: Outline
  let clean: ScreenData
  let wire: ScreenData
  package var notes: [ScreenSource.Note] = []
  package var assets: [AssetName] = []
  /// The Swift source of each top-level type, and under "" that of the documents.
  package var declarations: [(name: String, text: String)] = []

  package init(_ outline: Outline, clean: ScreenData, wire: ScreenData) {
    (self.outline, self.clean, self.wire) = (outline, clean, wire)
  }

  package var html: Data {
    let fillings: [String: [UInt8]] = [
      "appearance": Array(outline.appearance.rawValue.utf8),
      "title": Array(escaped(outline.plan.title).utf8),
      "style": PackageResources.page_css + colors.utf8,
      "script": Self.scripts.flatMap { $0 + "\n".utf8 },
      "outline": Payload.bytes(of: outlineValue, isData: false),
      "clean": Payload.bytes(of: clean.root, isData: true),
      "wire": Payload.bytes(of: wire.root, isData: true),
    ]
    // Only the template is searched for {{names}}, so data that holds one stays as it is.
    let pieces = String(decoding: PackageResources.page_html, as: UTF8.self)
      .components(separatedBy: "{{").flatMap { $0.components(separatedBy: "}}") }
    return pieces.enumerated().reduce(into: Data()) { page, piece in
      page +=
        piece.offset.isMultiple(of: 2) ? Array(piece.element.utf8) : fillings[piece.element] ?? []
    }
  }

  /// They share one scope, and each may use at its top level what those before it define.
  private static let scripts = [
    PackageResources.text_js, PackageResources.records_js, PackageResources.elements_js,
    PackageResources.media_js, PackageResources.lists_js, PackageResources.details_js,
    PackageResources.inspector_js, PackageResources.navigation_js,
  ]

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
