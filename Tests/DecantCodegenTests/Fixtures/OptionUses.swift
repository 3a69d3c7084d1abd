// What models with every option must allow. It is compiled with the usual ones and with plain ones.

import Foundation

/// A namespace leaves this name free for the user.
struct Station {}

func useOptions(station: String, depot: String, albums: String) throws {
  func report(_ label: String, _ value: Any) { say(label, "\(value)") }
  let rail = try load(Rail.Station.self, station)
  report("station is its sample", rail == .sample && rail.signs[0] == .sample)
  report("depot is its sample", try load(Depot.Depot.self, depot) == .sample)
  report("albums are their sample", try load(Label.Albums.self, albums) == .sample)
  report("blanks", [Depot.Visitor.sample == .unknown(.object([:])), Blank.Depot.sample.code == ""])

  func ids(of items: [some Identifiable]) -> [Any] { items.map(\.id) }
  report("ids", ids(of: rail.signs).map { $0 as? Int ?? -1 })
  report("labels", rail.signs.map { $0.label ?? "none" })
  report("hung", rail.signs.map { $0.hung?.timeIntervalSince1970 ?? -1 })

  let short = Rail.Sign.Notice(id: 2)
  let make = Rail.Sign.Notice.init(id:hung:label:)
  report(
    "initialisers", [short == .init(id: 2, hung: nil, label: nil), short == make(2, nil, nil)])
  let leaf: Int = Label.Tree(leaf: 1, next: .init(leaf: 2)).next?.leaf ?? -1
  report("boxed", leaf)
}

struct Money: Codable, Hashable, RawRepresentable { let rawValue: String }
