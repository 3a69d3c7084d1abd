import Foundation
import TestTools
import Testing

#if compiler(>=6.2)
  @Suite(.enabled(if: Run.startsCompilers))
  struct DefaultIsolationTests {
    /// The second row is what a new Xcode 26 project has.
    @Test(arguments: [
      ["-swift-version", "6"],
      [
        "-swift-version", "5", "-enable-upcoming-feature", "NonisolatedNonsendingByDefault",
        "-enable-upcoming-feature", "InferIsolatedConformances",
      ],
    ])
    func aPlainModelCanBeLoadedInEveryWay(flags: [String]) async throws {
      let folder = try Scratch([
        "App.swift": """
        import DecantLoading
        import Foundation

        struct Bird: Decodable { let name: String }

        func show(_ address: URL) async throws {
          let bird: Bird = try await Loader.shared.load(from: address)
          let birds = Resource<[Bird]>(address)
          let bundled = Resource<[Bird]> { @MainActor in try Bundle.main.decode("birds.json") }
          print(bird.name, birds.state, bundled.state)
        }

        // As a program for the first release may have it.
        extension Resource {
          convenience init(later make: @escaping @Sendable () async throws -> Value) {
            self.init(operation: make)
          }
        }

        nonisolated struct Sighting: Decodable { let count: Int }

        func showMore(_ address: URL) async throws {
          _ = Resource<[Sighting]>(address)
          await Resource<Bird>().load(from: address)
          Loader.shared.load([Bird].self, from: address) { print($0) }
          _ = try await Loader.shared.loadResponse(Bird.self, from: address).value.name
        }
        """
      ])
      let run = try await Run(
        [
          "swiftc", "App.swift", "-emit-sil", "-o", "/dev/null", "-warnings-as-errors",
          "-default-isolation", "MainActor", "-I", Places.products.appending(path: "Modules").path,
        ] + flags, in: folder)
      #expect(run.status == 0, "\(run.errors.prefix(3000))")
    }
  }
#endif
