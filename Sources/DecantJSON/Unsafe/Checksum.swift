// Invariant: the index stays below the count of the buffer, which lives for the call.

import Foundation

extension Data {
  /// FNV-1a, which notices a change but withstands no attack. Stored formats hold it.
  package var checksum: UInt64 {
    withUnsafeBytes { bytes in
      var hash: UInt64 = 0xcbf2_9ce4_8422_2325
      var index = 0
      // A debug build is many times slower with an iterator.
      while index < bytes.count {
        hash = (hash ^ UInt64(bytes[index])) &* 0x100_0000_01b3
        index += 1
      }
      return hash
    }
  }
}
