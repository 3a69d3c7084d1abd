import DecantSchema
import Foundation
import TestTools
import Testing

@testable import DecantScreens

struct ComponentTests {
  /// The texts of an app's files, by name without folder or extension.
  private func app(roles: String, screens: String = "") throws -> [String: String] {
    let schema = try Schema(
      text: """
        {"decant": 1, "documents": {"Trees": "[Tree]"}, "types": {
          "Tree": {"properties": {"name": "String", "leaves": "[Leaf]", "bird": "Bird"}},
          "Leaf": {"properties": {"size": "Int"}}, "Bird": {"properties": {"call": "String"}}},
         "screens": {\(screens) "main": "Trees", "types": {\(roles)}}}
        """)
    let generator = try AppGenerator(
      Outline(#require(schema.screens), of: schema), name: "Park", dependency: .path(".."),
      origins: [:], hasAssets: false)
    return generator.files.reduce(into: [:]) {
      $0[URL(fileURLWithPath: $1.name).deletingPathExtension().lastPathComponent] = $1.text
    }
  }

  @Test(arguments: [
    ("", "", "SplitView"),
    (#""title": "{name}""#, #""title": "Keychain \" SoundControls","#, "SplitView"),
    (#""audio": "{name}""#, "", "SoundControls SplitView"),
    ("", #""layout": "grid","#, ""),
  ])
  func anAppGetsWhatItUsesAndNoMore(roles: String, screens: String, extras: String) throws {
    let files = try app(roles: #""Tree": {\#(roles)}"#, screens: screens)
    let optional = [
      "Keychain", "ListEnd", "SeriesChart", "SignInView", "SoundControls", "SplitView",
    ]
    #expect(optional.filter { files[$0] != nil }.joined(separator: " ") == extras)
  }

  @Test(arguments: [false, true]) func aSoundPlaysOnArrivalOnlyIfThePlanSaysSo(autoplay: Bool)
    throws
  {
    let files = try app(roles: #""Tree": {"audio": "{name}", "autoplay": \#(autoplay)}"#)
    #expect(files["TreeView"]?.contains("playsOnArrival: true") == autoplay)
  }
}
