import Foundation

/// Why Apple's systems would not use a network. It stands for `URLError.NetworkUnavailableReason`,
/// which Linux lacks.
struct NetworkRestriction {
  #if canImport(Darwin)
    static let key = NSURLErrorNetworkUnavailableReasonKey
  #else
    static let key = "NSURLErrorNetworkUnavailableReasonKey"
  #endif

  private let rawValue: Int

  init?(_ error: URLError) {
    guard let rawValue = error.userInfo[Self.key] as? Int else { return nil }
    self.rawValue = rawValue
  }

  /// What makes an error's `networkUnavailableReason` give this reason.
  var userInfo: [String: Any] { [Self.key: rawValue] }

  var network: String {
    switch rawValue {
    case 0: "a cellular network"
    case 1: "an expensive network"
    case 2: "a network in Low Data Mode"
    default: "the network that is available"
    }
  }
}
