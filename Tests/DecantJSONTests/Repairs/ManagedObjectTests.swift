import DecantJSON
import Foundation
import Testing

/// Stand-ins with the names of Core Data's classes, and their habit: an object joins its context as
/// soon as it is made.
struct ManagedObjectTests {
  class NSManagedObjectContext: @unchecked Sendable {
    private let lock = NSLock()
    private var count = 0

    var objectCount: Int { lock.withLock { count } }

    func insert() { lock.withLock { count += 1 } }
  }

  final class BackgroundContext: NSManagedObjectContext, @unchecked Sendable {}

  class NSManagedObject {
    init(context: NSManagedObjectContext) { context.insert() }
  }

  /// Holds a context as an app's own stack does, where the decoder cannot see it.
  struct Stack: Sendable {
    let context = NSManagedObjectContext()
  }

  class Note: NSManagedObject, Decodable, @unchecked Sendable {
    private enum CodingKeys: CodingKey { case stars }

    var stars = 0

    required init(from decoder: any Decoder) throws {
      super.init(context: try #require(decoder.userInfo[storeKey] as? Stack).context)
      stars = try decoder.container(keyedBy: CodingKeys.self).decode(Int.self, forKey: .stars)
    }
  }

  final class Memo: Note, @unchecked Sendable {}

  private let stack = Stack()
  private let messy = #"[{"stars":1},{"stars":"2"},{"stars":3}]"#

  private func decoder(_ tolerance: Tolerance = .repair) -> DecantDecoder {
    makeDecoder(tolerance) { $0.userInfo[storeKey] = stack }
  }

  @Test(arguments: [Tolerance.repair, .salvage])
  func aFailureLeavesWhatFoundationWould(tolerance: Tolerance) throws {
    let error = try caught(DecodingError.self) {
      try decoder(tolerance).decode([Memo].self, from: messy)
    }
    guard case .typeMismatch(_, let context) = error else { throw error }
    #expect(context.debugDescription.contains("Core Data would keep the objects of both runs"))

    let (foundation, other) = (JSONDecoder(), Stack())
    foundation.userInfo[storeKey] = other
    _ = try? foundation.decode([Memo].self, from: Data(messy.utf8))
    #expect(stack.context.objectCount == other.context.objectCount)
  }

  @Test func aReportTakesNoSecondRun() throws {
    #expect(try decoder().failure([Note].self, messy).path.description == "[1].stars")
    #expect(stack.context.objectCount == 2)
  }

  @Test func aSubclassThatIsAskedForByItsMetatypeCounts() throws {
    let type: Note.Type = Memo.self
    #expect(throws: DecodingError.self) { try decoder().decode(type, from: #"{"stars":"2"}"#) }
    #expect(stack.context.objectCount == 1)
  }

  struct Page: Decodable {
    let total: Int
    let notes: [Note]
  }

  @Test func aRepairBeforeTheFirstObjectIsMade() throws {
    let page = try decoder().decode(Page.self, from: #"{"total":"1","notes":[{"stars":1}]}"#)
    #expect(page.total == 1 && stack.context.objectCount == 1)
  }

  @Test func theSearchForOtherFaultsMakesNoObject() throws {
    struct Feed: Decodable {
      let totals: [Int]?
      let notes: [Note]
    }
    _ = try decoder().failure([Feed].self, #"[{"totals":["x"]},{"notes":[{"stars":1}]}]"#)
    #expect(stack.context.objectCount == 0)
  }

  @Test func aContextInUserInfoIsEnough() throws {
    struct Importer: Decodable {
      init(from decoder: any Decoder) throws {
        (decoder.userInfo[storeKey] as? NSManagedObjectContext)?.insert()
        _ = try Int(from: decoder)
      }
    }
    let context: NSManagedObjectContext? = BackgroundContext()
    let decoder = makeDecoder { $0.userInfo[storeKey] = context as any Sendable }
    #expect(try decoder.failure([Importer].self, #"[1,"2"]"#).remedy?.contains("Core Data") == true)
    #expect(context?.objectCount == 2)
  }

  @Test func aStreamDropsNoRecordThatHasJoinedItsContext() {
    let records = decoder(.salvage).records(Note.self, from: [Data(messy.utf8)])
    #expect(records.map { try? $0.get().stars } == [1, nil])
    #expect(stack.context.objectCount == 2)
  }

  @Test func allCoresMakeEachObjectOnce() throws {
    let count = 6000
    let record = #"{"stars":1,"text":"\#(String(repeating: "a", count: 100))"},"#
    let data = Data("[\(String(repeating: record, count: count)){\"stars\":[]}]".utf8)
    #expect(throws: DecantError.self) { try decoder().decodeInParallel([Note].self, from: data) }
    #expect(stack.context.objectCount == count + 1)
  }
}

private let storeKey = CodingUserInfoKey(rawValue: "store")!
