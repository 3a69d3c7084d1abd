import DecantJSON
import DecantSchema
import Foundation

/// A Postman collection. Each saved example is a call, and a request without one was never sent.
struct Postman {
  /// The variables that Postman makes up for each call, with a value of the same form.
  private static let dynamicVariables = [
    "$timestamp": "1700000000", "$isoTimestamp": "2023-11-14T22:13:20.000Z", "$randomInt": "7",
    "$guid": "00000000-0000-4000-8000-000000000000", "$randomBoolean": "true",
    "$randomUUID": "00000000-0000-4000-8000-000000000000",
  ]
  private static let schemes = [
    "basic": "Basic", "bearer": "Bearer", "jwt": "Bearer", "oauth2": "Bearer",
  ]

  private var variables = dynamicVariables

  /// Whether the start of a document is that of a collection. Postman's own API puts it under a key.
  static func describes(_ outline: DocumentOutline) -> Bool {
    outline.has("collection", "info", "_postman_id")
      || outline.has("info", "_postman_id")
      || outline.has("info", "schema") && outline.has("item")
  }

  /// Gives each call in turn, or nil for a broken one.
  static func forEachEntry(in input: Input, _ body: (Entry?) -> Void) throws {
    let file = try input.json(input.data())
    let collection = file["collection"] ?? file
    var secrets: [String] = []
    Postman().visit(collection, authentication: nil, secrets: &secrets, body)
  }

  /// The values of the variables whose type or name says that they are secret.
  private func secrets(among variables: JSONValue?) -> [String] {
    (variables?.arrayValue ?? []).compactMap { variable in
      guard let value = variable["value"]?.scalarText.map(resolved) else { return nil }
      let role = NameRole(variable["key"]?.stringValue ?? "")
      let isNamed =
        role.isSecret && value.utf8.count >= SecretFinder.shortestDistinct
        && !NameRole(value).isSecret
      return variable["type"] == "secret" || isNamed ? value : nil
    }
  }

  /// - Parameter secrets: Those that no call has named yet. They are hidden in all once one has.
  private func visit(
    _ item: JSONValue, authentication inherited: JSONValue?, secrets: inout [String],
    _ body: (Entry?) -> Void
  ) {
    var inner = self
    for (name, value) in [Entry.Field](listed: item["variable"]) where !value.isEmpty {
      inner.variables[name] = value
    }
    secrets += inner.secrets(among: item["variable"])
    let own = [item["request"]?["auth"], item["auth"]].compactMap(\.self).first {
      !$0.isNull && $0["type"] != "inherit"
    }
    guard let children = item["item"]?.arrayValue else {
      return inner.visitRequest(of: item, authentication: own ?? inherited) { entry in
        var entry = entry
        entry?.declaredSecrets += secrets
        if entry != nil { secrets = [] }
        body(entry)
      }
    }
    for child in children {
      inner.visit(child, authentication: own ?? inherited, secrets: &secrets, body)
    }
  }

  private func visitRequest(
    of item: JSONValue, authentication: JSONValue?, _ body: (Entry?) -> Void
  ) {
    guard var own = item["request"].flatMap({ entry($0, authentication) }) else { return body(nil) }
    own.summary = item["name"]?.stringValue
    var isAnswered = false
    for example in item["response"]?.arrayValue ?? [] {
      // An example often keeps an older address, so the request's own stands unless they agree.
      var entry = example["originalRequest"].flatMap { self.entry($0, authentication) } ?? own
      if entry.method != own.method || Location(entry.address)?.host != Location(own.address)?.host
      {
        entry = own
      }
      if AddressParts(entry.address).pathDepth == AddressParts(own.address).pathDepth {
        entry.parameterNames.merge(own.parameterNames) { $1 }
      }
      let sent = entry.address.contains("?") ? [] : AddressParts(own.address).query.map(\.name)
      entry.unusedQuery += own.unusedQuery + sent
      (entry.summary, entry.body) = (own.summary, entry.body ?? own.body)
      if entry.parts.isEmpty { entry.parts = own.parts }
      entry.status = example["code"]?.scalarText.flatMap { Int($0) } ?? 200
      entry.replyHeaders = .init(listed: example["header"])
      entry.reply = Data((example["body"]?.stringValue ?? "").utf8)
      isAnswered = isAnswered || (entry.status ?? 0) < 300
      body(entry)
    }
    if !isAnswered { body(own) }
  }

  private func entry(_ request: JSONValue, _ authentication: JSONValue?) -> Entry? {
    let url = request["url"] ?? request
    guard let raw = url.stringValue ?? url["raw"]?.stringValue ?? Self.address(url) else {
      return nil
    }
    var entry = Entry(method: request["method"]?.stringValue ?? "GET", address: "")
    let written = AddressParts(raw)
    var query = written.query
    if let listed = url["query"]?.arrayValue {
      query = .init(listed: url["query"])
      entry.unusedQuery = listed.filter { $0["disabled"] == true }.compactMap {
        $0["key"]?.stringValue
      }
    }
    query = query.map { ($0, resolved($1).removingPercentEncoding ?? resolved($1)) }
    entry.headers = [Entry.Field](listed: request["header"]).map { ($0, resolved($1)) }
    authenticate(&entry, &query, by: authentication)
    entry.address =
      path(
        String(written.location), values: .init(listed: url["variable"]),
        names: &entry.parameterNames)
      + (query.isEmpty ? "" : "?" + query.formText)
    addBody(request["body"], to: &entry)
    return entry
  }

  private static func address(_ url: JSONValue) -> String? {
    func joined(_ key: String, _ separator: String) -> String? {
      url[key]?.arrayValue?.compactMap(\.stringValue).joined(separator: separator)
        ?? url[key]?.stringValue
    }
    let scheme = url["protocol"]?.stringValue.map { $0 + "://" } ?? ""
    let port = url["port"]?.scalarText.map { ":" + $0 } ?? ""
    return joined("host", ".").map { "\(scheme)\($0)\(port)/\(joined("path", "/") ?? "")" }
  }

  /// The address up to its query, with a value for each `:name` and `{{name}}` of the path.
  private func path(_ location: String, values: [Entry.Field], names: inout [Int: String]) -> String
  {
    // In `{{baseUrl}}users`, the variable ends with the slash.
    let location = location.replacing(/^(\{\{[^{}]*\}\})([A-Za-z][^.\/]*(\/|$))/) {
      "\($0.1)/\($0.2)"
    }
    var parts = location.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    let hostIndex = location.contains("://") ? 2 : 0
    var start = resolved(parts.prefix(hostIndex + 1).joined(separator: "/"))
    if start.contains("{{") { start = Recording.unknownOrigin }
    if !start.contains("://") { start = "https://" + start }
    if start.hasSuffix("/") { start.removeLast() }
    parts = Array(parts.dropFirst(hostIndex + 1))
    for (index, part) in parts.enumerated() {
      let variable = part.firstMatch(of: /\{\{([^{}]*)\}\}/)
      let name = variable.map { String($0.1) } ?? String(part.dropFirst())
      let value = resolved(values.first { $0.name == name && !$0.value.isEmpty }?.value ?? part)
      parts[index] = value
      let isBlank = value.hasPrefix(":") || value.contains("{{")
      let isWhole = part.hasPrefix(":") || variable?.0 == part[...]
      guard isBlank || isWhole && !name.lowercased().contains("version") else { continue }
      names[AddressParts(start).pathDepth + parts[..<index].count { !$0.isEmpty }] = name
      let ending = variable.map { part[$0.range.upperBound...] }.flatMap {
        $0.hasPrefix(".") ? $0 : nil
      }
      parts[index] = isBlank ? Entry.escaping(name) + (ending ?? "") : Entry.escaping(value)
    }
    return ([start] + parts).joined(separator: "/")
  }

  private func authenticate(
    _ entry: inout Entry, _ query: inout [Entry.Field], by way: JSONValue?
  ) {
    guard let kind = way?["type"]?.stringValue, kind != "noauth" else { return }
    // Version 2.0 of the format has an object where 2.1 has a list.
    let settings: [Entry.Field] =
      way?[kind]?.objectValue?.map { ($0.key, $0.value.scalarText ?? "") }
      ?? .init(listed: way?[kind])
    let secret = ["token", "value", "accesstoken", "password"].lazy.compactMap {
      settings[header: $0]
    }.first
    let value = resolved(secret ?? "")
    guard kind == "apikey" else {
      guard let scheme = Self.schemes[kind] else {
        entry.declaredSecrets += settings.filter {
          NameRole($0.name).isSecret && $0.value.count >= SecretFinder.shortestDistinct
            && !$0.value.contains("{{")
        }.map(\.value)
        return entry.notes.append(
          "the collection signs its calls with \(kind.clipped()), which no fixed credential can do; see the loader's adjustRequest"
        )
      }
      return entry.headers.append(("Authorization", "\(scheme) \(value)"))
    }
    // Under a name that tells nothing, only the collection knows that it is a secret.
    let name = settings[header: "key"] ?? "api_key"
    entry.declaredCredential = name
    if !value.contains("{{") { entry.declaredSecrets.append(value) }
    if settings[header: "in"] == "query" {
      query.append((name, value))
    } else {
      entry.headers.append((name, value))
    }
  }

  private func addBody(_ body: JSONValue?, to entry: inout Entry) {
    switch body?["mode"]?.stringValue {
    case "raw": entry.body = body?["raw"]?.stringValue.map(resolvedJSON)
    case "urlencoded":
      entry.body = [Entry.Field](listed: body?["urlencoded"]).map { ($0, resolved($1)) }.formText
      entry.headers.append(("Content-Type", Entry.formType))
    case "graphql":
      let variables = body?["graphql"]?["variables"]?.stringValue.map {
        Data(resolvedJSON($0).utf8)
      }
      entry.body =
        JSONValue.members([
          ("query", body?["graphql"]?["query"]),
          ("variables", variables.flatMap(JSONValue.init(parsing:))),
        ]).description
    case "formdata":
      entry.parts = (body?["formdata"]?.arrayValue ?? []).compactMap { part in
        guard let name = part["key"]?.stringValue, part["disabled"] != true else { return nil }
        let text = resolved(part["value"]?.scalarText ?? "")
        return Entry.Part(name: name, text: part["type"] == "file" ? nil : text)
      }
      if !entry.parts.isEmpty { entry.headers.insert(("Content-Type", Entry.multipartType), at: 0) }
    case "file": entry.headers.append(("Content-Type", "application/octet-stream"))
    default: break
    }
  }

  /// A variable without quotes and without a value stands for a number.
  private func resolvedJSON(_ text: String) -> String {
    let filled = resolved(text)
    guard filled.contains("{{"),
      filled.first(where: { !$0.isWhitespace }).map("{[".contains) == true
    else {
      return filled
    }
    return filled.replacing(/"(?:[^"\\]|\\.)*+"|\{\{[^{}"]*\}\}/) {
      $0.0.hasPrefix("\"") ? $0.0 : "1"
    }
  }

  private func resolved(_ text: String) -> String {
    var text = text
    // A variable may hold others, and even itself.
    for _ in 0..<4 where text.contains("{{") && text.utf8.count < 1 << 20 {
      text = text.replacing(/\{\{([^{}]*)\}\}/) { variables[String($0.1)] ?? String($0.0) }
    }
    return text
  }
}
