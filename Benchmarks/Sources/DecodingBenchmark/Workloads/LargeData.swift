import DecantJSON
import Foundation

/// twitter's statuses, repeated until they fill an array of about this size.
func statusArray(megabytes: Int) throws -> Data {
  let statuses = try DecantDecoder().decode(
    [JSONValue].self, from: sharedData("benchmark/twitter.json"), at: "statuses")
  let run = Data(statuses.map(\.description).joined(separator: ",").utf8)
  var data = Data("[".utf8) + run
  while data.count < megabytes * 1_000_000 { data += Data(",".utf8) + run }
  return data + Data("]".utf8)
}

func largeDataWorkloads() -> [() throws -> Workload] {
  [
    { try largeArrayWorkload("20 MB array, drop-in", of: Pinned.Status.self) },
    { try largeArrayWorkload("20 MB array, generated", of: Status.self) },
    {
      var workload = try largeArrayWorkload("20 MB array kept, generated", of: Status.self)
      workload.countsFreeing = false
      workload.contenders.removeLast()
      return workload
    },
  ]
}

private func largeArrayWorkload<Element: Decodable & Equatable & Sendable>(
  _ name: String, of type: Element.Type
) throws -> Workload {
  let (data, decoder) = (try statusArray(megabytes: 20), DecantDecoder())
  let chunks = stride(from: 0, to: data.count, by: 1 << 16).map {
    data[$0..<min($0 + 1 << 16, data.count)]
  }
  let expected = try decoder.decode([Element].self, from: data)
  try requireAgreement(
    expected == decoder.decodeInParallel([Element].self, from: data).value
      && expected == decoder.records(type, from: chunks).map { try $0.get() }, name)
  return Workload(
    name: name, byteCount: data.count, clock: CLOCK_MONOTONIC,
    contenders: [
      .init("one core") { try decoder.decodeWithReport([Element].self, from: data) },
      .init("in parallel") { try decoder.decodeInParallel([Element].self, from: data) },
      .init("record by record") {
        for record in decoder.records(type, from: chunks) { _ = try record.get() }
        return ()
      },
    ])
}
