#if os(Linux) && compiler(<6.3)
  /// Stands in for `swift::threading::fatal`, which Observation calls if a lock fails. Older
  /// toolchains for Linux leave it undefined, so that no program that uses ``Resource`` would link
  /// (swiftlang/swift 75670). The other cure is a linker flag, which a package may not pass.
  @_cdecl("_ZN5swift9threading5fatalEPKcz")
  package func observationDidFail() {
    fatalError("A lock of the Observation library failed.")
  }
#endif
