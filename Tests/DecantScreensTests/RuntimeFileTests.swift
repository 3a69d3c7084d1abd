import DecantSchema
import Foundation
import TestTools
import Testing

@testable import DecantScreens

struct RuntimeFileTests {
  private let runtime = RuntimeFile.data + RuntimeFile.views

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

  @Test func theToolHoldsEveryFileAsItIs() throws {
    let folder = Places.project.appending(path: "Sources/DecantScreens/Runtime")
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
      .filter { $0.hasSuffix(".swift") }
    #expect(paths.count == runtime.count)
    for path in paths {
      let file = runtime.first { path.hasSuffix("/\($0.name).swift") }
      #expect(try file?.text == String(contentsOf: folder.appending(path: path), encoding: .utf8))
    }
  }

  @Test(arguments: [
    ("", "", ""),
    (#""title": "{name}""#, #""title": "RecordGrid \" SoundControls","#, ""),
    (#""title": "No. {#}""#, "", "TextTemplate"),
    (#""body": "name""#, "", "PassageSections"),
    (#""image": "{name}""#, "", "MediaFolder"),
    (#""audio": "{name}""#, "", "MediaFolder SoundControls"),
    ("", #""layout": "grid","#, "RecordGrid RecordTile"),
    ("", #""layout": "sections", "rows": "leaves","#, "RecordGroup RecordGroupList"),
  ])
  func anAppGetsWhatItUsesAndNoMore(roles: String, screens: String, extras: String) throws {
    let files = try app(roles: #""Tree": {\#(roles)}"#, screens: screens)
    let optional = [
      "MediaFolder", "PassageSections", "RecordGrid", "RecordGroup", "RecordGroupList",
      "RecordTile", "SoundControls", "TextTemplate",
    ]
    #expect(optional.filter { files[$0] != nil }.joined(separator: " ") == extras)
    // No compiler sees the views here, so their text is searched for what is not there.
    for name in runtime.map(\.name) where files[name] == nil {
      #expect(!files.values.contains { $0.contains("\(name)(") }, "\(name)")
    }
  }

  @Test func aViewImportsTheDataOnlyIfItUsesIt() throws {
    let files = try app(roles: "")
    #expect(files["RecordRow"]?.hasPrefix("import ParkData\nimport SwiftUI\n\nstruct") == true)
    #expect(files["CardRows"]?.hasPrefix("import SwiftUI\n\n") == true)
  }

  @Test func aRecordThatIsShownInPlaceDoesNotPlayItsSound() throws {
    let files = try app(roles: #""Tree": {"title": "{bird.call}"}, "Bird": {"audio": "{call}"}"#)
    #expect(files["TreeDetails"]?.contains("BirdDetails(bird: bird, playsSound: false)") == true)
    #expect(files["BirdDetails"]?.contains("if playsSound, let audio = bird.audio") == true)
  }
}
