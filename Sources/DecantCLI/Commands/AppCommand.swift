import DecantCodegen
import DecantJSON
import DecantSchema
import Foundation

struct AppCommand: Command {
  private static let output = Option.output("DIR", help: "Write the app's package there.")
  private static let package = Option(
    name: "package", valueName: "PLACE", help: "Where the app finds Decant: a path or a git URL.")

  let name = "app"
  let summary = "Write a SwiftUI app for browsing the data."
  let usages = ["INPUT... [--schema FILE] [--assets DIR] [--package PLACE] -o DIR"]
  let options = ScreenSource.options + [package, output, OutputFolder.force]
  let discussion = """
    \(Help.inputs) Files are bundled, and the app loads a URL itself,
    without the headers given here. The app is named after DIR; end that in .swiftpm
    for iOS and Swift Playgrounds. A git URL may end in #VERSION or #BRANCH.
    """
  let examples = [
    "https://example.com/meals.json -o Meals.swiftpm",
    "missions.json astronauts.json --assets Images -o Moonshot",
  ]

  func run(_ arguments: Arguments) async throws -> ExitCode {
    var output = try OutputFolder(arguments, option: Self.output)
    let dependency = try PackageLocation.dependency(
      at: arguments.value(of: Self.package), for: output.path)
    let source = try await ScreenSource(arguments)
    var origins: [String: AppGenerator.Origin] = [:]
    var bundled: [String: Data] = [:]
    for document in source.schema.documents {
      let fileName = Words(document.name).lowerCamel + ".json"
      let (address, contents) = try origin(of: document, in: source)
      origins[document.name] = .init(fileName: fileName, address: address)
      bundled[fileName] = contents
    }
    let folderName = PackageLocation.components(of: output.path).last ?? ""
    let generator = try AppGenerator(
      source.outline, name: String(folderName.prefix { $0 != "." }), dependency: dependency,
      origins: origins, hasAssets: !source.assets.names.isEmpty)
    for (name, text) in generator.files { output.add(Data(text.utf8), named: name) }
    for (name, contents) in bundled {
      output.add(contents, named: "\(generator.bundledFolder)/\(name)")
    }
    try source.assets.add(to: &output, in: generator.bundledFolder)
    source.addSchemaFile(named: generator.name, to: &output)
    try output.write()
    if arguments.has(.header) {
      Console.note("left the headers out of the app; add them to the loader in DataOrigin.swift")
    }
    Console.note("wrote \(output.path); open it in Xcode")
    return .done
  }

  /// The address that the app loads, or else the contents of the file that it bundles.
  private func origin(of document: Schema.Document, in source: ScreenSource) throws -> (
    String?, Data?
  ) {
    let inputs = source.inputs.filter { $0.document == document }.map(\.input)
    let values = source.wire.values[document.name] ?? []
    guard values.count == 1, inputs.count == 1 else {
      if inputs.contains(where: { $0.address != nil }) {
        Console.note("bundled a copy of \(document.name), since an app loads one JSON value for it")
      }
      return (nil, Data(JSONValue.array(values).formatted().utf8))
    }
    guard
      var address = inputs[0].address.flatMap({
        URLComponents(url: $0, resolvingAgainstBaseURL: true)
      })
    else { return (nil, try inputs[0].data()) }
    if address.user != nil || address.password != nil {
      Console.note("left the user name and password of \(inputs[0].label) out of the app")
      (address.user, address.password) = (nil, nil)
    }
    if address.query != nil {
      Console.note("the app holds the query of \(inputs[0].label); check that it has no secret")
    }
    return (address.string, nil)
  }
}
