import Foundation

extension Loader.Call {
  /// A secret, and the place in a request where it travels. One whose value is nil is not sent.
  public struct Credential: Sendable {
    enum Place {
      case header, query, cookie
    }

    let place: Place
    let name: String
    let value: String?

    /// A token in the header `Authorization`, after `Bearer`.
    public static func bearer(_ token: String?) -> Credential {
      header("Authorization", token, scheme: "Bearer")
    }

    /// HTTP Basic, from `"name:password"`. A value without a colon is taken to be Base64 already.
    public static func basic(_ value: String?) -> Credential {
      let encoded = value.map { text in
        text.utf8.contains(UInt8(ascii: ":")) ? Data(text.utf8).base64EncodedString() : text
      }
      return header("Authorization", encoded, scheme: "Basic")
    }

    /// A value in a header, after the name of a scheme if there is one.
    public static func header(_ name: String, _ value: String?, scheme: String? = nil) -> Credential
    {
      let prefix = scheme.map { $0 + " " } ?? ""
      return Credential(place: .header, name: name, value: value.map { prefix + $0 })
    }

    /// An item of the query.
    public static func query(_ name: String, _ value: String?) -> Credential {
      Credential(place: .query, name: name, value: value)
    }

    /// A cookie, whose value is sent as it is.
    public static func cookie(_ name: String, _ value: String?) -> Credential {
      Credential(place: .cookie, name: name, value: value)
    }
  }

  /// The names and values of the chosen alternative that travel in one place.
  func credentials(in place: Credential.Place) -> [(name: String, value: String)] {
    let satisfied = credentials.first { !$0.isEmpty && $0.allSatisfy { $0.value != nil } }
    let chosen = satisfied ?? credentials.first(where: \.isEmpty) ?? credentials.first ?? []
    return chosen.filter { $0.place == place }.compactMap { credential in
      credential.value.map { (credential.name, $0) }
    }
  }
}

extension Loader.Call.Credential: CustomStringConvertible, CustomReflectable {
  /// The place and the name, without the value.
  public var description: String { "\(place) \(name)" }

  public var customMirror: Mirror { Mirror(self, children: ["name": name]) }
}

extension Request {
  /// Who is asking: the `Authorization` header, and whatever travels where the call has its
  /// credentials. It reads the request, since `adjustRequest` may have filled those places.
  var identity: String? {
    var fields = headers["authorization"].map { ["authorization:" + $0] } ?? []
    guard let call else { return fields.first }
    for credential in call.credentials.joined() {
      switch credential.place {
      case .header:
        guard let value = headers[credential.name] else { continue }
        fields.append(credential.name.lowercased() + ":" + value)
      case .query:
        let items = URLComponents(url: url, resolvingAgainstBaseURL: true)?.queryFields ?? []
        fields += items.filter { $0.hasPrefix(Form.field(credential.name, "")) }
      case .cookie:
        fields += cookies.filter { $0.hasPrefix(credential.name + "=") }
      }
    }
    return fields.isEmpty ? nil : Set(fields).sorted().joined(separator: "\n")
  }

  /// Each `name=value` of the `Cookie` header.
  var cookies: [String] {
    headers["cookie"].map { FieldSyntax.members(of: $0, separator: ";") } ?? []
  }
}
