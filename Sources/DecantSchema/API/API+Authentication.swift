extension API {
  /// Where the API expects a credential. The credential itself is never kept.
  package struct Authentication: Hashable, Sendable {
    package enum Place: String, CaseIterable, Sendable {
      case header, query, cookie
    }

    package var place: Place
    package var name: String
    /// The word before the credential in a header, such as `Bearer`.
    package var scheme: String?
    /// Its name among the client's credentials, if that is not made of ``name``.
    package var member: String?
    /// Whether `credential:` fills it. If none says so, the first is meant.
    package var isMain = false

    package init(_ place: Place, _ name: String, scheme: String? = nil) {
      self.place = place
      self.name = name
      self.scheme = scheme
    }

    package var isBasic: Bool {
      place == .header && name.lowercased() == "authorization" && scheme?.lowercased() == "basic"
    }
  }

  /// The alternatives that a call accepts, each with the ``credentialNames`` that go together.
  ///
  /// An empty alternative needs no credential. No alternative at all says that the call takes none.
  package typealias Credentials = [[String]]

  /// The Swift name of each of ``authentication``.
  package var credentialNames: [String] {
    var namer = MemberNamer(keys: [], typeName: Words(""))
    return authentication.flatMap { namer.names(for: [$0.member ?? $0.name.withoutVendorMark]) }
  }

  /// The index of the way that `credential:` fills.
  package var mainCredentialIndex: Int { authentication.firstIndex(where: \.isMain) ?? 0 }

  package var mainAuthentication: Authentication? {
    authentication.isEmpty ? nil : authentication[mainCredentialIndex]
  }

  /// What an endpoint without credentials of its own accepts.
  package var usualCredentials: Credentials { credentials ?? credentialNames.map { [$0] } }

  package func takesCredential(in place: Authentication.Place, named name: String) -> Bool {
    authentication.contains {
      $0.place == place
        && ($0.name == name || place == .header && $0.name.lowercased() == name.lowercased())
    }
  }
}

extension String {
  /// A header's name without its `X-`, which says nothing.
  package var withoutVendorMark: String {
    lowercased().hasPrefix("x-") && count > 2 ? String(dropFirst(2)) : self
  }
}
