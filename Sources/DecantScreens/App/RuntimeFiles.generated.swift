// swift-format-ignore-file
// Written by Scripts/embed-text from DecantScreens/Runtime. Edit the files there.

enum RuntimeFiles {
  static let texts: [String: String] = [
    "Components/CardRows.swift": ####"""
import SwiftUI

/// The first rows of a list on a card, and a link to the whole list if there are more.
struct CardRows<Element, Row: View, Whole: View>: View {
  let elements: [Element]
  let limit: Int
  @ViewBuilder let row: (Element) -> Row
  @ViewBuilder let whole: () -> Whole

  var body: some View {
    VStack(alignment: .leading, spacing: 10) {
      ForEach(Array(elements.indices.prefix(limit)), id: \.self) { index in
        if index > 0 { Divider() }
        row(elements[index])
      }
      if elements.count > limit {
        Divider()
        NavigationLink("Show All \(elements.count)") { whole() }
      }
    }
    .padding(14)
    .frame(maxWidth: .infinity, alignment: .leading)
    .background(Theme.card, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
  }
}

"""####,
    "Components/CredentialScreen.swift": ####"""
import SwiftUI

struct CredentialScreen: View {
  let session: AppSession
  @State private var credential = ""

  var body: some View {
    NavigationStack {
      Form {
        Section {
          SecureField("Token or key", text: $credential)
            .onSubmit { session.connect(credential: credential) }
          Button("Connect") { session.connect(credential: credential) }
            .disabled(credential.isEmpty)
        } footer: {
          Text(DataOrigin.credentialPrompt ?? "")
        }
        Section {
          Button("Continue Without One") { session.connect() }
          if DataOrigin.hasSamples {
            Button("Use Samples") { session.useSamples() }
          }
        }
      }
      .formStyle(.grouped)
      .navigationTitle(LoadedData.title)
    }
  }
}

"""####,
    "Components/DetailHeader.swift": ####"""
import SwiftUI

struct DetailHeader: View {
  let record: any RecordPresenter

  var body: some View {
    if let image = record.image {
      PictureView(url: image)
        .clipShape(RoundedRectangle(cornerRadius: Theme.cornerRadius))
        .containerRelativeFrame(.horizontal) { [share = record.imageWidth] width, _ in
          min(width - 32, 440) * CGFloat(share)
        }
        .frame(maxWidth: .infinity, minHeight: 120)
        .accessibilityLabel("Picture of \(record.title)")
    }
    VStack(alignment: .leading, spacing: 4) {
      Text(record.title)
        .font(.title.bold())
        .accessibilityAddTraits(.isHeader)
      if let caption = record.caption {
        Text(caption)
          .font(.title3)
          .foregroundStyle(.secondary)
      }
    }
  }
}

"""####,
    "Components/DetailScreen.swift": ####"""
import SwiftUI

/// A record's picture and title, above its sections.
struct DetailScreen<Sections: View>: View {
  let record: any RecordPresenter
  @ViewBuilder let sections: () -> Sections

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 24) {
        DetailHeader(record: record.subject)
        sections()
      }
      .frame(maxWidth: 680, alignment: .leading)
      .padding()
      .frame(maxWidth: .infinity)
    }
    .background(Theme.background)
    .navigationTitle(record.subject.title)
    #if os(iOS)
      .navigationBarTitleDisplayMode(.inline)
    #endif
  }
}

"""####,
    "Components/FactRow.swift": ####"""
import SwiftUI

struct FactRow: View {
  let fact: FactLine

  var body: some View {
    LabeledContent(fact.label) {
      if let link = fact.link {
        Link(link.host() ?? fact.text, destination: link)
      } else {
        Text(fact.text)
          .multilineTextAlignment(.trailing)
          .textSelection(.enabled)
      }
    }
  }
}

"""####,
    "Components/FactSection.swift": ####"""
import SwiftUI

struct FactSection: View {
  let title: String
  let facts: [FactLine]

  var body: some View {
    if !facts.isEmpty {
      TitledSection(title: title) {
        CardRows(elements: facts, limit: 20) { fact in
          FactRow(fact: fact)
        } whole: {
          SearchScreen(title: title) { query in
            List(facts.matching(query), id: \.self) { FactRow(fact: $0) }
          }
        }
      }
    }
  }
}

"""####,
    "Components/FailureRow.swift": ####"""
import SwiftUI

/// A failure of one part of a screen, which leaves the rest in place.
struct FailureRow: View {
  let failure: LoadFailure
  let retry: () async -> Void

  var body: some View {
    HStack {
      Label(failure.message, systemImage: failure.symbol)
        .font(.callout)
      Spacer()
      Button("Try Again") { Task { await retry() } }
        .buttonStyle(.bordered)
    }
    .padding(14)
    .background(.regularMaterial, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
  }
}

"""####,
    "Components/FailureView.swift": ####"""
import SwiftUI

struct FailureView: View {
  let failure: LoadFailure
  let retry: () async -> Void

  var body: some View {
    ContentUnavailableView {
      Label(failure.title, systemImage: failure.symbol)
    } description: {
      Text(failure.message)
    } actions: {
      Button("Try Again") { Task { await retry() } }
        .buttonStyle(.borderedProminent)
    }
  }
}

"""####,
    "Components/ListScreen.swift": ####"""
import SwiftUI

/// A list that loads for itself, with its search.
struct ListScreen: View {
  @Bindable var store: ListStore

  var body: some View {
    ZStack {
      switch store.phase {
      case .awaitingQuery:
        ContentUnavailableView("Search \(store.title)", systemImage: "magnifyingglass")
      case .loading:
        ProgressView("Loading…")
      case .failed(let failure):
        FailureView(failure: failure) { await store.refresh() }
      case .empty:
        NoRecordsView(query: store.query)
      case .loaded:
        records
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .safeAreaInset(edge: .top) { SeriesChart(points: store.chartPoints).padding(.horizontal) }
    .safeAreaInset(edge: .bottom) { nextPage }
    .background(Theme.background)
    .navigationTitle(store.title)
    .searchable(text: $store.query)
    .refreshable { await store.refresh() }
    .task(id: store.query) { await store.load() }
    .overlay(alignment: .bottom) { ToastView(message: $store.toast) }
    #if os(macOS)
      .toolbar {
        Button("Refresh", systemImage: "arrow.clockwise") { Task { await store.refresh() } }
      }
    #endif
  }

  @ViewBuilder private var records: some View {
    if store.isGrid {
      RecordGrid(records: store.records, query: "") {
        AnyDetails(record: $0.base)
      } didShow: {
        await store.didShow($0)
      }
    } else {
      RecordList(records: store.records, query: "") {
        AnyDetails(record: $0.base)
      } didShow: {
        await store.didShow($0)
      }
    }
  }

  @ViewBuilder private var nextPage: some View {
    if let failure = store.loadMoreFailure {
      FailureRow(failure: failure) { await store.loadMore() }
        .padding()
    } else if store.isLoadingMore {
      ProgressView()
        .padding()
    } else if store.hasMore, !store.query.isEmpty {
      // With few matches or none, no row comes near the end of the list.
      Button("Load More") { Task { await store.loadMore() } }
        .buttonStyle(.bordered)
        .padding()
    }
  }
}

"""####,
    "Components/NoRecordsView.swift": ####"""
import SwiftUI

struct NoRecordsView: View {
  let query: String

  var body: some View {
    if query.isEmpty {
      ContentUnavailableView("Nothing Here", systemImage: "tray")
    } else {
      ContentUnavailableView.search(text: query)
    }
  }
}

#Preview {
  NoRecordsView(query: "")
}

"""####,
    "Components/PassageSections.swift": ####"""
import SwiftUI

struct PassageSections: View {
  let passages: [FactLine]

  var body: some View {
    ForEach(passages, id: \.self) { passage in
      TitledSection(title: passage.label) {
        Text(passage.text)
          .lineSpacing(4)
          .textSelection(.enabled)
      }
    }
  }
}

"""####,
    "Components/PictureView.swift": ####"""
import SwiftUI

/// A picture, a spinner while it loads, or a mark if it cannot be loaded.
struct PictureView: View {
  let url: URL?
  var contentMode = ContentMode.fit

  var body: some View {
    AsyncImage(url: url) { phase in
      if let image = phase.image {
        image
          .resizable()
          .aspectRatio(contentMode: contentMode)
      } else if phase.error != nil || url == nil {
        Image(systemName: url == nil ? "photo" : "exclamationmark.triangle")
          .font(.title2)
          .foregroundStyle(.secondary)
          .accessibilityLabel("No picture")
      } else {
        ProgressView()
      }
    }
  }
}

#Preview {
  PictureView(url: nil)
}

"""####,
    "Components/PlaceMap.swift": ####"""
import MapKit
import SwiftUI

struct PlaceMap: View {
  let place: MapPlace
  let name: String

  var body: some View {
    let center = CLLocationCoordinate2D(latitude: place.latitude, longitude: place.longitude)
    let region = MKCoordinateRegion(
      center: center, latitudinalMeters: 5000, longitudinalMeters: 5000)
    TitledSection(title: "Place") {
      Map(initialPosition: .region(region)) {
        Marker(name, coordinate: center)
      }
      .id(place)
      .frame(height: 220)
      .clipShape(RoundedRectangle(cornerRadius: Theme.cornerRadius))
      Text(place.text)
        .foregroundStyle(.secondary)
        .textSelection(.enabled)
    }
  }
}

"""####,
    "Components/RecordGrid.swift": ####"""
import SwiftUI

struct RecordGrid<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details
  /// Called as each record comes into view, and again when the list has changed.
  var didShow: @MainActor (Record) async -> Void = { _ in }

  var body: some View {
    let found = records.matching(query)
    ScrollView {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 150), spacing: 16)], spacing: 16) {
        ForEach(found) { record in
          NavigationLink {
            RecordScreen(record: record) { details(record) }
          } label: {
            RecordTile(record: record)
          }
          .buttonStyle(.plain)
          .task(id: found.count) { await didShow(record) }
        }
      }
      .padding()
    }
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}

"""####,
    "Components/RecordGroupList.swift": ####"""
import SwiftUI

struct RecordGroupList<Record: RecordPresenter, Details: View>: View {
  let groups: [RecordGroup<Record>]
  let query: String
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    List {
      ForEach(groups) { group in
        Section(group.title) {
          ForEach(group.records) { record in
            RecordLink(record: record, details: details)
              .listRowBackground(Theme.card)
          }
        }
      }
    }
    .scrollContentBackground(.hidden)
    .overlay {
      if groups.isEmpty { NoRecordsView(query: query) }
    }
  }
}

"""####,
    "Components/RecordLink.swift": ####"""
import SwiftUI

/// A row that leads to its record's screen, if the record has more to show.
struct RecordLink<Record: RecordPresenter, Details: View>: View {
  let record: Record
  /// A `List` draws its own.
  var showsChevron = false
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    if record.hasDetails {
      NavigationLink {
        RecordScreen(record: record) { details(record) }
      } label: {
        HStack {
          RecordRow(record: record)
          Spacer(minLength: 0)
          if showsChevron {
            Image(systemName: "chevron.forward")
              .foregroundStyle(.tertiary)
              .accessibilityHidden(true)
          }
        }
        .contentShape(Rectangle())
      }
    } else {
      LabeledContent(record.title, value: record.subtitle ?? "")
    }
  }
}

"""####,
    "Components/RecordList.swift": ####"""
import SwiftUI

struct RecordList<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details
  /// Called as each record comes into view, and again when the list has changed.
  var didShow: @MainActor (Record) async -> Void = { _ in }

  var body: some View {
    let found = records.matching(query)
    List(found) { record in
      RecordLink(record: record, details: details)
        .listRowBackground(Theme.card)
        .task(id: found.count) { await didShow(record) }
    }
    .scrollContentBackground(.hidden)
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}

"""####,
    "Components/RecordPreview.swift": ####"""
import SwiftUI

/// For previews: loads the data, and shows the screen of one record.
struct RecordPreview<Record: RecordPresenter, Details: View>: View {
  let pick: (LoadedData) -> Record?
  @ViewBuilder let details: (Record) -> Details
  @State private var store = ScreenStore()

  var body: some View {
    NavigationStack {
      if let record = store.data.flatMap(pick) {
        DetailScreen(record: record) { details(record) }
      } else {
        ProgressView()
      }
    }
    .preferredColorScheme(Theme.colorScheme)
    .task { await store.load() }
  }
}

"""####,
    "Components/RecordRow.swift": ####"""
import SwiftUI

struct RecordRow: View {
  let record: any RecordPresenter

  var body: some View {
    HStack(spacing: 12) {
      if let image = record.image {
        PictureView(url: image, contentMode: .fill)
          .frame(width: 56, height: 56)
          .clipShape(RoundedRectangle(cornerRadius: 10))
          .accessibilityHidden(true)
      }
      VStack(alignment: .leading, spacing: 2) {
        Text(record.title)
          .font(.headline)
          .lineLimit(2)
        if let subtitle = record.subtitle {
          Text(subtitle)
            .font(.subheadline)
            .foregroundStyle(.secondary)
            .lineLimit(1)
        }
      }
    }
    .multilineTextAlignment(.leading)
    .accessibilityElement(children: .combine)
  }
}

"""####,
    "Components/RecordSection.swift": ####"""
import SwiftUI

struct RecordSection<Record: RecordPresenter, Details: View>: View {
  let title: String
  let records: [Record]
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    if let first = records.first {
      TitledSection(title: title) {
        CardRows(elements: records, limit: first.hasDetails ? 8 : 24) { record in
          RecordLink(record: record, showsChevron: true, details: details)
            .buttonStyle(.plain)
        } whole: {
          SearchScreen(title: title) { RecordList(records: records, query: $0, details: details) }
        }
      }
    }
  }
}

"""####,
    "Components/RecordTile.swift": ####"""
import SwiftUI

struct RecordTile: View {
  let record: any RecordPresenter

  var body: some View {
    VStack(spacing: 0) {
      PictureView(url: record.image)
        .frame(width: 110, height: 110)
        .padding()
        .accessibilityHidden(true)
      VStack(spacing: 2) {
        Text(record.title)
          .font(.headline)
        Text(record.subtitle ?? " ")
          .font(.caption)
          .foregroundStyle(.secondary)
      }
      .lineLimit(1)
      .padding(12)
      .frame(maxWidth: .infinity)
      .background(Theme.card)
    }
    .clipShape(shape)
    .overlay { shape.stroke(Theme.card) }
    .contentShape(shape)
    .accessibilityElement(children: .combine)
  }

  private var shape: RoundedRectangle { RoundedRectangle(cornerRadius: Theme.cornerRadius) }
}

"""####,
    "Components/RemoteScreen.swift": ####"""
import SwiftUI

/// A record's screen, which shows what its row has until the whole record has come.
struct RemoteScreen<Sections: View>: View {
  /// Further lists load only when they are opened, so that one screen makes few calls.
  private let listsInPlace = 3
  private let sections: () -> Sections
  @State private var store: RecordStore

  init(record: any RecordPresenter, @ViewBuilder sections: @escaping () -> Sections) {
    self.sections = sections
    _store = State(initialValue: RecordStore(record))
  }

  var body: some View {
    DetailScreen(record: store.record) {
      if let failure = store.failure {
        FailureRow(failure: failure) { await store.refresh() }
      }
      if let record = store.fullRecord {
        AnyDetails(record: record)
      } else {
        sections()
        if store.isLoading { ProgressView().frame(maxWidth: .infinity) }
      }
      ForEach(store.lists.prefix(listsInPlace)) { RemoteSection(store: $0) }
      ForEach(store.lists.dropFirst(listsInPlace)) { list in
        NavigationLink(list.title) { ListScreen(store: list) }
      }
    }
    .refreshable { await store.refresh() }
    .task { await store.load() }
  }
}

"""####,
    "Components/RemoteSection.swift": ####"""
import SwiftUI

/// The first rows of a list that hangs under a record.
struct RemoteSection: View {
  let store: ListStore
  private let limit = 5

  var body: some View {
    TitledSection(title: store.title) {
      switch store.phase {
      case .awaitingQuery, .loading:
        ProgressView()
      case .failed(let failure):
        FailureRow(failure: failure) { await store.refresh() }
      case .empty:
        Text("None")
          .foregroundStyle(.secondary)
      case .loaded:
        SeriesChart(points: store.chartPoints)
        CardRows(elements: Array(store.records.prefix(limit)), limit: limit) { record in
          RecordLink(record: record, showsChevron: true) { AnyDetails(record: $0.base) }
            .buttonStyle(.plain)
        } whole: {
          EmptyView()
        }
      }
      // A search on the list's own screen must not take away the link that has opened it.
      if store.hasMore || store.records.count > limit || !store.query.isEmpty {
        NavigationLink("Show All") { ListScreen(store: store) }
      }
    }
    .task {
      // The list's own screen may have left a search behind.
      store.query = ""
      await store.load()
    }
  }
}

"""####,
    "Components/SearchScreen.swift": ####"""
import SwiftUI

/// A screen with a search of its own, for a list that is too long for a section.
struct SearchScreen<Results: View>: View {
  let title: String
  @ViewBuilder let results: (String) -> Results
  @State private var query = ""

  var body: some View {
    results(query)
      .background(Theme.background)
      .navigationTitle(title)
      .searchable(text: $query)
  }
}

"""####,
    "Components/SeriesChart.swift": ####"""
import Charts
import SwiftUI

/// Figures over time, one at a time, since each has a scale of its own. It takes no room without
/// points.
struct SeriesChart: View {
  let points: [ChartPoint]
  @State private var chosen: String?

  var body: some View {
    let names = points.seriesNames
    if points.count > names.count, let name = names.first(where: { $0 == chosen }) ?? names.first {
      VStack(alignment: .leading, spacing: 8) {
        if names.count > 1 {
          Picker("Figure", selection: Binding(get: { name }, set: { chosen = $0 })) {
            ForEach(names, id: \.self) { Text($0).tag($0) }
          }
          .pickerStyle(.menu)
        } else {
          Text(name)
            .font(.headline)
        }
        Chart(points.line(of: name), id: \.self) { point in
          LineMark(x: .value("Time", point.time), y: .value(name, point.value))
        }
        .chartYScale(domain: .automatic(includesZero: false))
        .frame(height: 180)
      }
      .padding(14)
      .background(.regularMaterial, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
    }
  }
}

"""####,
    "Components/SessionScreen.swift": ####"""
import SwiftUI

/// The tabs, or first the question for a credential.
struct SessionScreen: View {
  let session: AppSession

  var body: some View {
    if let tabs = session.tabs {
      TabView {
        ForEach(tabs) { tab in
          NavigationStack {
            ListScreen(store: tab)
              .toolbar { actions }
          }
          .tabItem { Label(tab.title, systemImage: tab.symbol) }
        }
      }
    } else {
      CredentialScreen(session: session)
    }
  }

  @ViewBuilder private var actions: some View {
    if session.usesSamples {
      Button("Use Server") { session.disconnect() }
    } else if DataOrigin.credentialPrompt != nil {
      Button("Change Credential", systemImage: "key") { session.disconnect() }
    } else if DataOrigin.hasSamples {
      Button("Use Samples") { session.useSamples() }
    }
  }
}

"""####,
    "Components/SoundControls.swift": ####"""
import AVFoundation
import SwiftUI

/// Plays a sound on arrival, and stops it on leaving.
struct SoundControls: View {
  let url: URL
  @State private var player: AVPlayer?

  var body: some View {
    HStack {
      Button("Play", systemImage: "play.fill") { play() }
      Button("Stop", systemImage: "stop.fill") { player?.pause() }
    }
    .buttonStyle(.bordered)
    .onAppear { play() }
    .onDisappear { player?.pause() }
  }

  private func play() {
    #if os(iOS)
      try? AVAudioSession.sharedInstance().setCategory(.playback)
    #endif
    player?.pause()
    player = AVPlayer(url: url)
    player?.play()
  }
}

"""####,
    "Components/TitledSection.swift": ####"""
import SwiftUI

struct TitledSection<Content: View>: View {
  let title: String
  @ViewBuilder let content: () -> Content

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      Text(title)
        .font(.headline)
        .accessibilityAddTraits(.isHeader)
      content()
    }
  }
}

"""####,
    "Components/ToastView.swift": ####"""
import Accessibility
import SwiftUI

/// Shows a message for a few seconds, and has VoiceOver read it.
struct ToastView: View {
  @Binding var message: String?

  var body: some View {
    ZStack {
      if let message {
        Text(message)
          .font(.callout)
          .padding()
          .background(.regularMaterial, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
          .padding()
          .transition(.opacity)
      }
    }
    .animation(.default, value: message)
    .task(id: message) {
      guard let text = message else { return }
      AccessibilityNotification.Announcement(text).post()
      try? await Task.sleep(for: .seconds(4))
      if !Task.isCancelled { message = nil }
    }
  }
}

#Preview {
  ToastView(message: .constant("The server could not be reached."))
}

"""####,
    "Loading/DataPlaces.swift": ####"""
import DecantLoading
import Foundation

/// Lets the environment say where the data is. `DATA_FOLDER` names a folder of JSON files,
/// pictures and sounds, and each document has a variable for its own URL or path.
struct DataPlaces {
  let environment: [String: String]
  let bundled: URL?

  var folder: URL? { environment["DATA_FOLDER"].map { URL(fileURLWithPath: $0) } ?? bundled }

  /// `BASE_URL` moves an API. Text that is no address fails there, and never reaches the usual host.
  var baseURL: URL? { environment["BASE_URL"].map { URL(string: $0) ?? URL(fileURLWithPath: $0) } }

  func request(_ variable: String, file: String, address: String? = nil) -> any RequestConvertible {
    if let place = environment[variable] {
      return FileManager.default.fileExists(atPath: place) ? URL(fileURLWithPath: place) : place
    }
    if let address, environment["DATA_FOLDER"] == nil { return address }
    return folder?.appendingPathComponent(file) ?? URL(fileURLWithPath: file)
  }
}

"""####,
    "Loading/DocumentMemory.swift": ####"""
import DecantLoading
import Foundation

/// Remembers what each request gave, so that a search loads only the documents that it changes.
struct DocumentMemory: Sendable {
  private var values: [URLRequest: any Sendable] = [:]

  mutating func load<Value: Decodable & Sendable>(
    _ source: any RequestConvertible, with loader: Loader
  ) async throws -> Value {
    let request = try? source.makeRequest()
    if let known = request.flatMap({ values[$0] }), let value = known as? Value { return value }
    let value: Value = try await loader.load(from: source)
    if let request { values[request] = value }
    return value
  }
}

"""####,
    "Loading/LoadFailure.swift": ####"""
import DecantLoading
import Foundation

/// Why there is no data, in words for people.
public struct LoadFailure: Equatable, Sendable {
  public let title: String
  public let message: String
  /// The name of an SF Symbol.
  public let symbol: String

  init(_ error: any Error) {
    message = error.localizedDescription
    switch (error as? LoadError)?.reason {
    case .invalidURL:
      (title, symbol) = ("Bad Address", "link")
    case .noConnection, .timedOut, .insecureConnection:
      (title, symbol) = ("No Connection", "wifi.slash")
    case .status where [401, 403].contains((error as? LoadError)?.statusCode):
      (title, symbol) = ("Access Denied", "lock")
    case .status, .errorReply:
      (title, symbol) = ("Server Error", "server.rack")
    case .invalidJSON, .emptyBody:
      (title, symbol) = ("Unreadable Data", "curlybraces")
    default:
      (title, symbol) = ("Loading Failed", "exclamationmark.triangle")
    }
  }
}

"""####,
    "Loading/ScreenStore.swift": ####"""
import DecantLoading
import Observation

/// The state of the screens: the data or why there is none, the search, and the toast.
@MainActor @Observable
public final class ScreenStore {
  public var query = ""
  /// A passing message about a failure that has left the data in place.
  public var toast: String?

  private let origin: DataOrigin
  private let whole: Resource<LoadedData>
  /// What the server was last asked for. Each query has its own, so a late answer changes nothing.
  private var found: (query: String, resource: Resource<LoadedData>)?

  public init(origin: DataOrigin = DataOrigin()) {
    self.origin = origin
    whole = Resource { try await LoadedData(from: origin, reusing: nil) }
  }

  /// Nil while it loads or the server searches, and if that has failed. A failed refresh keeps it.
  public var data: LoadedData? { shown?.value }
  public var failure: LoadFailure? { shown?.error.map(LoadFailure.init) }

  /// Loads the data, unless that has been done or tried.
  public func load() async { await whole.load() }

  /// Asks again for what is shown: the results of the search, or else all the data.
  public func refresh() async {
    guard let resource = shown else { return }
    await resource.refresh()
    toast = data == nil ? nil : failure?.message
  }

  /// Asks the server about the query, if it can be asked. Cancel this when the query changes.
  public func search() async {
    let query = query
    guard shown == nil, let source = origin.searching(for: query) else { return }
    try? await Task.sleep(for: .milliseconds(300))
    guard !Task.isCancelled, query == self.query else { return }
    let resource = Resource { [earlier = whole.value] in
      try await LoadedData(from: source, reusing: earlier)
    }
    found = (query, resource)
    await resource.load()
  }

  private var shown: Resource<LoadedData>? {
    guard !query.isEmpty, origin.searching(for: query) != nil else { return whole }
    return found?.query == query ? found?.resource : nil
  }
}

"""####,
    "Loading/ServerSearch.swift": ####"""
/// Search looks through what is loaded. To ask the server as well, give `DataOrigin` a
/// `searching(for:)` of its own, in a file of your own.
protocol ServerSearch {
  /// Where the results for a query are, or nil if the server cannot search.
  func searching(for query: String) -> Self?
}

extension ServerSearch {
  func searching(for query: String) -> Self? { nil }
}

"""####,
    "Presenting/ChartPoint.swift": ####"""
import DecantJSON
import Foundation

/// One figure at one time.
public struct ChartPoint: Hashable, Sendable {
  /// The label of the figure.
  public let series: String
  public let time: Date
  public let value: Double

  /// The point of one record, if it has both values.
  static func points(_ series: String, _ value: some Figure, at time: some Moment) -> [Self] {
    guard let time = time.moment, let value = value.figure else { return [] }
    return [Self(series: series, time: time, value: value)]
  }

  static func points(_ series: String, _ values: [some Figure]?, at times: [some Moment]?) -> [Self]
  {
    zip(values ?? [], times ?? []).flatMap { points(series, $0, at: $1) }
  }

  static func points(_ series: String, byTime values: [String: some Figure]?) -> [Self] {
    (values ?? [:]).flatMap { points(series, $1, at: $0) }
  }

  /// Each row has a time and then the value.
  static func points(_ series: String, byTime rows: [[some Figure]]?) -> [Self] {
    (rows ?? []).flatMap { points(series, $0.dropFirst().first, at: $0.first?.figure?.epochTime) }
  }
}

/// A record that is one point in the chart of its list.
public protocol ChartedRecord: RecordPresenter {
  var chartPoints: [ChartPoint] { get }
}

extension [ChartPoint] {
  /// The labels of the figures, in order.
  public var seriesNames: [String] {
    var seen = Set<String>()
    return map(\.series).filter { seen.insert($0).inserted }
  }

  /// One series in the order of time. Of a long one, each stretch keeps its lowest and highest
  /// point, which draws the same line at the width of a screen.
  public func line(of series: String) -> [ChartPoint] {
    let stretches = 300
    let all = filter { $0.series == series }.sorted { $0.time < $1.time }
    guard all.count > stretches * 2 else { return all }
    let extremes = (0..<stretches).flatMap { stretch in
      let range = stretch * all.count / stretches..<(stretch + 1) * all.count / stretches
      return [
        range.min { all[$0].value < all[$1].value }, range.max { all[$0].value < all[$1].value },
      ]
    }
    return Set(extremes.compactMap(\.self) + [0, all.count - 1]).sorted().map { all[$0] }
  }
}

/// A value that can be drawn as a time. One that names no zone is taken as the reader's own time.
protocol Moment {
  var moment: Date? { get }
}

extension Double {
  /// The time of so many seconds since 1970, or of milliseconds if seconds would pass the year 5000.
  var epochTime: Date { Date(timeIntervalSince1970: self < 1e11 ? self : self / 1000) }
}

extension Date: Moment {
  var moment: Date? { self }
}

extension CalendarDay: Moment {
  var moment: Date? { start(in: .current) }
}

extension Int: Moment {
  /// A year, or the digits of a month or a day.
  var moment: Date? { String(self).moment }
}

extension String: Moment {
  /// `201612` as `2016-12`, and likewise a day. Other text stays.
  var withDashes: String {
    guard [6, 8].contains(count), allSatisfy(\.isNumber) else { return self }
    return [prefix(4), dropFirst(4).prefix(2), dropFirst(6)].filter { !$0.isEmpty }.joined(
      separator: "-")
  }

  /// The start of a year, a month or a day, or a time as in ISO 8601.
  var moment: Date? {
    if count <= 10 { return CalendarDay(String((withDashes + "-01-01").prefix(10)))?.moment }
    let decoder = DecantDecoder()
    decoder.timeZone = .current
    return try? decoder.decode(Date.self, from: JSONValue.string(self).description)
  }
}

extension Optional: Moment where Wrapped: Moment {
  var moment: Date? { self?.moment }
}

"""####,
    "Presenting/Displayable.swift": ####"""
import DecantJSON
import Foundation

/// A value that can be shown as text, in the reader's locale.
protocol Displayable {
  /// Nil if there is nothing to show.
  var displayText: String? { get }
}

extension Displayable where Self: RawRepresentable<String> {
  var displayText: String? { rawValue.displayText }
}

extension String: Displayable {
  var displayText: String? {
    let text = plainText
    return text.isEmpty ? nil : text
  }
}

extension Int: Displayable {
  /// Whole numbers are often ids or years, which grouping would spoil.
  var displayText: String? { String(self) }
}

extension Double: Displayable {
  /// Whether rounding would leave too little of it.
  var isTiny: Bool { self != 0 && magnitude < 1e-6 }

  var displayText: String? {
    isTiny ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Decimal: Displayable {
  var displayText: String? {
    Double(description)?.isTiny == true
      ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Bool: Displayable {
  var displayText: String? { self ? "Yes" : "No" }
}

extension URL: Displayable {
  var displayText: String? { absoluteString }
}

extension Date: Displayable {
  var displayText: String? { formatted(date: .abbreviated, time: .shortened) }
}

extension CalendarDay: Displayable {
  var displayText: String? { formatted() }
}

extension JSONValue: Displayable {
  var displayText: String? {
    switch self {
    case .null: nil
    case .bool(let flag): flag.displayText
    case .number(let number): number.description
    case .string(let text): text.displayText
    case .array(let items): items.displayText
    case .object(let members): members.map { FactLine($0, $1) }.displayText
    }
  }
}

extension FactLine: Displayable {
  var displayText: String? { text.isEmpty ? nil : "\(label): \(text)" }
}

extension Optional: Displayable where Wrapped: Displayable {
  var displayText: String? { self?.displayText }
}

extension Array: Displayable where Element: Displayable {
  var displayText: String? {
    let texts = compactMap(\.displayText)
    return texts.isEmpty ? nil : texts.joined(separator: ", ")
  }
}

extension Dictionary: Displayable where Key == String, Value: Displayable {
  var displayText: String? { FactLine.table(self).displayText }
}

"""####,
    "Presenting/FactLine.swift": ####"""
import DecantJSON
import Foundation

/// A value as text, with its label.
public struct FactLine: Hashable, Sendable {
  public let label: String
  public let text: String

  /// Where the text leads, if it is an http(s) address.
  public var link: URL? { text.webAddress }

  init(_ label: String, _ value: some Displayable) {
    self.label = label
    text = value.displayText ?? ""
  }

  static func table(_ values: [String: some Displayable]?) -> [FactLine] {
    (values ?? [:]).inKeyOrder.map { FactLine($0, $1) }.withoutBlanks
  }

  static func table(_ values: [some Displayable]?) -> [FactLine] {
    (values ?? []).enumerated().map { FactLine(String($0 + 1), $1) }.withoutBlanks
  }

  static func members(of value: JSONValue) -> [FactLine] {
    (value.objectValue ?? [:]).map { FactLine($0, $1) }.withoutBlanks
  }
}

extension [FactLine] {
  var withoutBlanks: [FactLine] { filter { !$0.text.isEmpty } }
}

"""####,
    "Presenting/Figure.swift": ####"""
import Foundation

/// A value that can be drawn as a number.
protocol Figure {
  /// Nil unless it is a finite number.
  var figure: Double? { get }
}

extension Double: Figure {
  var figure: Double? { isFinite ? self : nil }
}

extension Int: Figure {
  var figure: Double? { Double(self) }
}

extension Int64: Figure {
  var figure: Double? { Double(self) }
}

extension Decimal: Figure {
  var figure: Double? { description.figure }
}

extension String: Figure {
  var figure: Double? { Double(self)?.figure }
}

extension Optional: Figure where Wrapped: Figure {
  var figure: Double? { self?.figure }
}

"""####,
    "Presenting/MapPlace.swift": ####"""
/// A point on the earth.
public struct MapPlace: Hashable, Sendable {
  public let latitude: Double
  public let longitude: Double

  /// Nil if a value is missing or out of range, and for 0, 0, which stands for an unknown place.
  init?(latitude: (some Figure)?, longitude: (some Figure)?) {
    guard let latitude = latitude?.figure, let longitude = longitude?.figure,
      abs(latitude) <= 90, abs(longitude) <= 180, latitude != 0 || longitude != 0
    else { return nil }
    (self.latitude, self.longitude) = (latitude, longitude)
  }

  /// As GeoJSON writes a point.
  init?(longitudeFirst values: [some Figure]?) {
    self.init(latitude: values?.dropFirst().first, longitude: values?.first)
  }

  /// Such as `48.8584° N, 2.2945° E`, to about a metre.
  public var text: String {
    func degrees(_ value: Double) -> Double { (abs(value) * 1e5).rounded() / 1e5 }
    return "\(degrees(latitude))° \(latitude < 0 ? "S" : "N"), "
      + "\(degrees(longitude))° \(longitude < 0 ? "W" : "E")"
  }
}

"""####,
    "Presenting/MediaFolder.swift": ####"""
import Foundation

/// Finds pictures and sounds by name, whatever their letter case, scale and extension.
struct MediaFolder: Sendable {
  enum Kind {
    case image, audio

    private static let imageTypes = [
      "avif", "bmp", "gif", "heic", "jpeg", "jpg", "png", "svg", "webp",
    ]
    private static let audioTypes = [
      "aac", "aif", "aiff", "flac", "m4a", "mp3", "oga", "ogg", "opus", "wav",
    ]

    /// Nil for a file that is neither a picture nor a sound.
    init?(path: String) {
      let type = MediaFolder.type(of: path)
      guard Self.imageTypes.contains(type) || Self.audioTypes.contains(type) else { return nil }
      self = Self.imageTypes.contains(type) ? .image : .audio
    }
  }

  /// What counts of a name: `Sky/Full Moon@2x.png` has the key `full-moon` and the scale 2.
  struct Name {
    let key: String
    let scale: Int

    init(_ path: String) {
      var name = (path.split(separator: "/").last ?? "").lowercased()[...]
      if Kind(path: path) != nil, let dot = name.lastIndex(of: ".") { name = name[..<dot] }
      let scale = (1...3).first { name.hasSuffix("@\($0)x") }
      if scale != nil { name = name.dropLast(3) }
      key = String(name.map { $0 == " " || $0 == "_" ? "-" : $0 })
      self.scale = scale ?? 1
    }
  }

  /// Only a browser shows or plays these.
  private static let webTypes = ["oga", "ogg", "opus", "svg"]

  /// The path of the sharpest file for each key.
  private(set) var paths: [Kind: [String: String]] = [:]
  private let folder: URL?

  init(_ folder: URL?) {
    let paths = folder.flatMap { FileManager.default.subpaths(atPath: $0.path) } ?? []
    self.init(paths.filter { !Self.webTypes.contains(Self.type(of: $0)) }, in: folder)
  }

  init(_ files: [String], in folder: URL?) {
    self.folder = folder
    for path in files.sorted() {
      guard let kind = Kind(path: path) else { continue }
      let name = Name(path)
      if let rival = paths[kind]?[name.key], Name(rival).scale >= name.scale { continue }
      paths[kind, default: [:]][name.key] = path
    }
  }

  /// An http(s) address as it is, or else the picture of that name.
  func image(_ text: String?) -> URL? { text.flatMap { find(.image, $0) } }

  /// An http(s) address as it is, or else the sound of that name.
  func audio(_ text: String?) -> URL? { text.flatMap { find(.audio, $0) } }

  private func find(_ kind: Kind, _ text: String) -> URL? {
    if let address = text.webAddress { return address }
    guard let files = paths[kind] else { return nil }
    // The data may name a file of another type, such as moon.tiff for moon.png.
    let type = Self.type(of: text)
    let hasType = !type.isEmpty && type.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    let stem = hasType ? String(text.dropLast(type.count + 1)) : text
    let path = files[Name(text).key] ?? files[Name(stem).key]
    return path.flatMap { folder?.appendingPathComponent($0, isDirectory: false) }
  }

  private static func type(of path: String) -> String {
    path.lastIndex(of: ".").map { path[$0...].dropFirst().lowercased() } ?? ""
  }
}

"""####,
    "Presenting/ModelPresenter.swift": ####"""
import Foundation

/// A presenter of one model, which can look up others in the loaded data.
protocol ModelPresenter: RecordPresenter {
  associatedtype Model

  init(id: RecordPlace, model: Model, data: LoadedData)
}

extension ModelPresenter {
  static func one(_ model: Model?, in data: LoadedData) -> Self? {
    model.map { Self(id: RecordPlace(), model: $0, data: data) }
  }

  static func list(of model: Model?, in data: LoadedData) -> [Self] {
    list(model.map { [$0] }, in: data)
  }

  static func list(_ models: [Model]?, in data: LoadedData) -> [Self] {
    (models ?? []).enumerated().map { Self(id: RecordPlace(offset: $0), model: $1, data: data) }
  }

  static func list(_ models: [String: Model]?, in data: LoadedData) -> [Self] {
    (models ?? [:]).inKeyOrder.map { Self(id: RecordPlace(key: $0), model: $1, data: data) }
  }

  /// The record that a key refers to. Unlike one that its model has looked up, it knows the key.
  static func one(
    _ key: (some LosslessStringConvertible)?, among models: [String: Model], in data: LoadedData
  ) -> Self? {
    list(key.map { [$0] }, among: models, in: data).first
  }

  static func list(
    _ keys: [some LosslessStringConvertible]?, among models: [String: Model], in data: LoadedData
  ) -> [Self] {
    (keys ?? []).map(\.description).enumerated().compactMap { offset, key in
      models[key].map { Self(id: RecordPlace(offset: offset, key: key), model: $0, data: data) }
    }
  }
}

extension String {
  /// Numbers in keys count by value, so 9 comes before 10.
  func precedes(key: String) -> Bool { compare(key, options: .numeric) == .orderedAscending }
}

extension Dictionary where Key == String {
  var inKeyOrder: [Element] { sorted { $0.key.precedes(key: $1.key) } }

  var orderedValues: [Value] { inKeyOrder.map(\.value) }
}

extension Array {
  /// The entries of all the dictionaries. Of a repeated key, the first counts.
  func merged<Value>() -> [String: Value] where Element == [String: Value] {
    reduce(into: [:]) { $0.merge($1) { first, _ in first } }
  }
}

"""####,
    "Presenting/PathPattern.swift": ####"""
import Foundation

/// Finds the parameters of an endpoint's path in an address that a record gives.
///
/// The address itself is never loaded. So a call goes where the client's other calls go, and no
/// reply can send the credential to another host.
struct PathPattern {
  private let patterns: [[Substring]]

  /// Each is what the address may end in, such as `/repos/{}/{}`.
  init(_ patterns: String...) { self.init(patterns) }

  init(_ patterns: [String]) { self.patterns = patterns.map { $0.split(separator: "/") } }

  func values(in address: URL?) -> [String]? { values(in: address?.absoluteString) }

  /// Without their escapes. Nil if the address is that of something else.
  func values(in address: String?) -> [String]? {
    guard let address = address.flatMap({ URLComponents(string: $0) }) else { return nil }
    let segments = address.percentEncodedPath.split(separator: "/")
    return patterns.lazy.compactMap { Self.values(of: $0, in: segments.suffix($0.count)) }.first
  }

  private static func values(of pattern: [Substring], in segments: [Substring]) -> [String]? {
    guard pattern.count == segments.count else { return nil }
    var values: [String] = []
    for (part, segment) in zip(pattern, segments) where part != segment {
      let ends = part.components(separatedBy: "{}")
      guard ends.count == 2, segment.count > ends[0].count + ends[1].count,
        segment.hasPrefix(ends[0]), segment.hasSuffix(ends[1]),
        let value = segment.dropFirst(ends[0].count).dropLast(ends[1].count).removingPercentEncoding
      else { return nil }
      values.append(value)
    }
    return values
  }
}

"""####,
    "Presenting/RecordGroup.swift": ####"""
/// A heading and its rows.
public struct RecordGroup<Record: RecordPresenter>: Identifiable, Sendable {
  public let id: RecordPlace
  public let title: String
  public let records: [Record]

  /// The rows that have the words of a query which the heading lacks. Nil if there are none.
  func matching(_ query: String) -> RecordGroup? {
    let found = records.matching(query.searchWords.filter { !title.hasAll([$0]) })
    return found.isEmpty ? nil : RecordGroup(id: id, title: title, records: found)
  }
}

"""####,
    "Presenting/RecordPresenter.swift": ####"""
import Foundation

/// What the views know of a record. They never see the models.
public protocol RecordPresenter: Identifiable<RecordPlace>, Sendable {
  var title: String { get }
  var subtitle: String? { get }
  /// The subtitle on the record's own screen.
  var caption: String? { get }
  var image: URL? { get }
  /// The share of a phone's width that the picture takes on the record's own screen.
  var imageWidth: Double { get }
  var audio: URL? { get }
  var passages: [FactLine] { get }
  var facts: [FactLine] { get }
  /// Whether there is more to see than a row shows.
  var hasDetails: Bool { get }
  /// The record that this one only wraps or refers to.
  var standIn: (any RecordPresenter)? { get }
  /// For search: the texts of each table, list and record that it holds, but not of those that it
  /// refers to, which could lead back to it.
  var innerWording: [[String]] { get }
}

extension RecordPresenter {
  public var subtitle: String? { standIn?.subtitle }
  public var caption: String? { subtitle }
  public var image: URL? { standIn?.image }
  public var imageWidth: Double { 1 }
  public var audio: URL? { standIn?.audio }
  public var passages: [FactLine] { [] }
  public var facts: [FactLine] { [] }
  public var hasDetails: Bool { standIn?.hasDetails ?? true }
  public var standIn: (any RecordPresenter)? { nil }
  public var innerWording: [[String]] { [] }

  /// The record whose screen a row leads to.
  public var subject: any RecordPresenter { standIn?.subject ?? self }
}

/// Where a record is in its list.
public struct RecordPlace: Hashable, Sendable, Displayable {
  var offset = 0
  var key: String?

  var displayText: String? { key ?? String(offset + 1) }
}

"""####,
    "Presenting/RecordSearch.swift": ####"""
import Foundation

extension Array where Element: RecordPresenter {
  /// The records that have every word of a query, those with all of them in the title first.
  public func matching(_ query: String) -> [Element] { matching(query.searchWords) }

  func matching(_ words: [String]) -> [Element] {
    guard !words.isEmpty else { return self }
    let byTitle = filter { $0.title.hasAll(words) }
    let found = Set(byTitle.map(\.id))
    return byTitle + filter { !found.contains($0.id) && $0.searchText.hasAll(words) }
  }

  var wording: [String] { flatMap(\.wording) }
}

extension [FactLine] {
  /// The lines that have every word of a query in their label or their text.
  public func matching(_ query: String) -> [FactLine] {
    let words = query.searchWords
    return filter { "\($0.label) \($0.text)".hasAll(words) }
  }

  var wording: [String] { filter { $0.link == nil }.map(\.text) }
}

extension Optional where Wrapped: RecordPresenter {
  var wording: [String] { self?.wording ?? [] }
}

extension RecordPresenter {
  /// What search looks through: all that a row shows, and all that it leads to.
  var searchedTexts: [String] { wording + (standIn == nil ? [] : subject.wording) }

  var wording: [String] {
    let lines = passages + facts
    return [title, subtitle ?? ""] + lines.wording + innerWording.flatMap(\.self)
  }

  fileprivate var searchText: String { searchedTexts.joined(separator: "\n") }
}

extension String {
  var searchWords: [String] { folded.split(whereSeparator: \.isWhitespace).map(String.init) }

  func hasAll(_ words: [String]) -> Bool {
    let text = folded
    return words.allSatisfy { text.range(of: $0, options: .literal) != nil }
  }

  /// The text without letter case, accents or widths.
  private var folded: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else { return lowercased() }
    var letters = decomposedStringWithCompatibilityMapping.lowercased()
    letters.unicodeScalars.removeAll { (0x300...0x36F).contains($0.value) }
    return letters.replacingOccurrences(of: "ς", with: "σ", options: .literal)
      .replacingOccurrences(of: "ß", with: "ss", options: .literal)
  }
}

"""####,
    "Presenting/String+PlainText.swift": ####"""
import Foundation

extension String {
  // Only the tags of HTML go, so that "List<String>" and "a < b" stay as they are.
  private static let blockTags =
    "blockquote|br|dd|div|dl|dt|h[1-6]|hr|li|ol|p|pre|section|table|tr|ul"
  private static let inlineTags = """
    a|abbr|audio|b|big|button|center|cite|code|del|em|figcaption|figure|font|i|iframe|img|input|\
    ins|mark|s|script|small|source|span|strike|strong|style|sub|sup|svg|tbody|td|th|thead|u|video
    """
  private static let entities: [Substring: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "bull": "•",
    "middot": "·", "hellip": "…", "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’",
    "ldquo": "“", "rdquo": "”", "laquo": "«", "raquo": "»", "copy": "©", "reg": "®",
    "trade": "™", "deg": "°", "times": "×", "rarr": "→",
  ]

  /// The text without HTML's tags and entities, and without padding.
  var plainText: String {
    guard utf8.contains(where: "<&\r".utf8.contains) else {
      return trimmingCharacters(in: .whitespacesAndNewlines)
    }
    return replacing(pattern: #"\r\n?"#, with: "\n")
      .replacing(pattern: #"<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->"#, with: "")
      .replacing(pattern: #"</?(\#(Self.blockTags))([\s/][^<>]*)?>\n?"#, with: "\n")
      .replacing(pattern: #"</?(\#(Self.inlineTags))([\s/][^<>]*)?>"#, with: "")
      .decodingEntities()
      .replacing(pattern: #"\n\s*\n"#, with: "\n\n")
      .trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// The text as an address that may be followed or loaded, which only http(s) is.
  var webAddress: URL? {
    let start = prefix(8).lowercased()
    guard start.hasPrefix("http://") || start == "https://" else { return nil }
    return contains(where: \.isWhitespace) ? nil : URL(string: self)
  }

  private func replacing(pattern: String, with text: String) -> String {
    replacingOccurrences(of: pattern, with: text, options: [.regularExpression, .caseInsensitive])
  }

  private func decodingEntities() -> String {
    let pieces = split(separator: "&", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
      if let end = piece.prefix(10).firstIndex(of: ";"), let meaning = Self.entity(piece[..<end]) {
        text += meaning + piece[end...].dropFirst()
      } else {
        text += "&" + piece
      }
    }
  }

  private static func entity(_ name: Substring) -> String? {
    guard name.hasPrefix("#") else { return entities[name] }
    let isHex = name.lowercased().hasPrefix("#x")
    let code = UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10)
    return code.flatMap { $0 > 0 ? Unicode.Scalar($0) : nil }.map { String($0) }
  }
}

"""####,
    "Presenting/TextTemplate.swift": ####"""
/// Text with values in it, which is nil if any of them is nil or blank.
struct TextTemplate: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var text: String? = ""

  init(_ template: TextTemplate) { self = template }
  init(stringLiteral: String) { text = stringLiteral }
  init(stringInterpolation: TextTemplate) { self = stringInterpolation }
  init(literalCapacity: Int, interpolationCount: Int) {}

  mutating func appendLiteral(_ literal: String) { text?.append(literal) }

  mutating func appendInterpolation(_ value: some Displayable) {
    if let value = value.displayText { text?.append(value) } else { text = nil }
  }

  mutating func appendInterpolation(capitalizing value: some Displayable) {
    appendInterpolation(value.displayText.map { $0.prefix(1).uppercased() + $0.dropFirst() })
  }
}

"""####,
    "Remote/AnyRecord.swift": ####"""
/// A record of any type, for a screen that learns the type only from what it loads.
public struct AnyRecord: RecordPresenter {
  public let id: RecordPlace
  public let base: any RecordPresenter

  init(_ base: some RecordPresenter) { (id, self.base) = (base.id, base) }

  public var title: String { base.title }
  public var standIn: (any RecordPresenter)? { base }
}

"""####,
    "Remote/AppSession.swift": ####"""
import Foundation
import Observation

/// Whom the app is talking to: the server, with a credential if it wants one, or the samples.
///
/// A credential is kept in memory only, so the app asks again at each launch.
@MainActor @Observable
public final class AppSession {
  /// Nil while the app asks for a credential.
  public private(set) var tabs: [ListStore]?

  private var origin: DataOrigin

  public init(origin: DataOrigin = DataOrigin()) {
    self.origin = origin
    if DataOrigin.credentialPrompt == nil || origin.credential != nil || origin.usesSamples {
      tabs = LoadedData(from: origin).tabs
    }
  }

  public var usesSamples: Bool { origin.usesSamples }

  /// A blank credential is none, which some servers allow.
  public func connect(credential: String = "") {
    let text = credential.trimmingCharacters(in: .whitespacesAndNewlines)
    (origin.credential, origin.usesSamples) = (text.isEmpty ? nil : text, false)
    tabs = LoadedData(from: origin).tabs
  }

  public func useSamples() {
    origin.usesSamples = true
    tabs = LoadedData(from: origin).tabs
  }

  /// Forgets the credential and all that was loaded with it, and asks again.
  public func disconnect() {
    origin.loader.removeCachedResponses()
    connect()
    if DataOrigin.credentialPrompt != nil { tabs = nil }
  }
}

"""####,
    "Remote/CallArgument.swift": ####"""
import DecantJSON
import Foundation

/// Gives a value the type of the parameter that takes it, as when an id is text in a reply and a
/// number in a path.
enum CallArgument {
  /// Nil if there is no value, or if it is not one of that type.
  static func make<Value: Decodable>(_ type: Value.Type, of value: (some Encodable)?) -> Value? {
    // Servers write a UUID in lower case, and may compare it as text.
    if let id = value as? UUID, type == String.self { return id.uuidString.lowercased() as? Value }
    let (encoder, decoder) = (DecantEncoder(), DecantDecoder())
    (encoder.dateEncodingStrategy, decoder.dateDecodingStrategy) = (.iso8601, .anyFormat)
    guard let value, let data = try? encoder.encode(value) else { return nil }
    return try? decoder.decode(type, from: data)
  }
}

"""####,
    "Remote/ListStore.swift": ####"""
import DecantLoading
import Foundation
import Observation

/// The state of one list: its pages, its search, and their failures.
@MainActor @Observable
public final class ListStore: Identifiable {
  public enum Phase: Equatable, Sendable {
    /// There is nothing to load until something is searched for.
    case awaitingQuery
    case loading
    case failed(LoadFailure)
    case empty
    case loaded
  }

  /// The next page is asked for when one of this many last rows appears.
  private static let lookAhead = 5

  public let title: String
  /// For a tab, the name of its SF Symbol.
  public let symbol: String
  public let isGrid: Bool
  public var query = ""
  /// A passing message about a failure that has left the records in place.
  public var toast: String?

  private let whole: RemoteList.Feed?
  private let search: ((String) -> RemoteList)?
  /// What the server was last asked for. Each query has its own, so a late answer changes nothing.
  private var found: (words: String, feed: RemoteList.Feed)?

  /// Without `search`, a query looks through the pages that are loaded.
  init(
    _ title: String, symbol: String = "list.bullet", isGrid: Bool = false, list: RemoteList? = nil,
    search: ((String) -> RemoteList)? = nil
  ) {
    (self.title, self.symbol, self.isGrid) = (title, symbol, isGrid)
    (whole, self.search) = (list?.makeFeed(), search)
  }

  public var records: [AnyRecord] {
    let records = shown?.records() ?? []
    return asksServer ? records : records.matching(query)
  }

  public var phase: Phase {
    guard let feed = shown else { return asksServer ? .loading : .awaitingQuery }
    guard feed.records().isEmpty else { return records.isEmpty ? .empty : .loaded }
    if let error = feed.pages.error { return .failed(LoadFailure(error)) }
    return feed.pages.state == .loaded ? .empty : .loading
  }

  /// The points of the records, if they are figures over time.
  public var chartPoints: [ChartPoint] {
    records.flatMap { ($0.base as? any ChartedRecord)?.chartPoints ?? [] }
  }

  public var hasMore: Bool { shown?.pages.hasMore == true }
  public var isLoadingMore: Bool { shown?.pages.isLoadingMore == true }
  public var loadMoreFailure: LoadFailure? { shown?.pages.loadMoreError.map(LoadFailure.init) }

  /// Loads what the query asks for, unless that has been done or tried. Cancel this when the query
  /// changes.
  public func load() async {
    let words = words
    if shown == nil, asksServer, let search {
      try? await Task.sleep(for: .milliseconds(300))
      guard !Task.isCancelled, words == self.words else { return }
      found = (words, search(words).makeFeed())
    }
    await shown?.pages.load()
  }

  /// Loads the next page if a record is near the end. After a failure it waits for `loadMore()`.
  public func didShow(_ record: AnyRecord) async {
    guard hasMore, loadMoreFailure == nil,
      records.suffix(Self.lookAhead).contains(where: { $0.id == record.id })
    else { return }
    await loadMore()
  }

  public func loadMore() async { await shown?.pages.loadMore() }

  /// Asks again for what is shown: the results of the search, or else the whole list.
  public func refresh() async {
    guard let feed = shown else { return }
    await feed.pages.refresh()
    toast = phase == .loaded ? shown?.pages.error.map { LoadFailure($0).message } : nil
  }

  private var words: String { query.trimmingCharacters(in: .whitespaces) }
  private var asksServer: Bool { search != nil && !words.isEmpty }

  private var shown: RemoteList.Feed? {
    guard asksServer else { return whole }
    return found?.words == words ? found?.feed : nil
  }
}

"""####,
    "Remote/RecordStore.swift": ####"""
import DecantLoading
import Observation

/// The state of one record's screen, which opens with what its row has and then loads the rest.
@MainActor @Observable
public final class RecordStore {
  /// Each loads for itself, when it is shown.
  public private(set) var lists: [ListStore] = []

  private let row: any RecordPresenter
  private var resource: Resource<(any RecordPresenter)?>?

  public init(_ row: any RecordPresenter) { self.row = row }

  /// Nil until the server has given it.
  public var fullRecord: (any RecordPresenter)? { resource?.value ?? nil }
  public var record: any RecordPresenter { fullRecord ?? row }
  public var isLoading: Bool { resource?.isLoading == true }
  /// The row's own values stay on the screen beside it.
  public var failure: LoadFailure? { resource?.error.map(LoadFailure.init) }

  /// Loads the whole record, unless that has been done or tried.
  public func load() async {
    addLists()
    if resource == nil, let remote = (row.subject as? any RemotePresenter)?.fullRecord {
      resource = Resource(operation: remote.load)
    }
    await resource?.load()
    addLists()
  }

  /// Asks again for the record, and for the lists that have been shown.
  public func refresh() async {
    await resource?.refresh()
    addLists()
    for list in lists where list.phase != .loading { await list.refresh() }
  }

  /// The whole record may have the arguments for more lists than its row had.
  private func addLists() {
    for list in (record.subject as? any RemotePresenter)?.remoteLists ?? []
    where !lists.contains(where: { $0.title == list.title }) {
      lists.append(ListStore(list.title, list: list))
    }
  }
}

"""####,
    "Remote/RemoteList.swift": ####"""
import DecantLoading

/// How to load a list, at once or page by page.
struct RemoteList: Sendable {
  /// A list that is being loaded: how far that has come, and the records so far.
  struct Feed {
    let pages: any LoadingPages
    let records: @MainActor () -> [AnyRecord]
  }

  let title: String
  let makeFeed: @MainActor @Sendable () -> Feed

  init<Record: RecordPresenter>(
    _ title: String, load: @escaping @Sendable () async throws -> [Record]
  ) {
    self.title = title
    makeFeed = {
      let resource = Resource(operation: load)
      return Feed(pages: resource) { (resource.value ?? []).map(AnyRecord.init) }
    }
  }

  init<Model, Record: RecordPresenter>(
    _ title: String, pages: PagedSequence<Model>, present: @escaping @Sendable ([Model]) -> [Record]
  ) {
    self.title = title
    makeFeed = {
      let resource = PagedResource(pages)
      return Feed(pages: resource) { present(resource.items).map(AnyRecord.init) }
    }
  }
}

/// What `PagedResource` offers, apart from its items. A `Resource` is a list of one page.
@MainActor protocol LoadingPages: AnyObject, Sendable {
  var state: ResourceState { get }
  var error: (any Error)? { get }
  var hasMore: Bool { get }
  var isLoadingMore: Bool { get }
  var loadMoreError: (any Error)? { get }

  func load() async
  func loadMore() async
  func refresh() async
}

extension PagedResource: LoadingPages {}

extension Resource: LoadingPages {
  var hasMore: Bool { false }
  var isLoadingMore: Bool { false }
  var loadMoreError: (any Error)? { nil }

  func loadMore() async {}
}

"""####,
    "Remote/RemotePresenter.swift": ####"""
/// A record of which the server has more.
protocol RemotePresenter: RecordPresenter {
  /// The whole record, of which this may be only a part.
  var fullRecord: RemoteRecord? { get }
  /// The lists that hang under it.
  var remoteLists: [RemoteList] { get }
}

extension RemotePresenter {
  var fullRecord: RemoteRecord? { nil }
  var remoteLists: [RemoteList] { [] }
}

/// How to load one record.
struct RemoteRecord: Sendable {
  /// Gives nil if the server answers that there is none.
  let load: @Sendable () async throws -> (any RecordPresenter)?
}

"""####,
  ]
}
