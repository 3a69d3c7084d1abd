import ForumsData
import SwiftUI

/// The screen that a row leads to.
typealias RecordScreen = DetailScreen

struct ContentView: View {
  @State private var store = ScreenStore()

  var body: some View {
    NavigationStack {
      ZStack {
        if let data = store.data {
          MainScreen(data: data, query: store.query)
        } else if let failure = store.failure {
          FailureView(failure: failure) { await store.refresh() }
        } else {
          ProgressView("Loading…")
        }
      }
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(Theme.background)
      .navigationTitle(LoadedData.title)
      .searchable(text: $store.query)
      .task(id: store.query) { await store.search() }
      .refreshable { await store.refresh() }
      #if os(macOS)
        .toolbar {
          Button("Refresh", systemImage: "arrow.clockwise") { Task { await store.refresh() } }
        }
      #endif
    }
    .overlay(alignment: .bottom) { ToastView(message: $store.toast) }
    .tint(Theme.accent)
    .preferredColorScheme(Theme.colorScheme)
    .task { await store.load() }
  }
}

#Preview {
  ContentView()
}
