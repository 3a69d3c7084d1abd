import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// The files of a spec, the references between their parts, and the notes on what could not be used.
final class SpecFiles {
  /// Finding a note's line takes a pass over its file, so only the first ones get that.
  private static let mostNotes = 30
  /// Each takes stack. A spec that people wrote has two or three.
  private static let mostOpenPlaceholders = 16

  let describeAPI: Bool
  private(set) var files: [SpecFile] = []
  private var byPath: [String: SpecFile] = [:]
  /// By path: why a file could not be read.
  private var faults: [String: String] = [:]
  private var targets: [SpecNode: SpecNode?] = [:]
  private var notes: [(node: SpecNode, message: String)] = []
  private var noted: Set<String> = []
  private var openPlaceholders = 0

  /// The folders that references may not leave, since a stranger's spec could name any file.
  private lazy var boundaries = files.filter(\.isMain).compactMap(\.boundary)

  init(_ specs: [Spec]) {
    describeAPI = specs.contains(where: \.isAPI)
    for spec in specs {
      let name = specs.count == 1 ? "" : URL(fileURLWithPath: spec.input.label).lastPathComponent
      add(SpecFile(spec.contents, from: spec.input, name: name, isMain: true, of: self))
    }
  }

  private func add(_ file: SpecFile) {
    files.append(file)
    if let url = file.url { byPath[url.path] = file }
  }

  // MARK: Notes

  func note(_ node: SpecNode, _ message: String) {
    if noted.insert(node.place + message).inserted { notes.append((node, message)) }
  }

  /// Each message once, with the position and the pointer of its first place and a count of the others.
  var noteLines: [String] {
    let groups = notes.grouped(by: \.message)
    let lines = groups.prefix(Self.mostNotes).map { same in
      let (node, message) = same[0]
      let others = same.count == 1 ? "" : " and \(same.count - 1) more"
      return
        "\(node.file.location(of: node)): \(message) (\(node.place.clipped(to: 200))\(others))"
    }
    let omitted = groups.dropFirst(Self.mostNotes).joined().count
    return lines
      + (omitted == 0 ? [] : ["\(omitted) more places of the spec were not taken as they are"])
  }

  // MARK: References

  /// What a parameter, a response or the like stands for. Nil if that cannot be found.
  func resolved(_ node: SpecNode?) -> SpecNode? {
    var (current, seen) = (node, Set<SpecNode>())
    while let node = current, let reference = node.reference {
      guard seen.insert(node).inserted else {
        note(node, "these references lead only to each other, so they are left out")
        return nil
      }
      current = target(of: reference)
    }
    return current
  }

  /// What a placeholder stands for. Finding that may pass through other placeholders.
  func original(of placeholder: SpecNode) -> SpecNode? {
    guard openPlaceholders < Self.mostOpenPlaceholders else {
      note(placeholder, "this reference leads through too many others, so it is left out")
      return nil
    }
    openPlaceholders += 1
    defer { openPlaceholders -= 1 }
    return resolved(placeholder)
  }

  /// Where a text in the spec refers to. Nil, with a note, if that cannot be found.
  func target(of reference: SpecNode) -> SpecNode? {
    if let known = targets[reference] { return known }
    let text = reference.value.stringValue ?? ""
    let address = String(text.prefix { $0 != "#" })
    let escaped = String(text.dropFirst(address.count + 1))
    let fragment = escaped.removingPercentEncoding ?? escaped
    var found: SpecNode?
    if let start = address.isEmpty ? reference.resource : resource(at: address, from: reference) {
      // Many schemas have ids that they do not mean their pointers to start from.
      found = follow(fragment, from: start) ?? follow(fragment, from: start.file.root)
      if found == nil {
        note(reference, "nothing is at \(text.clipped(to: 200)), so it has no type")
      }
    }
    targets[reference] = .some(found)
    return found
  }

  private func follow(_ fragment: String, from start: SpecNode) -> SpecNode? {
    guard fragment.isEmpty || fragment.hasPrefix("/") else {
      return start.file.identified["#" + fragment]
    }
    let steps = fragment.split(separator: "/", omittingEmptySubsequences: false).dropFirst()
    return fragment == "/"
      ? start
      : steps.reduce(Optional(start)) {
        $0?[String($1).replacing("~1", with: "/").replacing("~0", with: "~")]
      }
  }

  private func resource(at address: String, from reference: SpecNode) -> SpecNode? {
    let file = reference.file
    let whole = reference.address(of: address)
    // Without an id, addresses of files in different folders would look the same.
    let holders = whole.hasPrefix("spec:") ? [file] : [file] + files
    if let known = holders.lazy.compactMap({ $0.identified[whole] }).first { return known }
    // What is published beside the spec's own address is saved beside its file.
    let folder = file.root.address(of: "./")
    let isRelative = URL(string: address)?.scheme == nil && !address.hasPrefix("/")
    guard let own = file.url, isRelative || whole.hasPrefix(folder) else {
      note(
        reference,
        "\(address.prefix { $0 != "?" }.description.clipped(to: 200)) was not fetched, so it has no type; "
          + "save it beside the spec, and refer to it by its file's name")
      return nil
    }
    let escaped = isRelative ? address : String(whole.dropFirst(folder.count))
    let name = escaped.removingPercentEncoding ?? escaped
    return self.file(at: own.deletingLastPathComponent().appending(path: name), for: reference)?
      .root
  }

  private func file(at place: URL, for reference: SpecNode) -> SpecFile? {
    let url = place.standardizedFileURL
    if let known = byPath[url.path] { return known }
    let main = files[0]
    let home = main.url?.deletingLastPathComponent().pathComponents ?? []
    let shared = zip(home, url.pathComponents).prefix(while: ==).count
    let name = url.pathComponents.dropFirst(shared).joined(separator: "/")
    let way = String(repeating: "../", count: home.count - shared) + name
    func refuse(_ cause: String) -> SpecFile? {
      note(reference, "\(way.clipped(to: 200)) \(cause), so it has no type")
      return nil
    }
    let real = url.resolvingSymlinksInPath()
    guard boundaries.contains(where: { real.pathComponents.starts(with: $0.pathComponents) }) else {
      return refuse("is outside the spec's repository, or without one, the parent of its folder")
    }
    guard (try? real.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true else {
      return refuse("is not beside the spec")
    }
    var input = Input(path: url.path)
    input.label = (main.input.label.lastIndex(of: "/").map { main.input.label[...$0] } ?? "") + way
    if let fault = faults[url.path] { return refuse(fault) }
    do {
      let contents = try SpecContents(part: input)
      add(SpecFile(contents, from: input, name: name, isMain: false, of: self))
    } catch {
      let text = (error as? Failure)?.text ?? (error as? DecantError)?.diagnostic ?? "\(error)"
      let fault = "cannot be read (\(text.prefix { $0 != "\n" }.replacing("error: ", with: "")))"
      faults[url.path] = fault
      return refuse(fault)
    }
    return files.last
  }
}

extension SpecNode {
  /// The text by which it refers to another.
  var reference: SpecNode? {
    (self["$ref"] ?? self["$dynamicRef"] ?? self["$recursiveRef"]).flatMap {
      $0.value.stringValue == nil ? nil : $0
    }
  }
}
