// Compiled with the data module of an app of garden.json. Prints what the app shows, in the form of
// shown.json, for the queries that are its arguments after "--".

import DecantJSON
import Foundation

func texts(_ texts: [String]) -> JSONValue { .array(texts.map(JSONValue.string)) }

let plants = try await LoadedData(from: DataOrigin()).records
let records = plants.map { plant -> JSONValue in
  let beds = plant.bed.map { [$0.title] } ?? []
  let lines = plant.passages + plant.facts
  return [
    "title": .string(plant.title),
    "subtitle": .string(plant.subtitle ?? ""),
    "image": .string(plant.image?.lastPathComponent ?? ""),
    "lines": texts(lines.map { "\($0.label): \($0.text)" }),
    "rows": texts(beds + plant.visits.map(\.title) + plant.events.map(\.title)),
  ]
}
let queries = CommandLine.arguments.drop { $0 != "--" }.dropFirst()
let searches = queries.map { ($0, texts(plants.matching($0).map(\.title))) }
print(["records": .array(records), "searches": .object(.init(searches))] as JSONValue)
