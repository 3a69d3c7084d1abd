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
