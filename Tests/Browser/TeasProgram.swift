// Uses a client that was made from a browser's recording of teas_site.py, as it came.

import DecantLoading
import Foundation

@main enum TeasProgram {
  static func main() async throws {
    let site = URL(string: CommandLine.arguments[1])!
    let login = try await Teas(authURL: site)
      .login(.init(email: "ann@teas.test", password: "leaves-of-grass"))
    let teas = Teas(baseURL: site.appending(path: "v1"), authURL: site, credential: login.token)
    var count = 0
    for try await _ in teas.allTeas() { count += 1 }
    print(count)
    print(try await teas.tea(id: 7).name)
    print(String(decoding: try await teas.teaLabel(id: 3).data(), as: UTF8.self))
    for try await item in teas.news() { print(item.title) }
    let photo = Loader.Upload(Data("pixels".utf8), name: "pot.png")
    print(try await teas.createPhoto(.init(title: "Pot", photo: photo)).id)
  }
}
