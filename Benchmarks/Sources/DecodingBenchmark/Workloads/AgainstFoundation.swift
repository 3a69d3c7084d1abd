import DecantJSON
import Foundation

/// Foundation and the drop-in decoder on one hand-written model.
func dropInWorkload<Model: Decodable & Equatable>(
  _ name: String, _ data: Data, as _: Model.Type, extra: [Workload.Contender] = [],
  configure: (JSONDecoder) -> Void = { _ in }
) throws -> Workload {
  let (foundation, decant) = (JSONDecoder(), DecantDecoder())
  configure(foundation)
  configure(decant)
  try requireAgreement(
    foundation.decode(Model.self, from: data) == decant.decode(Model.self, from: data), name)
  return Workload(
    name: name, byteCount: data.count,
    contenders: [
      .init("Foundation") { try foundation.decode(Model.self, from: data) },
      .init("drop-in") { try decant.decode(Model.self, from: data) },
    ] + extra)
}

/// The same, and a generated model of the same shape.
func fullWorkload<Model: Decodable & Equatable>(
  _ name: String, _ data: Data, as model: Model.Type, generated: (some Codable).Type
) throws -> Workload {
  let decant = DecantDecoder()
  // The two have other names, so the generated value is compared by way of its JSON.
  let written = try JSONEncoder().encode(decant.decode(generated, from: data))
  try requireAgreement(
    JSONDecoder().decode(model, from: written) == JSONDecoder().decode(model, from: data),
    "\(name), generated")
  return try dropInWorkload(
    name, data, as: model, extra: [.init("generated") { try decant.decode(generated, from: data) }])
}

func workloadsAgainstFoundation() throws -> [() throws -> Workload] {
  let twitter = try sharedData("benchmark/twitter.json")
  let tree = try DecantDecoder().decode(JSONValue.self, from: twitter)
  let statuses = tree["statuses"]?.arrayValue?.map { Data($0.description.utf8) } ?? []
  let small = statuses.min { abs($0.count - 2048) < abs($1.count - 2048) } ?? Data()
  return [
    { try fullWorkload("twitter", twitter, as: Pinned.Twitter.self, generated: Twitter.self) },
    {
      try fullWorkload(
        "citm", sharedData("benchmark/citm_catalog.json"), as: Pinned.Citm.self,
        generated: Citm.self)
    },
    {
      try fullWorkload(
        "canada", sharedData("benchmark/canada.json"), as: Pinned.Canada.self,
        generated: Canada.self)
    },
    { try fullWorkload("one 2 KB object", small, as: Pinned.Status.self, generated: Status.self) },
    {
      try dropInWorkload("twitter, snake case", twitter, as: CamelCase.Twitter.self) {
        $0.keyDecodingStrategy = .convertFromSnakeCase
      }
    },
    {
      let dates = (0..<10_000).map {
        Date(timeIntervalSince1970: Double($0) * 123_457).ISO8601Format()
      }
      return try dropInWorkload("ISO dates", JSONEncoder().encode(dates), as: [Date].self) {
        $0.dateDecodingStrategy = .iso8601
      }
    },
    {
      let data = Data(shufflingKeys(tree).formatted().utf8)
      return try fullWorkload(
        "twitter, keys shuffled", data, as: Pinned.Twitter.self, generated: Twitter.self)
    },
    mealsWorkload,
    { try foreignWorkload("twitter", as: Pinned.Twitter.self, generated: Twitter.self) },
    { try foreignWorkload("citm_catalog", as: Pinned.Citm.self, generated: Citm.self) },
    { try foreignWorkload("canada", as: Pinned.Canada.self, generated: Canada.self) },
  ]
}

/// Both kinds of model under Foundation's decoder.
private func foreignWorkload(
  _ file: String, as model: (some Decodable).Type, generated: (some Decodable).Type
) throws -> Workload {
  let (data, foundation) = (try sharedData("benchmark/\(file).json"), JSONDecoder())
  return Workload(
    name: "under JSONDecoder, \(file)", byteCount: data.count,
    contenders: [
      .init("hand-written") { try foundation.decode(model, from: data) },
      .init("generated") { try foundation.decode(generated, from: data) },
    ])
}

private func shufflingKeys(_ value: JSONValue) -> JSONValue {
  switch value {
  case .array(let elements): .array(elements.map(shufflingKeys))
  case .object(let members): .object(.init(members.map { ($0, shufflingKeys($1)) }.shuffled()))
  default: value
  }
}

private func mealsWorkload() throws -> Workload {
  let data =
    try Data(#"{"meals":"#.utf8) + sharedData("corpus/apps/meals/all-302-meals-merged-array.json")
    + Data("}".utf8)
  let (foundation, decant) = (JSONDecoder(), DecantDecoder())
  let byHand = try foundation.decode(HandWrittenMeals.self, from: data).meals
  let generated = try decant.decode(MealList.self, from: data).meals
  try requireAgreement(
    byHand.elementsEqual(generated) {
      ($0.id, $0.name, $0.instructions, $0.thumb, $0.youtube, $0.tags) == (
        $1.id, $1.name, $1.instructions, $1.thumb, $1.youtube, $1.tags
      )
        && $0.ingredients.elementsEqual($1.ingredients) { $0 == ($1.name, $1.measure) }
    }, "meals")
  return Workload(
    name: "302 meals, default inference", byteCount: data.count,
    contenders: [
      .init("Foundation") { try foundation.decode(HandWrittenMeals.self, from: data) },
      .init("generated") { try decant.decode(MealList.self, from: data) },
    ])
}
