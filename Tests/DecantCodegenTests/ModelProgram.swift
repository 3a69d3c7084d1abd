import DecantCodegen
import DecantJSON
import DecantSources
import Foundation
import TestTools
import Testing

@testable import DecantSchema

/// Many schemas' models in one program, since each run of the compiler costs seconds.
final class ModelProgram: @unchecked Sendable {
  struct Trial {
    let name: String
    let schema: Schema
    let data: Data
    let path: String
  }

  static let fixtures = Places.project.appending(path: "Tests/DecantCodegenTests/Fixtures")

  /// A release build of the library, which `.ci/optimized` names, to use instead of this build's.
  private static let optimized = ProcessInfo.processInfo.environment["DECANT_OPTIMIZED"].map {
    URL(fileURLWithPath: $0)
  }
  private static let products = optimized ?? Places.products

  let folder: Scratch
  private let isPlain: Bool
  private(set) var trials: [Trial] = []
  private(set) var modelFiles: [String] = []
  private var statements: [String] = []
  private var said: [String: JSONValue] = [:]

  /// - Parameter isPlain: Whether all its models are plain, and compiled without the library.
  init(isPlain: Bool = false) throws { (folder, self.isPlain) = (try Scratch(), isPlain) }

  /// Adds models, to be tried on each input. A `prefix` keeps their names apart from the others'.
  func add(
    _ schema: Schema, prefix: String = "", options: ModelGenerator.Options = .init(),
    hasSamples: Bool = false, inputs: [(name: String, data: Data)] = []
  ) throws {
    let schema = prefix.isEmpty ? schema : schema.prefixed(prefix)
    var options = options
    options.isPlain = isPlain
    if hasSamples {
      options.samples = try SampleValues(of: schema, from: inputs.prefix(1).map(\.data))
    }
    try options.check(against: schema)
    let generator = ModelGenerator(schema, options: options)
    let name = "Models\(modelFiles.count)"
    // Both layouts must compile, so they take turns.
    let files =
      modelFiles.count % 3 == 0
      ? generator.files(named: name) : [("\(name).swift", generator.singleFile)]
    modelFiles += try files.map { try folder.write($0.text, to: $0.name) }
    try addTrials(of: schema, in: options.namespace, on: inputs)
  }

  /// Tries models that the program has, or will get from a fixture, on each input.
  func addTrials(
    of schema: Schema, in namespace: String? = nil, on inputs: [(name: String, data: Data)]
  ) throws {
    let type = (namespace.map { $0 + "." } ?? "") + schema.documents[0].name
    for (name, data) in inputs {
      let path = try folder.write(data, to: "input\(trials.count).json")
      trials.append(Trial(name: name, schema: schema, data: data, path: path))
      statements.append("trial(\(type).self, \(path.swiftLiteral))")
    }
  }

  /// Compiles the models with fixtures, in Swift 6 with warnings as errors, and runs them.
  ///
  /// - Parameter isSmall: Whether they may be optimised along with the library, which takes minutes
  ///   for a large program.
  func run(fixtures: [String] = [], calling calls: [String] = [], isSmall: Bool = false)
    async throws
  {
    let main = try folder.write((statements + calls).joined(separator: "\n"), to: "main.swift")

    let sources =
      modelFiles + [main]
      + ([isPlain ? "PlainHarness" : "Harness"] + fixtures).map {
        Self.fixtures.appending(path: "\($0).swift").path
      }
    let program = folder.path("program")
    let build = try await compile(
      sources + (isPlain ? [] : Self.libraryObjects) + [
        "-swift-version", "6", "-num-threads", "2", "-o", program,
      ]
        + (isSmall && Self.optimized != nil ? ["-O"] : []))
    try #require(build.status == 0, "\(build.errors.prefix(3000))")
    let run = try await Run([program])
    try #require(run.status == 0, "\(run.errors.prefix(3000))")
    for line in run.output.split(separator: "\n") {
      let entry = try json(String(line))
      said[entry["label"]?.stringValue ?? ""] = entry["value"]
    }
  }

  func compile(_ arguments: [String]) async throws -> Run {
    let modules = Self.products.appending(path: "Modules").path
    let fixed = ["swiftc", "-warnings-as-errors", "-module-name", "Program", "-wmo"]
    return try await Run(fixed + (isPlain ? [] : ["-I", modules]) + arguments, in: folder)
  }

  /// Expects that swift-format, as it comes, has nothing against the models.
  func lint() async throws {
    let findings = try await Run.lint(modelFiles)
    #expect(findings == "")
  }

  /// What a fixture said under a label, or what came of the trial with that name.
  subscript(label: String) -> JSONValue {
    said[trials.first { $0.name == label }?.path ?? label] ?? .null
  }

  /// Checks all that must hold for any models and any input, and that `check` and `clean` agree.
  func expectConsistency(of trial: Trial) throws {
    guard !isPlain else { return try expectUsualValues(from: trial) }
    let (result, name) = (self[trial.name], Comment(rawValue: trial.name))
    let checked = try trial.schema.check(trial.data).findings
    guard let clean = result["clean"] else {
      let error = try caught(DecantError.self) { try trial.schema.clean(trial.data) }
      #expect(error.message == result["error"]?.stringValue, name)
      #expect(checked.count(of: .failed) > 0, name)
      return
    }
    #expect(result["error"] == nil, name)
    #expect(result["roundTrips"] == true, name)
    #expect(result["foundationAgrees"] == true, name)
    #expect(result["encodersAgree"] == true, name)
    let cleaned = try trial.schema.clean(trial.data)
    let isSame = cleaned.value == clean
    #expect(isSame, name)
    let findings = result["findings"]?.arrayValue?.compactMap(\.stringValue)
    #expect(cleaned.report.findings.map(\.description) == findings, name)
    #expect(checked.map(\.description) == findings, name)
  }

  /// Checks that plain models fail only where the usual ones fail or repair, and otherwise lose and
  /// change nothing that those would read.
  private func expectUsualValues(from trial: Trial) throws {
    let (result, name) = (self[trial.name], Comment(rawValue: trial.name))
    guard let cleaned = try? trial.schema.clean(trial.data) else {
      return #expect(result["error"] != nil, name)
    }
    guard let encoded = result["encoded"] else {
      let needsRepair = cleaned.report.findings.count(of: .repaired) > 0
      return #expect(needsRepair, "\(trial.name): \(result.description.prefix(400))")
    }
    #expect(result["roundTrips"] == true && result["ignoresDateStrategy"] == true, name)
    let again = try trial.schema.clean(encoded.description).value
    let isSame = again == cleaned.value
    #expect(isSame, "\(trial.name): \(cleaned.value.differences(in: again).prefix(3))")
  }

  /// Checks that the models of a sample write back what that sample said.
  func expectSampleBack(from trial: Trial) throws {
    let encoded = try #require(self[trial.name]["encoded"], "\(trial.name): \(self[trial.name])")
    let differences = try json(trial.data).differences(in: encoded)
    #expect(Array(differences.prefix(5)) == [], "\(trial.name)")
  }

  private static let libraryObjects = Places.objects(of: "DecantJSON", in: products)
}

extension SampleValues {
  init(of schema: Schema, from documents: [Data]) throws {
    let inputs = documents.map { (Input($0, label: "input"), schema.documents[0]) }
    try self.init(Dataset(schema: schema, inputs: inputs))
  }
}

extension Schema {
  fileprivate func prefixed(_ prefix: String) -> Schema {
    let names = Dictionary(uniqueKeysWithValues: types.map { ($0.name, prefix + $0.name) })
    var schema = self
    schema.renameTypes(names)
    schema.documents = schema.documents.map { Document(name: prefix + $0.name, wire: $0.wire) }
    schema.types = schema.types.map { type in
      var type = type
      guard var record = type.record else { return type }
      for index in record.properties.indices {
        record.properties[index].references = record.properties[index].references.map {
          prefix + $0
        }
      }
      type.definition = .record(record)
      return type
    }
    return schema
  }
}
