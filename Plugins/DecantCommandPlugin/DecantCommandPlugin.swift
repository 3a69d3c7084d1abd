import Foundation
import PackagePlugin

/// `swift package decant …` runs the tool from a package that depends on Decant.
@main struct DecantCommandPlugin: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    let process = try Process.run(context.tool(named: "decant").url, arguments: arguments)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "decant stopped with exit code \(process.terminationStatus)")
    }
  }
}
