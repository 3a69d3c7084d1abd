import DecantCodegen
import Foundation

/// The Swift files of one run, which go into one folder beside the user's own.
struct GeneratedFiles {
  /// Tells from the text of another file there whether these take its place.
  var isSuperseded: (String) -> Bool = { _ in false }

  private var files: OutputFiles
  private var declared: Set<String> = []

  init(force: Bool) {
    files = OutputFiles(force: force) { $0.starts(with: ModelGenerator.marker.utf8) }
  }

  mutating func add(_ text: String, at path: String) {
    declared.formUnion(ModelGenerator.topLevelNames(in: text))
    files.add(text, at: path)
  }

  mutating func add(_ text: String, named name: String, in folder: String) throws {
    declared.formUnion(ModelGenerator.topLevelNames(in: text))
    try files.add(text, named: name, in: folder)
  }

  func write() throws {
    let written = try files.write()
    let places = written.map { URL(fileURLWithPath: $0) }
    Console.note(
      "wrote "
        + (written.count > 2
          ? "\(written[0]) and \(written.count - 1) files beside it" : written.listed))
    // After a rename or a change to `--plain`, earlier files stay, and the module no longer compiles.
    let folder = places[0].deletingLastPathComponent()
    let prefix = places[0].deletingPathExtension().lastPathComponent + "+"
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for name in names.sorted()
    where name.hasSuffix(".swift")
      && !places.contains(where: { $0.lastPathComponent.lowercased() == name.lowercased() })
    {
      let place = folder.appendingPathComponent(name)
      guard let text = try? String(contentsOf: place, encoding: .utf8),
        text.hasPrefix(ModelGenerator.marker)
      else { continue }
      let own = ModelGenerator.topLevelNames(in: text)
      if name.hasPrefix(prefix), isSuperseded(text), unlink(place.path) == 0 {
        Console.note("removed \(name), which is no longer generated")
      } else if name.hasPrefix(prefix), own.isEmpty {
        Console.note("\(name) belongs to the models that were replaced; remove it")
      } else if case let shared = own.filter(declared.contains), !shared.isEmpty {
        Console.note("\(name) also declares \(shared.listed); remove it, or rename those types")
      }
    }
  }
}
