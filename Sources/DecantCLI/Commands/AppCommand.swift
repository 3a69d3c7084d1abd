import DecantChecking
import DecantCodegen
import DecantSchema
import DecantScreens
import DecantSources
import Foundation

struct AppCommand: Command {
  private static let output = Option.output("DIR", help: "Write the app's package there.")
  private static let package = Option(
    name: "package", valueName: "PLACE", help: "Where the app finds Decant: a path or a git URL.")

  private static let samples = Option(
    name: "samples", help: "Let the app of a recording run on its replies, without credentials.")

  let name = "app"
  let summary = "Write a SwiftUI app for browsing the data."
  let usages = ["INPUT... [--schema FILE] [--assets DIR] [--package PLACE] -o DIR"]
  let options = Option.forScreens + [package, samples, output, OutputFolder.force]
  let discussion = """
    \(Help.inputs)

    Files are bundled, and the app loads a URL itself, without the headers given here. The app
    is named after DIR; end that in .swiftpm for iOS and Swift Playgrounds. A git URL may end in
    #VERSION or #BRANCH.
    """
  let examples = [
    "https://example.com/meals.json -o Meals.swiftpm",
    "missions.json astronauts.json --assets Images -o Moonshot",
    "shop.har --samples -o Shop", "openapi.json --tag Albums -o Music",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    var output = try OutputFolder(arguments, option: Self.output)
    let dependency = try PackageLocation.dependency(
      at: arguments.value(of: Self.package), for: output.path)
    let folderName = PackageLocation.components(of: output.path).last ?? ""
    let name = String(folderName.prefix { $0 != "." })
    let saved = output.savedSchemaFile(named: AppGenerator.moduleStem(for: name))
    let source = try await arguments.screens(after: saved)
    guard !source.outline.isAPI || !source.outline.tabs.isEmpty else {
      throw Failure(
        .wrongCall, "the app would have no screen, since the plan has no tab",
        remedy: "Record a GET that brings records, or add \"tabs\" to the schema file.")
    }
    if !source.outline.isAPI || source.dataset.recording == nil {
      try arguments.refuse([Self.samples], because: "has no effect without a recording")
    }
    var origins: [String: AppGenerator.Origin] = [:]
    var bundled: [String: Data] = [:]
    for document in source.schema.documents {
      let fileName = Words(document.name).lowerCamel + ".json"
      let (address, contents, notes) = try source.origin(of: document)
      notes.forEach(Console.note)
      origins[document.name] = .init(fileName: fileName, address: address)
      bundled[fileName] = contents
    }
    let sample = arguments.has(Self.samples) ? ClientSample(source.dataset) : nil
    sample?.notes.forEach(Console.note)
    // What is loaded from a server stays out of the app's source, unless the user asks for samples.
    let isBundled = !source.outline.isAPI && origins.values.allSatisfy { $0.address == nil }
    var samples: SampleValues?
    if isBundled || arguments.has(Self.samples) {
      samples = try SampleValues(source.dataset.using(source.outline.schema))
    }
    let generator = try AppGenerator(
      source.outline, name: name, dependency: dependency,
      origins: origins, hasAssets: !source.assets.paths.isEmpty,
      timeZone: source.timeZone?.identifier, sample: sample, samples: samples)
    output.keepEdits(outside: generator.modelsFolder)
    for (name, text) in generator.files { output.add(Data(text.utf8), named: name) }
    for (name, contents) in bundled {
      output.add(contents, named: "\(generator.bundledFolder)/\(name)")
    }
    try output.add(source.assets, in: generator.bundledFolder)
    output.addSchemaFile(of: source, named: generator.name)
    try output.write()
    if arguments.has(.header) {
      Console.note("left the headers out of the app; add them to the loader in DataOrigin.swift")
    }
    if !generator.insecureHosts.isEmpty {
      Console.note("Info.plist lets the app use plain http with \(generator.insecureHosts.listed)")
    }
    Console.note("wrote \(output.path); open it in Xcode")
    return .done
  }
}
