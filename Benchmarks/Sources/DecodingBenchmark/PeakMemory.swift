import DecantJSON
import Foundation

/// Prints the peak resident size of decoding or encoding 100 MB. A peak never falls, so each way runs in a
/// process of its own: this program again, given the way's name and the file.
func measurePeakMemory(only arguments: [String]) throws {
  let ways: KeyValuePairs<String, (URL) throws -> Int> = [
    "Foundation": {
      try JSONDecoder().decode([Pinned.Status].self, from: Data(contentsOf: $0)).count
    },
    "drop-in": {
      try DecantDecoder().decode([Pinned.Status].self, from: Data(contentsOf: $0)).count
    },
    "generated": { try DecantDecoder().decode([Status].self, from: Data(contentsOf: $0)).count },
    "encoding, Foundation": { try encodedCount(of: $0, as: Pinned.Status.self, by: JSONEncoder()) },
    "encoding, drop-in": { try encodedCount(of: $0, as: Pinned.Status.self, by: DecantEncoder()) },
    "encoding, generated": { try encodedCount(of: $0, as: Status.self, by: DecantEncoder()) },
    "record by record": {
      try DecantDecoder().records(Status.self, fromFile: $0).reduce(0) {
        _ = try $1.get()
        return $0 + 1
      }
    },
  ]
  if arguments.count == 2, let way = ways.first(where: { $0.key == arguments[0] }) {
    let count = try way.value(URL(fileURLWithPath: arguments[1]))
    print("\(way.key): \(count) statuses, peak \(try peakBytes() / 1_000_000) MB")
    return
  }
  let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
  try statusArray(megabytes: 100).write(to: file)
  defer { try? FileManager.default.removeItem(at: file) }
  for way in ways {
    try Process.run(
      URL(fileURLWithPath: CommandLine.arguments[0]), arguments: ["memory", way.key, file.path]
    ).waitUntilExit()
  }
}

/// The models are read one by one, so that the peak is theirs and the encoder's.
private func encodedCount(of file: URL, as type: (some Codable).Type, by encoder: JSONEncoder)
  throws -> Int
{
  let models = try DecantDecoder().records(type, fromFile: file).map { try $0.get() }
  return try encoder.encode(models).isEmpty ? 0 : models.count
}

private func peakBytes() throws -> Int {
  #if os(Linux)
    // `getrusage` would include the peak of the process that started this one.
    let status = try String(contentsOfFile: "/proc/self/status", encoding: .utf8)
    let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }
    return (line.flatMap { Int($0.filter(\.isNumber)) } ?? 0) * 1024
  #else
    var usage = rusage()
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_maxrss
  #endif
}
