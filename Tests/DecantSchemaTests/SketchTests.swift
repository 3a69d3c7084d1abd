import DecantSchema
import Testing

/// Sharing and naming need a description of records, and no samples.
struct SketchTests {
  private final class Described: Sketch {
    let keys: [String]
    let inner: [String: Held<Described>]
    var twin: Described?

    init(_ keys: [String], _ inner: [String: Held<Described>] = [:]) {
      (self.keys, self.inner) = (keys + inner.keys.sorted(), inner)
    }

    var current: Described { twin?.current ?? self }
    var steadyKeys: [String] { keys }
    let listKeys: [String] = []
    let emptyListKeys: [String] = []
    let tag: String? = nil
    let constantTag: String? = nil
    let variants: [(value: String, object: Described)] = []

    func records(under key: String) -> [Held<Described>] { inner[key].map { [$0] } ?? [] }
    func examples(under key: String) -> [String] { [] }
    func isCompatible(with other: Described) -> Bool { true }
  }

  @Test func describedRecordsAreSharedAndNamed() {
    let (from, to) = (Described(["lat", "lon"]), Described(["lat", "lon"]))
    let trip = Described(["id"], ["from": Held(from, as: .whole), "to": Held(to, as: .whole)])
    let sites = Site.all(under: [("Trips", [Held(trip, as: .element)])])
    _ = SharingRule.apply(to: sites) { $0.twin = $1 }
    #expect(to.current === from && trip.current === trip)
    let names = [trip, from].map { record in
      TypeNameRule.wish(for: sites.filter { $0.object === record }).upperCamel
    }
    #expect(names == ["Trip", "Coordinate"])
  }
}
