import DecantSchema
import DecantScreens
import DecantSources
import Foundation

/// Tells a generated app where Decant is.
enum PackageLocation {
  /// - Parameter place: A path, or a git URL that may end in `#version` or `#branch`. Without
  ///   one, the checkout that the tool was built from.
  static func dependency(at place: String?, for output: String, source: String = #filePath) throws
    -> AppGenerator.Dependency
  {
    if let place, place.contains("://") || place.hasPrefix("git@") {
      let url = place.prefix { $0 != "#" }
      let requirement = place.dropFirst(url.count + 1)
      return .git(
        url: String(url), requirement: requirement.isEmpty ? Main.version : String(requirement))
    }
    let ownSources = source.ranges(of: "/Sources/DecantCLI/").last
    let checkout = components(
      of: place ?? String(source[..<(ownSources?.lowerBound ?? source.endIndex)]))
    let path = "/" + checkout.joined(separator: "/")
    guard
      ["Package.swift", "Sources/DecantLoading"].allSatisfy({
        FileManager.default.fileExists(atPath: "\(path)/\($0)")
      })
    else {
      throw Failure(
        .wrongCall,
        place.map { "\($0) is not a checkout of Decant" }
          ?? "the checkout that this tool was built from is not on this machine",
        remedy: "Say where the app finds Decant with --package, as a path or a git URL.")
    }
    // A relative path keeps working when the two folders move together.
    let app = components(of: output)
    guard place?.hasPrefix("/") == false || app.starts(with: checkout) else { return .path(path) }
    let shared = zip(app, checkout).prefix { $0 == $1 }.count
    let steps = repeatElement("..", count: app.count - shared) + checkout.dropFirst(shared)
    return .path(steps.isEmpty ? "." : steps.joined(separator: "/"))
  }

  /// The real path, also of a folder that is yet to be made.
  static func components(of path: String) -> [String] {
    let url = URL(fileURLWithPath: path).absoluteURL.standardized
    // Foundation's own resolving drops macOS's /private, which gives a relative path too few steps.
    guard let resolved = realpath(url.path, nil) else {
      return components(of: url.deletingLastPathComponent().path) + [url.lastPathComponent]
    }
    defer { free(resolved) }
    return String(cString: resolved).split(separator: "/").map(String.init)
  }
}
