import DecantJSON
import Foundation

/// Both encoders on a hand-written model, and Decant's on a generated one of the same shape.
private func encodingWorkload<Model: Codable & Equatable>(
  _ name: String, _ path: String, as _: Model.Type, generated type: (some Codable).Type
) throws -> Workload {
  let data = try sharedData(path)
  let (foundation, decant) = (JSONEncoder(), DecantEncoder())
  let model = try JSONDecoder().decode(Model.self, from: data)
  let generated = try DecantDecoder().decode(type, from: data)
  for written in [try decant.encode(model), try decant.encode(generated)] {
    try requireAgreement(JSONDecoder().decode(Model.self, from: written) == model, name)
  }
  return Workload(
    name: "encoding \(name)", byteCount: try foundation.encode(model).count,
    contenders: [
      .init("Foundation") { try foundation.encode(model) },
      .init("drop-in") { try decant.encode(model) },
      .init("generated") { try decant.encode(generated) },
    ])
}

func encodingWorkloads() -> [() throws -> Workload] {
  [
    {
      try encodingWorkload(
        "twitter", "benchmark/twitter.json", as: Pinned.Twitter.self, generated: Twitter.self)
    },
    {
      try encodingWorkload(
        "citm", "benchmark/citm_catalog.json", as: Pinned.Citm.self, generated: Citm.self)
    },
    {
      try encodingWorkload(
        "canada", "benchmark/canada.json", as: Pinned.Canada.self, generated: Canada.self)
    },
  ]
}
