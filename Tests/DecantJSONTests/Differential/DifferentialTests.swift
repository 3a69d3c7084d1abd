import DecantJSON
import Foundation
import Testing

/// The promise: whatever `JSONDecoder` decodes, we decode to the same value at every level, and
/// under `.strict` we fail where it fails, with the same kind of error at the same path.
/// Asking for a report changes neither whether there is a value nor what it is.
struct DifferentialTests {
  @Test(arguments: 0..<4) func agreesWithFoundation(batch: Int) {
    let count = 1000 * testScale
    var (decoded, disagreements) = (0, 0)
    for seed in batch * count..<(batch + 1) * count where disagreements < 12 {
      let trial = Trial(seed: seed)
      if trial.trapsFoundation { continue }
      let expected = trial.run(JSONDecoder())
      if case .success = expected { decoded += 1 }
      guard let problem = trial.disagreement(with: expected) else { continue }
      disagreements += 1
      Issue.record("seed \(seed), \(trial.subject): \(problem.debugDescription)\n\(trial.text)")
    }
    // Both halves of the promise need their share of the cases.
    #expect((count / 4..<count * 3 / 4).contains(decoded))
  }
}

extension DecantDecoder {
  fileprivate func reportedValue(_ type: (some Decodable).Type, from data: Data) throws -> Any {
    try decodeWithReport(type, from: data).value
  }
}

private struct Unread: Decodable {
  init(from decoder: any Decoder) {}
}

/// Reads the keys of every object, and nothing else.
private struct EveryKey: Decodable {
  init(from decoder: any Decoder) throws {
    if (try? decoder.unkeyedContainer()) != nil { _ = try [EveryKey](from: decoder) }
    do {
      _ = try decoder.singleValueContainer().decode([String: EveryKey].self)
    } catch DecodingError.typeMismatch, DecodingError.valueNotFound {}
  }
}

private struct Trial {
  let subject: any Subject.Type
  let data: Data
  let text: String
  private let choices: [Int]

  init(seed: Int) {
    var random = SeededRandom(seed: seed)
    subject = random.pick(Subjects.all)
    choices = [6, 3, 2, 5, 5, 12].map { random.below($0) }
    var writer = DocumentWriter(
      random: random, faultOdds: random.pick([6, 20, 200]), usesJSON5: choices[4] == 0,
      writesDatesAsText: choices[0] >= 3)
    var document =
      random.oneIn(25) ? random.pick(DocumentWriter.errorReplies) : writer.write(subject.shape)
    if choices[5] == 0, document.hasPrefix("{"), random.oneIn(2) {
      document = String(document.dropFirst().dropLast())
    }
    var bytes = Array(document.utf8)
    if random.oneIn(5) { writer.mutate(&bytes) }
    // Foundation traps on a malformed number that ends its input, and in JSON5 on bad UTF-8 and `1e+`.
    if choices[4] == 0 { bytes = Array(String(decoding: bytes, as: UTF8.self).utf8) }
    bytes.append(0x20)
    while choices[4] == 0,
      let index = bytes.indices.dropLast(2).first(where: {
        bytes[$0] | 0x20 == 0x65 && [0x2B, 0x2D].contains(bytes[$0 + 1])
          && !(0x30...0x39).contains(bytes[$0 + 2])
      })
    {
      bytes.insert(0x31, at: index + 2)
    }
    text =
      "\(choices) "
      + String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isWhitespace).joined(
        separator: " ")
    let encoding = random.pick([
      String.Encoding.utf16, .utf16BigEndian, .utf32BigEndian, .utf32LittleEndian,
    ])
    data = random.oneIn(40) ? document.data(using: encoding) ?? Data() : Data(bytes)
  }

  /// The Foundation of Swift 6.0 traps on a damaged key.
  var trapsFoundation: Bool {
    #if compiler(>=6.1)
      false
    #else
      let decoder = makeDecoder(.strict)
      configure(decoder)
      return (try? decoder.decode(Unread.self, from: data)) != nil
        && (try? decoder.decode(EveryKey.self, from: data)) == nil
    #endif
  }

  func run(_ decoder: JSONDecoder) -> Result<String, any Error> {
    configure(decoder)
    return Result { fingerprint(try decoder.decode(subject, from: data)) }
  }

  func disagreement(with expected: Result<String, any Error>) -> String? {
    for tolerance in [Tolerance.strict, .repair, .salvage] {
      // Reporting takes other paths, and must not change a result either.
      let decoder = makeDecoder(tolerance) { if data.count % 2 == 0 { $0.onFinding = { _ in } } }
      let result = run(decoder)
      decoder.reportsUnreadKeys = data.count % 3 == 0
      let reported = try? fingerprint(decoder.reportedValue(subject, from: data))
      if reported != (try? result.get()) {
        return "\(tolerance) gave \(result), but with a report \(reported ?? "an error")"
      }
      switch (expected, result) {
      case (.success(let wanted), .success(let actual)) where wanted != actual:
        return "\(tolerance) gave \(actual), not \(wanted)"
      case (.success, .failure(let error)): return "\(tolerance) threw \(error)"
      case (.failure(let error), .success) where tolerance == .strict:
        return "strict accepted what Foundation refused: \(error)"
      case (.failure(let wanted), .failure(let actual)) where tolerance == .strict:
        if !errorsAgree(wanted, actual) { return "threw \(actual), not \(wanted)" }
      default: break
      }
    }
    return nil
  }

  private func errorsAgree(_ wanted: any Error, _ actual: any Error) -> Bool {
    func outline(_ error: any Error) -> (kind: String, path: [String]) {
      switch error as? DecodingError {
      case .typeMismatch(_, let context): ("type", context.codingPath.map(\.stringValue))
      case .valueNotFound(_, let context): ("null", context.codingPath.map(\.stringValue))
      case .keyNotFound(let key, let context):
        ("key \(key.stringValue)", context.codingPath.map(\.stringValue))
      case .dataCorrupted(let context): ("corrupted", context.codingPath.map(\.stringValue))
      default: ("other", [])
      }
    }
    let (theirs, ours) = (outline(wanted), outline(actual))
    // Foundation reads a dictionary in hash order, so which of its faults comes first is chance.
    if ["index", "paths", "byNumber", "bySide", "names"].contains(ours.path.first) { return true }
    // It gives a bad number or string no path, and a bad date only its container's.
    guard theirs.kind == "corrupted" else { return theirs == ours }
    return ours.kind == theirs.kind && ours.path.starts(with: theirs.path)
  }

  private func configure(_ decoder: JSONDecoder) {
    let dates: [JSONDecoder.DateDecodingStrategy] = [
      .deferredToDate, .secondsSince1970, .millisecondsSince1970, .iso8601, .iso8601,
      .custom {
        Date(timeIntervalSince1970: Double(try String(from: $0).utf8.count + $0.codingPath.count))
      },
    ]
    decoder.dateDecodingStrategy = dates[choices[0]]
    if choices[1] == 1 { decoder.dataDecodingStrategy = .deferredToData }
    if choices[1] == 2 {
      decoder.dataDecodingStrategy = .custom { Data(try String(from: $0).utf8) }
    }
    if choices[2] == 1 {
      decoder.nonConformingFloatDecodingStrategy = .convertFromString(
        positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    }
    if choices[3] == 0 { decoder.keyDecodingStrategy = .convertFromSnakeCase }
    if choices[3] == 1 {
      decoder.keyDecodingStrategy = .custom { path in
        let name = path[path.count - 1].stringValue
        return AnyKey(path.count == 1 && name == "NAME" ? "name" : name)
      }
    }
    decoder.allowsJSON5 = choices[4] == 0
    decoder.assumesTopLevelDictionary = choices[5] == 0
  }
}
