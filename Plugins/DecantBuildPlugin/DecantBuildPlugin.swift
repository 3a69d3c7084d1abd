import Foundation
import PackagePlugin

/// Turns each `*.decant.json` file of a target into models, whenever the file changes.
@main struct DecantBuildPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    try commands(
      for: target.sourceModule?.sourceFiles.map(\.url) ?? [],
      tool: context.tool(named: "DecantModelTool").url,
      folder: context.pluginWorkDirectoryURL)
  }

  private func commands(for files: [URL], tool: URL, folder: URL) -> [Command] {
    files.filter { $0.lastPathComponent.lowercased().hasSuffix(".decant.json") }.map { schema in
      // Meals.decant.swift cannot clash with a Meals.swift that holds the user's extensions.
      let name = schema.deletingPathExtension().lastPathComponent + ".swift"
      let output = folder.appending(path: name)
      return .buildCommand(
        displayName: "Generating models from \(schema.lastPathComponent)", executable: tool,
        arguments: [schema.path, output.path], inputFiles: [schema],
        outputFiles: [output])
    }
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension DecantBuildPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      try commands(
        for: target.inputFiles.map(\.url), tool: context.tool(named: "DecantModelTool").url,
        folder: context.pluginWorkDirectoryURL)
    }
  }
#endif
