import Foundation

@testable import DecantJSON

/// Dates, numbers, UTF-8, URLs and paths from any text, against the standard library or a round trip.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
  // The raw bytes end where their allocation does, so the sanitizer sees a read past them.
  if let (value, next) = parseDouble(start, start + count) {
    precondition(value.bitPattern == Double(ByteRun(unsafeFrom: start, to: next).text)?.bitPattern)
  }
  if let (value, next) = parseInt64(start, start + count) {
    precondition(value == Int64(ByteRun(unsafeFrom: start, to: next).text))
  }
  let bytes = ByteRun(unsafeFrom: start, to: start + count)
  _ = DateText.fields(bytes)
  let (checked, damage) = bytes.checkedText()
  precondition(checked == text && (damage == nil) == text.withBytes(bytes.equals))

  if let double = Conversion.double(fromText: text) {
    precondition(double == Double(text.trimmed) || count > 300)
  }
  if let integer = Int(text) { precondition(integer == Conversion.integer(fromText: text)) }
  if let decimal = Conversion.decimal(fromText: text) {
    precondition(
      NumberText(decimal.description, grammar: .json)
        == NumberText(text.trimmed, grammar: .quoted)?.withUnsignedZero)
  }
  if let number = NumberText(text, grammar: .json5), number.exponent.magnitude < 100_000_000 {
    precondition(NumberText(number.spelling, grammar: .json5) == number)
  }
  if let (date, form) = DateText.parse(text),
    (-6e10..<2.5e11).contains(date.timeIntervalSinceReferenceDate)
  {
    precondition(DateText.parse(DateText.string(from: date, form: form))?.date == date)
  }
  if let path = JSONPath(text) { precondition(JSONPath(path.description) == path) }
  _ = Conversion.url(fromText: text)
  return 0
}
