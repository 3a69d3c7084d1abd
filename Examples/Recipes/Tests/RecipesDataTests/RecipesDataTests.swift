import DecantDisplay
import RecipesData
import Testing

@MainActor struct RecipesDataTests {
  private var offline: DataOrigin {
    var origin = DataOrigin(environment: [:])
    origin.loader = .init { $0.transport = { _ in .init(statusCode: 401) } }
    return origin
  }

  @Test func categoriesCanBeRefused() async {
    let feed = Feed<[Category]>()
    await feed.load(.categories(from: offline.client))
    #expect(feed.problem == .accessDenied)
  }

  @Test func categoriesHasSamples() async {
    let feed = Feed<[Category]>()
    await feed.load(.categories(from: DataOrigin.samples.client))
    #expect(feed.value != nil)
  }

  @Test func mealsCanBeRefused() async {
    let feed = Feed<[Meal]>()
    await feed.load(.meals(from: offline.client))
    #expect(feed.problem == .accessDenied)
  }

  @Test func mealsHasSamples() async {
    let feed = Feed<[Meal]>()
    await feed.load(.meals(from: DataOrigin.samples.client))
    #expect(feed.value != nil)
  }
}
