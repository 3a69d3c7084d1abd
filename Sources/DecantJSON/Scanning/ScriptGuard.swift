/// What some servers put before their JSON, so that a page that includes it as a script cannot run it.
enum ScriptGuard {
  /// One that begins another comes after it.
  private static let prefixes = [
    ")]}',", ")]}'", "])}while(1);</x>", "while(1);", "while (1);", "while(true);", "for(;;);",
    "for (;;);", "{}&&", "{} &&", "&&&START&&&", "throw 1; < don't be evil' >",
  ]

  /// Whether the bytes are only the beginning of a guard.
  static func mayGoOn(after bytes: ByteRun) -> Bool {
    prefixes.contains {
      $0.withBytes { bytes.count < $0.count && $0.slice(to: bytes.count).equals(bytes) }
    }
  }

  /// The length of the guard that the bytes start with, or 0.
  static func length(startOf bytes: ByteRun) -> Int {
    guard bytes[0] != .openBracket, bytes[0] != .openBrace || bytes[1] == .closeBrace else {
      return 0
    }
    let prefix = prefixes.first { $0.withBytes { bytes.slice(to: $0.count).equals($0) } }
    return prefix?.utf8.count ?? 0
  }
}
