// swift-format-ignore-file
// Written by Scripts/embed-text from DecantScreens/Components. Edit the files there.

enum ComponentFiles {
  static let texts: [String: String] = [
    "DetailList.swift": ####"""
import SwiftUI

/// A record's screen: its picture and its title, and then its sections.
struct DetailList<Content: View>: View {
  let title: String
  var subtitle: String?
  var picture: [String?] = []
  /// The share of a phone's width that the picture takes.
  var pictureWidth = 1.0
  @ViewBuilder let content: Content
  @Environment(\.origin) private var origin

  var body: some View {
    List {
      VStack(spacing: 8) {
        if origin.media.image(picture) != nil {
          PictureView(names: picture).frame(maxWidth: 380 * pictureWidth, minHeight: 100)
        }
        Text(title).font(.title.bold()).accessibilityAddTraits(.isHeader)
        if let subtitle { Text(subtitle).font(.title3).foregroundStyle(.secondary) }
      }
      .frame(maxWidth: .infinity)
      .listRowBackground(Color.clear)
      content.listRowBackground(Theme.card)
    }
    .themed()
    .navigationTitle(title)
    #if canImport(UIKit)
      .navigationBarTitleDisplayMode(.inline)
    #endif
  }
}

"""####,
    "Fact.swift": ####"""
import DecantDisplay
import SwiftUI

/// A value with its label: a link if it is a web address, and nothing if it is blank.
struct Fact: View {
  @resultBuilder enum Builder {
    static func buildBlock(_ facts: Fact...) -> [Fact] { facts }
  }

  let label: Text
  let text: String?

  init(_ label: LocalizedStringKey, _ value: some Displayable) {
    self.label = Text(label)
    text = value.displayText
  }

  /// For a label that comes from the data.
  init(_ line: FactLine) {
    label = Text(line.label)
    text = line.text
  }

  var body: some View {
    if let text {
      LabeledContent {
        if let url = text.webAddress {
          Link(url.host() ?? text, destination: url)
        } else {
          Text(text).multilineTextAlignment(.trailing).textSelection(.enabled)
        }
      } label: {
        label
      }
    }
  }
}

"""####,
    "FactSection.swift": ####"""
import DecantDisplay
import SwiftUI

/// Labelled values. Those that are blank are left out, and so is the section if all are.
struct FactSection: View {
  let title: LocalizedStringKey
  let facts: [Fact]

  // Swift 6.3 miscompiles the memberwise initialiser of an array that has a builder.
  init(title: LocalizedStringKey, @Fact.Builder facts: () -> [Fact]) {
    self.title = title
    self.facts = facts()
  }

  var body: some View {
    if facts.contains(where: { $0.text != nil }) {
      Section(title) {
        ForEach(facts.indices, id: \.self) { facts[$0] }
      }
    }
  }
}

"""####,
    "FailureRow.swift": ####"""
import DecantDisplay
import SwiftUI

/// A failure of one part of a screen, which leaves the rest in place.
struct FailureRow: View {
  let problem: LoadProblem
  let retry: () async -> Void
  @Environment(Session.self) private var session: Session?

  var body: some View {
    if problem == .notRecorded {
      Text(problem.message).font(.footnote).foregroundStyle(.secondary)
    } else {
      Label(problem.message, systemImage: "exclamationmark.triangle")
      if problem == .accessDenied, let session, session.takesCredential {
        Button("Sign In") { session.signOut() }
      }
      Button("Try Again") { Task { await retry() } }
    }
  }
}

"""####,
    "FailureView.swift": ####"""
import DecantDisplay
import SwiftUI

struct FailureView: View {
  let problem: LoadProblem
  let retry: () async -> Void
  @Environment(Session.self) private var session: Session?

  var body: some View {
    ContentUnavailableView {
      Label(problem.message, systemImage: "exclamationmark.triangle")
    } actions: {
      if problem == .accessDenied, let session, session.takesCredential {
        Button("Sign In") { session.signOut() }
      }
      Button("Try Again") { Task { await retry() } }
    }
  }
}

extension LoadProblem {
  var message: String {
    switch self {
    case .badAddress: String(localized: "The address is not valid.")
    case .noConnection: String(localized: "There is no connection to the server.")
    case .accessDenied: String(localized: "You do not have access to this.")
    case .notFound: String(localized: "This could not be found.")
    case .notRecorded: String(localized: "This is not among the samples.")
    case .unreadableData: String(localized: "The data could not be read.")
    case .serverError: String(localized: "The server has a problem. Try again later.")
    case .refused(let reason): reason
    case .other: String(localized: "That did not work.")
    }
  }
}

"""####,
    "FeedSection.swift": ####"""
import DecantDisplay
import SwiftUI

/// The first rows of a list that belongs to a record. It loads when it comes into view, and all of
/// it unfolds in place, under a search field.
struct FeedSection<Record: Equatable & Sendable, Row: View>: View {
  let title: LocalizedStringKey
  let feed: Feed<[Record]>
  /// Nil if the record lacks what the call needs.
  let source: FeedSource<[Record]>?
  let text: (Record) -> SearchText
  @ViewBuilder let row: (Record) -> Row
  @State private var index = SearchIndex<Record>()
  @State private var showsAll = false
  @State private var query = ""
  private let limit = 5

  var body: some View {
    let rows = index.rows(of: feed.value ?? [], matching: feed.search.filter, text: text)
    if source != nil {
      Section(title) {
        if showsAll {
          TextField("Search", text: $query)
            .task(id: query) { await feed.load(source, matching: query) }
        }
        ForEach(rows.prefix(showsAll ? .max : limit), id: \.id) { row($0.record) }
        if feed.value != nil, rows.isEmpty { Text("None").foregroundStyle(.secondary) }
        if showsAll {
          ListEnd(feed: feed)
        } else if feed.hasMore || rows.count > limit {
          Button("Show All") { showsAll = true }
        }
        FeedStatus(feed: feed, source: source)
      }
    }
  }
}

"""####,
    "FeedStatus.swift": ####"""
import DecantDisplay
import SwiftUI

/// A row for a part of a screen that is on its way, or has failed.
struct FeedStatus<Value: Sendable>: View {
  let feed: Feed<Value>
  /// Nil if the record lacks what the call needs.
  let source: FeedSource<Value>?

  var body: some View {
    if let problem = feed.problem {
      FailureRow(problem: problem) { await feed.refresh() }
    } else if feed.value == nil, source != nil {
      ProgressView()
        .frame(maxWidth: .infinity)
        .task { await feed.load(source) }
    }
  }
}

"""####,
    "FeedView.swift": ####"""
import DecantDisplay
import SwiftUI

/// A screen that loads: what it has, or else its progress or its failure, and a toast.
struct FeedView<Value: Sendable, Content: View>: View {
  let feed: Feed<Value>
  @ViewBuilder let content: (Value) -> Content

  var body: some View {
    ZStack {
      if let value = feed.value {
        content(value).refreshable { await feed.refresh() }
      } else if let problem = feed.problem {
        FailureView(problem: problem) { await feed.refresh() }
      } else if feed.awaitsQuery {
        ContentUnavailableView("Search", systemImage: "magnifyingglass")
      } else {
        ProgressView("Loading…")
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .overlay(alignment: .bottom) {
      if let problem = feed.toast { ToastView(message: problem.message) { feed.toast = nil } }
    }
    .themed()
    #if !canImport(UIKit)
      .toolbar { Button("Refresh") { Task { await feed.refresh() } } }
    #endif
  }
}

"""####,
    "Keychain.swift": ####"""
import DecantDisplay
import Foundation
import Security

/// Keeps the credential of one server, so that it never goes to another.
struct Keychain: CredentialStore {
  let server: URL

  var credential: String? {
    get {
      var query = item
      query[kSecReturnData as String] = true
      var found: CFTypeRef?
      SecItemCopyMatching(query as CFDictionary, &found)
      return (found as? Data).map { String(decoding: $0, as: UTF8.self) }
    }
    nonmutating set {
      SecItemDelete(item as CFDictionary)
      guard let newValue else { return }
      var attributes = item
      attributes[kSecValueData as String] = Data(newValue.utf8)
      SecItemAdd(attributes as CFDictionary, nil)
    }
  }

  private var item: [String: Any] {
    [
      kSecClass as String: kSecClassGenericPassword,
      kSecAttrService as String: Bundle.main.bundleIdentifier ?? "App",
      kSecAttrAccount as String: server.absoluteString,
    ]
  }
}

"""####,
    "ListEnd.swift": ####"""
import DecantDisplay
import SwiftUI

/// The end of a list that comes in pages. It loads the next one when it comes into view.
struct ListEnd<Value: Sendable>: View {
  let feed: Feed<Value>

  var body: some View {
    if let problem = feed.loadMoreProblem {
      FailureRow(problem: problem) { await feed.loadMore() }
    } else if feed.hasMore, feed.search.filter.isEmpty {
      ProgressView()
        .frame(maxWidth: .infinity)
        .task { await feed.loadMore() }
        .id(feed.revision)
    } else if feed.hasMore {
      // With few matches it would stay in view, and load every page.
      Button("Load More") { Task { await feed.loadMore() } }
    }
  }
}

"""####,
    "NoResultsView.swift": ####"""
import DecantDisplay
import SwiftUI

struct NoResultsView: View {
  let search: FeedSearch

  var body: some View {
    if search.isPending {
      ProgressView()
    } else {
      ContentUnavailableView(search.query.isEmpty ? "No Items" : "No Results", systemImage: "tray")
        .allowsHitTesting(false)
    }
  }
}

"""####,
    "PictureView.swift": ####"""
import SwiftUI

/// The first of some pictures that there is: a spinner while it loads, and a mark if it fails.
struct PictureView: View {
  let names: [String?]
  var contentMode = ContentMode.fit
  @Environment(\.origin) private var origin
  @State private var image: Image?
  @State private var loadedURL: URL?
  @State private var isLoading = true

  var body: some View {
    let url = origin.media.image(names)
    ZStack {
      if let image {
        image.resizable().aspectRatio(contentMode: contentMode)
      } else if isLoading {
        ProgressView()
      } else {
        Image(systemName: url == nil ? "photo" : "exclamationmark.triangle")
      }
    }
    .accessibilityHidden(true)
    .task(id: url) {
      // This runs at each appearance.
      guard image == nil || loadedURL != url else { return }
      var data: Data?
      if let url { data = try? await origin.picture(at: url) }
      guard !Task.isCancelled else { return }
      #if canImport(UIKit)
        image = data.flatMap { UIImage(data: $0) }.map { Image(uiImage: $0) }
      #else
        image = data.flatMap { NSImage(data: $0) }.map { Image(nsImage: $0) }
      #endif
      loadedURL = url
      isLoading = false
    }
  }
}

"""####,
    "PlaceMap.swift": ####"""
import DecantDisplay
import MapKit
import SwiftUI

struct PlaceMap: View {
  let place: MapPlace?
  let name: String

  var body: some View {
    if let place {
      let center = CLLocationCoordinate2D(latitude: place.latitude, longitude: place.longitude)
      let region = MKCoordinateRegion(
        center: center, latitudinalMeters: 5000, longitudinalMeters: 5000)
      Section("Place") {
        Map(initialPosition: .region(region)) {
          Marker(name, coordinate: center)
        }
        .id(place)
        .frame(height: 220)
        Text(place.text).foregroundStyle(.secondary).textSelection(.enabled)
      }
    }
  }
}

"""####,
    "RecordLabel.swift": ####"""
import SwiftUI

/// What most rows look like: a small picture if there is one, a title and a subtitle.
struct RecordLabel: View {
  let title: String
  var subtitle: String?
  var picture: [String?] = []
  @Environment(\.origin) private var origin
  @ScaledMetric private var side = 56.0

  var body: some View {
    HStack(spacing: 12) {
      if origin.media.image(picture) != nil {
        PictureView(names: picture, contentMode: .fill)
          .frame(width: side, height: side)
          .clipShape(RoundedRectangle(cornerRadius: 10))
      }
      VStack(alignment: .leading, spacing: 2) {
        Text(title).font(.headline)
        if let subtitle { Text(subtitle).font(.subheadline).foregroundStyle(.secondary) }
      }
      .lineLimit(2)
    }
  }
}

"""####,
    "RecordSection.swift": ####"""
import DecantDisplay
import SwiftUI

/// The first rows of a list. All of them unfold in place, under a search field.
struct RecordSection<Record: Equatable & Sendable, Row: View>: View {
  let title: LocalizedStringKey
  let records: [Record]
  var limit = 8
  let text: (Record) -> SearchText
  @ViewBuilder let row: (Record) -> Row
  @State private var index = SearchIndex<Record>()
  @State private var showsAll = false
  @State private var query = ""

  var body: some View {
    let rows = index.rows(of: records, matching: query, text: text)
    if !records.isEmpty {
      Section(title) {
        if showsAll { TextField("Search", text: $query) }
        ForEach(rows.prefix(showsAll ? .max : limit), id: \.id) { row($0.record) }
        if !showsAll, rows.count > limit { Button("Show All \(rows.count)") { showsAll = true } }
      }
    }
  }
}

"""####,
    "SearchResults.swift": ####"""
import DecantDisplay
import SwiftUI

/// Gives its content the records that match a search, and says so if there are none.
struct SearchResults<Record: Equatable & Sendable, Content: View>: View {
  let records: [Record]
  let search: FeedSearch
  let text: @Sendable (Record) -> SearchText
  @ViewBuilder let content: (RowID.Rows<Record>) -> Content
  @State private var index = SearchIndex<Record>()

  var body: some View {
    let rows = index.rows(of: records, matching: search.filter, text: text)
    content(rows)
      .overlay { if rows.isEmpty { NoResultsView(search: search) } }
      .task(id: records) { await index.prepare(records, text: text) }
  }
}

"""####,
    "SeriesChart.swift": ####"""
import Charts
import DecantDisplay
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
    }
  }
}

"""####,
    "SessionButton.swift": ####"""
import DecantDisplay
import SwiftUI

/// Signs out, or changes between the server and the samples.
struct SessionButton: View {
  @Environment(Session.self) private var session: Session?

  var body: some View {
    if let session {
      if session.access == .samples {
        Button("Use Server") { session.useServer() }
      } else if !session.takesCredential {
        Button("Use Samples") { session.useSamples() }
      } else {
        Button(session.access == .server(credential: nil) ? "Sign In" : "Sign Out") {
          session.signOut()
        }
      }
    }
  }
}

"""####,
    "SignInView.swift": ####"""
import DecantDisplay
import SwiftUI

struct SignInView: View {
  let session: Session
  var offersSamples = false
  @State private var credential = ""

  var body: some View {
    NavigationStack {
      Form {
        Section {
          SecureField("Token or key", text: $credential)
            .onSubmit { session.signIn(credential: credential) }
          Button("Sign In") { session.signIn(credential: credential) }
            .disabled(credential.isEmpty)
        } footer: {
          Text("It is kept in the Keychain until you sign out.")
        }
        Section {
          Button("Continue Without One") { session.signIn() }
          if offersSamples { Button("Use Samples") { session.useSamples() } }
        }
      }
      .formStyle(.grouped)
      .navigationTitle("Sign In")
    }
  }
}

"""####,
    "SoundControls.swift": ####"""
import SwiftUI

/// Plays the first of some sounds that there is.
struct SoundControls: View {
  let names: [String?]
  let player: SoundPlayer
  var playsOnArrival = false
  @Environment(\.origin) private var origin

  var body: some View {
    if let url = origin.media.audio(names) {
      HStack {
        Button("Play", systemImage: "play.fill") { player.play(url, obeysSilentSwitch: false) }
        Button("Stop", systemImage: "stop.fill") { player.stop() }
      }
      .buttonStyle(.bordered)
      .onAppear {
        if playsOnArrival, !player.hasPlayed { player.play(url, obeysSilentSwitch: true) }
      }
    }
  }
}

"""####,
    "SoundPlayer.swift": ####"""
import AVFoundation

/// A screen's sound. The screen holds it, since a row also disappears when it is scrolled away.
@MainActor final class SoundPlayer {
  private var player: AVPlayer?

  var hasPlayed: Bool { player != nil }

  func play(_ url: URL, obeysSilentSwitch: Bool) {
    #if canImport(UIKit)
      try? AVAudioSession.sharedInstance().setCategory(obeysSilentSwitch ? .ambient : .playback)
    #endif
    stop()
    player = AVPlayer(url: url)
    player?.play()
  }

  func stop() { player?.pause() }
}

"""####,
    "SplitView.swift": ####"""
import SwiftUI

/// A list beside the screen of its chosen row. A phone shows one at a time.
struct SplitView<Sidebar: View>: View {
  let selection: Destination?
  @ViewBuilder let sidebar: Sidebar

  var body: some View {
    NavigationSplitView {
      sidebar
    } detail: {
      NavigationStack {
        ZStack {
          if let selection {
            selection
          } else {
            ContentUnavailableView("Nothing Selected", systemImage: "sidebar.left").themed()
          }
        }
        .navigationDestination(for: Destination.self) { $0 }
      }
      .id(selection)
    }
  }
}

"""####,
    "ToastView.swift": ####"""
import Accessibility
import SwiftUI

/// Shows a message for a few seconds, and has VoiceOver read it.
struct ToastView: View {
  let message: String
  let dismiss: () -> Void

  var body: some View {
    Text(message)
      .padding()
      .background(.regularMaterial, in: RoundedRectangle(cornerRadius: 12))
      .padding()
      .task(id: message) {
        AccessibilityNotification.Announcement(message).post()
        if (try? await Task.sleep(for: .seconds(4))) != nil { dismiss() }
      }
  }
}

"""####,
  ]
}
