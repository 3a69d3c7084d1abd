import DecantSchema

/// Everything that the screens show of one struct or tagged enum.
package struct RecordOutline: Sendable {
  /// A property that takes a section of the detail screen.
  package struct Part: Hashable, Sendable {
    package enum Kind: String, Sendable {
      /// Plain values by key or position.
      case table
      /// A record that is shown in place.
      case group
      /// A record that has a screen of its own.
      case row
      case list
    }

    package let kind: Kind
    package let property: Property
    /// The type of its records, unless it is a table.
    package let typeName: String?
  }

  /// Figures over time.
  package struct Chart: Sendable {
    /// Nil if the times are keys: the record's own, or those of its dictionaries. Also if each
    /// figure is an array of rows that start with their time.
    package let time: Route?
    package let figures: [Route]

    /// Whether one record holds the whole series. Otherwise a list of them does.
    package var isOwn: Bool { figures[0].last.type.element != nil }

    /// With the names of the records on the way, where two figures would have the same.
    package func label(of figure: Route) -> String {
      figures.count { $0.last.label == figure.last.label } > 1
        ? Words(figure.path).label : figure.last.label
    }
  }

  package enum Section: Hashable, Sendable {
    case body, facts, links, chart, place
    case part(Part)

    /// What a plan's `order` calls it. No property's name starts with `#`.
    package var name: String {
      switch self {
      case .body: "#body"
      case .facts: "#facts"
      case .links: "#links"
      case .chart: "#chart"
      case .place: "#place"
      case .part(let part): part.property.name
      }
    }

    /// Its heading. The passages of the body each have their own.
    package var label: String {
      switch self {
      case .body, .chart: ""
      case .place: "Place"
      case .facts: "Details"
      case .links: "Links"
      case .part(let part): part.property.label
      }
    }
  }

  package let typeName: TypeName
  package var name: String { typeName.description }
  /// What one of these is called, which is also its title when it has no other.
  package internal(set) var label: String
  package let properties: [Property]
  package internal(set) var title: [Template] = []
  package internal(set) var subtitle: [Template] = []
  package internal(set) var image: [Template] = []
  package internal(set) var audio: [Template] = []
  package internal(set) var playsOnArrival = false
  package internal(set) var body: [Route] = []
  package internal(set) var links: [Route] = []
  package internal(set) var chart: Chart?
  /// A latitude and a longitude, or one array with the longitude first.
  package internal(set) var place: [Route] = []
  /// Where the whole record is. The first for which it has the arguments counts.
  package internal(set) var opens: [Fetch] = []
  package internal(set) var lists: [(title: String, fetch: Fetch)] = []
  /// The plain values that have no role, with the ids last.
  package internal(set) var facts: [Route] = []
  package internal(set) var parts: [Part] = []
  /// The record that supplies the roles which this one lacks, and to which its row leads.
  package internal(set) var standsFor: Part?
  /// Of a tagged enum. Each value stands for its variant.
  package internal(set) var variants: [Union.Variant] = []
  var tag: String?
  /// What its screen has below the title, in order.
  package internal(set) var sections: [Section] = []
  /// The share of a phone's width that its picture takes on that screen.
  package internal(set) var imageWidth = 1.0

  /// The reference whose id is the title, when the record that it stands for is missing.
  package var standInID: Property? {
    standsFor.flatMap { $0.property.references == nil ? nil : $0.property }
  }

  /// The tables and records that it holds itself, which search looks through too.
  package var searchedParts: [Part] {
    ([standsFor].compactMap { $0 } + parts).filter { $0.property.references == nil }
  }

  /// Whether there is more to see than a row shows.
  package var hasDetails: Bool {
    !(body + links).isEmpty || !(image + audio).isEmpty || !facts.isEmpty || !parts.isEmpty
      || standsFor != nil || !variants.isEmpty || !place.isEmpty || !opens.isEmpty || !lists.isEmpty
  }

  /// Whether the subtitle is the start of the body, which a detail screen need not repeat.
  package var subtitleIsExcerpt: Bool {
    subtitle.first?.soleRoute.map(body.contains) ?? false
  }
}

extension RecordOutline.Part {
  /// Whether a group needs no heading, since its one section has the same.
  package func isSpokenFor(by group: RecordOutline) -> Bool {
    group.sections.map(\.label) == [property.label]
  }
}
