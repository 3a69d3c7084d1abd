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
