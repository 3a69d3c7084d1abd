import DecantSchema
import DecantSources

/// The words after a command's name, checked against its options.
struct Arguments {
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]
  private let commandName: String

  init(_ words: some Collection<String>, for command: any Command) throws {
    commandName = command.name
    let options = command.options + [.help]
    var words = Array(words)[...]
    while let word = words.popFirst() {
      if word == "--" {
        operands += words
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        operands.append(word)
        continue
      }
      let spelling = String(word.prefix { $0 != "=" })
      guard let option = options.first(where: { $0.spellings.contains(spelling) }) else {
        throw Failure.unknown(
          "option", spelling, among: options.map { "--\($0.name)" }, otherwise: seeHelp)
      }
      var value = spelling == word ? nil : String(word.dropFirst(spelling.count + 1))
      if option.valueName != nil, value == nil, words.first?.hasPrefix("--") == false {
        value = words.popFirst()
      }
      try add(value, to: option, spelled: spelling)
    }
  }

  func has(_ option: Option) -> Bool { values[option.name] != nil }
  func value(of option: Option) -> String? { values[option.name]?.first }
  func values(of option: Option) -> [String] { values[option.name] ?? [] }

  func wrongCall(_ message: String) -> Failure { Failure(.wrongCall, message, remedy: seeHelp) }

  /// Refuses options that would be ignored.
  func refuse(_ options: [Option], because reason: String) throws {
    if let option = options.first(where: has) { throw wrongCall("--\(option.name) \(reason)") }
  }

  private var seeHelp: String { "See `decant \(commandName) --help`." }

  private mutating func add(_ value: String?, to option: Option, spelled spelling: String) throws {
    guard let valueName = option.valueName else {
      guard value == nil else { throw wrongCall("\(spelling) takes no value") }
      values[option.name] = []
      return
    }
    guard let value, !value.isEmpty else { throw wrongCall("\(spelling) needs a \(valueName)") }
    guard option.choices.isEmpty || option.choices.contains(value) else {
      throw Failure.unknown(
        option.name, value, among: option.choices,
        otherwise: "Choose from \(option.choices.joined(separator: ", ")).")
    }
    guard option.isRepeatable || !has(option) else { throw wrongCall("\(spelling) is given twice") }
    values[option.name, default: []].append(value)
  }
}
