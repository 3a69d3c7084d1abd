// Compiled with the data module of an app of garden.json. Prints what the app shows, in the form of
// shown.json, for the queries that are its arguments after "--".

import DecantDisplay
import Foundation

func texts(_ texts: [String]) -> JSONValue { .array(texts.map(JSONValue.string)) }

let data = try await LoadedData(from: DataOrigin())
let plants = data.garden.plants.keyed
let records = plants.map { plant -> JSONValue in
  let beds = plant.bed(from: data).map { [$0.displayName] } ?? []
  let visits = (plant.value.visits ?? []).map { $0.displayName(from: data) }
  return [
    "title": .string(plant.displayName),
    "subtitle": .string(plant.subtitle ?? ""),
    "image": .string(DataOrigin().media.image(plant.imageNames)?.lastPathComponent ?? ""),
    "rows": texts(beds + visits + (plant.value.events ?? []).map(\.displayName)),
  ]
}
let queries = CommandLine.arguments.drop { $0 != "--" }.dropFirst()
let searches = queries.map { query in
  let rows = SearchIndex().rows(of: plants, matching: query) { $0.searchText(from: data) }
  return (query, texts(rows.map(\.record.displayName)))
}
print(["records": .array(records), "searches": .object(.init(searches))] as JSONValue)
