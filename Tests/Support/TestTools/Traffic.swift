import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// A HAR file, written call by call.
package struct Traffic {
  package private(set) var entries: [JSONValue] = []

  /// Each line is a method, a target, perhaps `< BODY`, and then `> REPLY` or `> STATUS REPLY`.
  package init(_ lines: String = "") {
    for line in lines.split(separator: "\n") {
      let halves = line.split(separator: " > ", maxSplits: 1).map(String.init)
      let request = halves[0].split(separator: " < ", maxSplits: 1).map(String.init)
      let words = request[0].split(separator: " ").map(String.init)
      let status = Int(halves[1].prefix(3))
      add(
        words[0], words[1], body: request.dropFirst().first, status: status ?? 200,
        reply: String(halves[1].dropFirst(status == nil ? 0 : 4)))
    }
  }

  package mutating func add(
    _ method: String, _ target: String, headers: [String: String] = [:], body: String? = nil,
    status: Int = 200, replyHeaders: [String: String] = [:], reply: String
  ) {
    func fields(_ headers: [String: String]) -> JSONValue {
      .array(headers.sorted(by: <).map { ["name": .string($0), "value": .string($1)] })
    }
    let address = target.hasPrefix("/") ? "https://api.example.com" + target : target
    var request: JSONValue = [
      "method": .string(method), "url": .string(address), "headers": fields(headers),
    ]
    request["postData"] = body.map {
      let isJSON = "{[".contains($0.prefix(1))
      let type = isJSON ? "application/json" : "application/x-www-form-urlencoded"
      return ["mimeType": .string(type), "text": .string($0)]
    }
    let response: JSONValue = [
      "status": .count(status), "headers": fields(replyHeaders),
      "content": ["mimeType": "application/json", "text": .string(reply)],
    ]
    entries.append(["request": request, "response": response])
  }

  package var text: String { Self.text(of: entries) }

  package static func text(of entries: [JSONValue]) -> String {
    (["log": ["version": "1.2", "entries": .array(entries)]] as JSONValue).description
  }

  package func recording() throws -> Recording { try Recording(text: text) }
  package func api() throws -> API? { try Dataset(inferring: recording()).schema.api }
}

extension Recording {
  package init(text: String, host: String? = nil) throws {
    try self.init(Input(text: text), host: host)
  }

  package init(_ input: Input, host: String? = nil) throws {
    var builder = Builder()
    guard try builder.read(input) else { throw Failure(.wrongCall, "not a recording") }
    self = try builder.finish(host: host)
  }
}

extension Dataset {
  /// Infers an API, and goes through the file format as every user's schema does.
  package convenience init(inferring recording: Recording, name: String = "Shop") throws {
    var recording = recording
    recording.name = name
    let inferred = try Inference.dataset(from: Intake(recording: recording)).dataset
    let stored = try Schema(text: SchemaFile.text(of: inferred.schema))
    self.init(schema: stored, inputs: [], recording: inferred.recording)
  }
}

extension Corpus {
  /// The folders of the recordings, each with a `capture.har` and its `endpoints.json`.
  package static let recordings = paths(in: "traffic")

  package static func recording(in folder: String, host: String? = nil) throws -> Recording {
    try Recording(Input(path: url("\(folder)/capture.har").path), host: host)
  }
}
