import DecantLoading
import DecantSchema
import DecantSources
import Foundation

enum ExitCode: Int32 {
  case done = 0
  case badData = 1
  case wrongCall = 2
}

extension Failure {
  var code: ExitCode { kind == .badData ? .badData : .wrongCall }

  init(_ error: any Error) {
    switch error {
    case let failure as Failure: self = failure
    case let error as DecantError: self.init(.badData, diagnostic: error.diagnostic)
    case let error as LoadError: self.init(.wrongCall, error.description)
    case let error as SchemaError: self.init(.wrongCall, diagnostic: error.description)
    default: self.init(.wrongCall, error.localizedDescription)
    }
  }
}
