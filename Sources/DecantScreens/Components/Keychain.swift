import DecantDisplay
import Foundation
import Security

/// Keeps the credential of one server, so that it never goes to another.
struct Keychain: CredentialStore {
  let server: URL

  var credential: String? {
    get {
      var query = item
      query[kSecReturnData as String] = true
      var found: CFTypeRef?
      SecItemCopyMatching(query as CFDictionary, &found)
      return (found as? Data).map { String(decoding: $0, as: UTF8.self) }
    }
    nonmutating set {
      SecItemDelete(item as CFDictionary)
      guard let newValue else { return }
      var attributes = item
      attributes[kSecValueData as String] = Data(newValue.utf8)
      SecItemAdd(attributes as CFDictionary, nil)
    }
  }

  private var item: [String: Any] {
    [
      kSecClass as String: kSecClassGenericPassword,
      kSecAttrService as String: Bundle.main.bundleIdentifier ?? "App",
      kSecAttrAccount as String: server.absoluteString,
    ]
  }
}
