import Foundation

/// A decoder's settings as they were when a call began.
struct Settings: Sendable {
  var tolerance = Tolerance.repair
  var keyMatching = KeyMatching.exact
  var timeZone: TimeZone?
  var lossLimit = LossLimit.wholeCollection
  var redactsValues = false
  var reportsUnreadKeys = false
  var allowsJSON5 = false
  var assumesTopLevelDictionary = false
  var onFinding: (@Sendable (Finding) -> Void)?
  /// Set for a second reading after a failure, which goes on past each fault to list the others.
  var isSurveying = false
  /// Set by a caller that must know of an error reply, even if it wants no report.
  var spotsErrorReplies = false

  var dropsBadValues: Bool { tolerance == .salvage || isSurveying }
}

/// The settings inherited from `JSONDecoder`, which only hand-written models obey.
struct Strategies: @unchecked Sendable {
  let date: JSONDecoder.DateDecodingStrategy
  let data: JSONDecoder.DataDecodingStrategy
  let nonConformingFloat: JSONDecoder.NonConformingFloatDecodingStrategy
  let key: JSONDecoder.KeyDecodingStrategy
  // Its values are `Sendable` from Swift 6.1 on, and merely expected to be before.
  let userInfo: [CodingUserInfoKey: Any]

  init(of decoder: JSONDecoder) {
    date = decoder.dateDecodingStrategy
    data = decoder.dataDecodingStrategy
    nonConformingFloat = decoder.nonConformingFloatDecodingStrategy
    key = decoder.keyDecodingStrategy
    userInfo = decoder.userInfo
  }
}
