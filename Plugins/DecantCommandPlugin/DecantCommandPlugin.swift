import Foundation
import PackagePlugin

/// `swift package decant …` runs the tool from a package that depends on Decant.
@main struct DecantCommandPlugin: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    try run(context.tool(named: "decant").url, arguments: arguments)
  }

  private func run(_ tool: URL, arguments: [String], in folder: URL? = nil) throws {
    // Xcode adds a --target for each one that is ticked, which means nothing to the tool.
    let options = arguments.prefix { $0 != "--" }
    var extractor = ArgumentExtractor(Array(options))
    _ = extractor.extractOption(named: "target")

    let process = Process()
    process.executableURL = tool
    process.arguments = extractor.remainingArguments + arguments.dropFirst(options.count)
    if let folder { process.currentDirectoryURL = folder }
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "decant stopped with exit code \(process.terminationStatus)")
    }
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension DecantCommandPlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      try run(
        context.tool(named: "decant").url, arguments: arguments,
        in: context.xcodeProject.directoryURL)
    }
  }
#endif
