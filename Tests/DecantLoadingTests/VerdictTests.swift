import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// Replies that tell of success or failure under status 200.
@Suite(.timeLimit(.minutes(10)))
struct VerdictTests {
  private struct Lenient: Decodable { var name: String? }

  private struct Wrapper: RequestConvertible {
    let call: Loader.Call

    func makeRequest() throws -> URLRequest {
      var request = try call.makeRequest()
      request.setValue("7", forHTTPHeaderField: "X-Mine")
      return request
    }
  }

  private let loader = Loader.forTests()

  /// The errors of `send`, and of a load whose model takes anything.
  private func errors(for reply: String, success: [String: JSONValue] = [:]) async throws
    -> [LoadError]
  {
    let server = try TestServer(.json(reply))
    var call = Loader.Call("POST", "/orders", at: server.url())
    call.success = success
    var errors: [LoadError] = []
    do { try await loader.send(call) } catch let error as LoadError { errors.append(error) }
    do {
      _ = try await loader.load(Lenient.self, from: call)
    } catch let error as LoadError {
      errors.append(error)
    }
    return errors
  }

  @Test(arguments: [
    #"{"success":false}"#, #"{"ok":false,"code":42}"#, #"{"status":"error"}"#, #"{"code":503}"#,
  ])
  func aFailureNeedsNoMessage(reply: String) async throws {
    #expect(try await errors(for: reply).map(\.reason) == [.errorReply, .errorReply])
  }

  @Test func dataDoesNotHideAFailureFromSend() async throws {
    let errors = try await errors(for: #"{"success":false,"left":[1],"name":"x"}"#)
    #expect(errors.map(\.reason) == [.errorReply])
  }

  @Test(arguments: [
    #"{"code":1000,"message":"Created"}"#, #"{"code":"1000"}"#, #"{"code":"SE","name":"Sweden"}"#,
    #"{"id":3,"code":7,"message":"Hello"}"#, #"{"id":3,"status":"failed","message":"No paper"}"#,
  ])
  func theNotedCodeSucceedsAndARecordKeepsItsOwn(reply: String) async throws {
    #expect(try await errors(for: reply, success: ["code": 1000]).isEmpty)
  }

  @Test(arguments: [#"{"code":0}"#, #"{"code":1001,"name":"x","data":{"a":1}}"#])
  func anyOtherCodeFails(reply: String) async throws {
    let errors = try await errors(for: reply, success: ["code": [1000, 1002]])
    #expect(errors.map(\.reason) == [.errorReply, .errorReply])
  }

  @Test func anUnknownCodeNamesTheSetting() async throws {
    let reply = #"{"status":2,"message":"Queued"}"#
    let errors = try await errors(for: reply)
    #expect(errors.count == 2)
    #expect(errors.allSatisfy { $0.description.contains(#""success": {"status": 2}"#) })
    #expect(ErrorReply.code(in: Data(reply.utf8))?.value == 2)
  }

  @Test @MainActor func aWrappedCallKeepsItsRules() async throws {
    let server = try TestServer(
      .json(#"{"data":{"name":"wren"}}"#), .json(#"{"data":{"name":"kite"}}"#),
      .json(#"{"error":"No."}"#))
    let wrapped = Wrapper(call: Loader.Call("GET", "/", at: server.url(), resultAt: "data"))
    #expect(try await loader.bird(wrapped).value == .wren)
    let resource = Resource<Bird>(wrapped, loader: loader)
    await resource.load()
    #expect(resource.value == .kite)
    #expect(try await loader.failure(wrapped).reason == .errorReply)
    await #expect(throws: LoadError.self) { try await loader.send(wrapped) }
    #expect(server.requests.allSatisfy { $0.headers["x-mine"] == "7" })
  }
}
