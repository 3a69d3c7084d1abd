import DecantLoading
import Foundation

let base = URL(string: CommandLine.arguments[1])!
let loader = Loader { ($0.timeout, $0.totalTimeout) = (300, 300) }

var names: [String] = []
for try await product in Shop.sample.allProducts() { names.append(product.name) }
print(names.joined(separator: " "))
print(
  try await Shop.sample.products(search: "sencha").count, try await Shop.sample.product(id: 7).name)

let shop = Shop(baseURL: base, loader: loader, credential: "abc")
var shown = "\(shop)"
dump(shop, to: &shown)
print("shows its token:", shown.contains("abc"))
_ = try? await shop.updateProduct(id: 7, .init())
let changes = ProductChanges(name: "Matcha", note: .null)
do {
  try await shop.updateProduct(id: 7, changes)
} catch let error as LoadError {
  print(error.shopError?.error?.code ?? "", error.localizedDescription.contains("It is on sale."))
}
print(try JSONDecoder().decode(ProductChanges.self, from: JSONEncoder().encode(changes)) == changes)

try await Odd(baseURL: base, loader: loader, credential: "s&")
  .default(loader: "../", call: .big, .init(a: 1), in: Date(timeIntervalSince1970: 60))
let odd = Odd(baseURL: base, loader: loader)
try await odd.upload(Data("ab".utf8), contentType: "text/plain")
try await odd.change(.init(own: .value(.init(json: [])), deep: .null))

nonisolated func count(_ list: PagedSequence<Odd.Row>) async throws -> Int {
  try await list.reduce(0) { count, _ in count + 1 }
}
print(
  try await count(odd.allByOffset()), try await count(odd.allByLast()),
  try await count(odd.allByCursor(kind: .big)))

/// The README's example.
func readme(token: String) async throws {
  let shop = Shop(credential: token)
  let product = try await shop.product(id: 7)
  try await shop.updateProduct(id: product.id, .init(name: "Matcha"))  // sends only the name
  for try await tea in shop.allProducts(search: "tea") { print(tea.name) }  // page after page
}

/// The manual's examples. They are only compiled, since the code above makes the same calls.
func manual(address: URL, token: String) async throws -> (Page<Product>, Product, Product) {
  let shop = Shop(baseURL: address, credential: token)
  let page = try await shop.products(search: "sencha")
  let product = try await shop.product(id: 7)
  try await shop.createProduct(NewProduct(name: "Matcha", price: 12))
  try await shop.deleteProduct(id: 7)

  var names: [String] = []
  for try await product in shop.allProducts() {
    names.append(product.name)
  }
  try await shop.updateProduct(id: 7, ProductChanges(name: "Matcha", note: .null))
  do {
    _ = try await shop.product(id: 99)
  } catch let error as LoadError {
    print(error.shopError?.error?.code ?? error.localizedDescription)
  }
  let sencha = try await Shop.sample.product(id: 1)
  return (page, product, sencha)
}
