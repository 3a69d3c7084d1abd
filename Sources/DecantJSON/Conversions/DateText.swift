import Foundation

/// Reads the written forms of an instant that cannot be mistaken for another. It never consults
/// the device's locale, calendar or zone.
package enum DateText {
  /// The instant and its form, if that is one that models can write back. `timeZone` applies when
  /// the text has none.
  package static func parse(_ text: String, timeZone: TimeZone = .gmt) -> (
    date: Date, form: Wire.DateForm
  )? {
    guard let fields = fields(text), !fields.isUnusual else { return nil }
    return (fields.date(in: timeZone), fields.form)
  }

  /// The instant and the form that the text has or is like, if a model can read it at all.
  package static func recognize(_ text: String) -> (date: Date, form: Wire.DateForm)? {
    fields(text).map { ($0.date(in: .gmt), $0.form) }
  }

  /// Whether the text is .NET's `/Date(…)/`, which is a repair unless the schema declares it.
  package static func isDotNet(_ text: String) -> Bool {
    text.utf8.first == .slash && fields(text) != nil
  }

  /// Seconds east of Greenwich, for text such as `+02:00`.
  package static func offset(_ text: String) -> Int? {
    text.withBytes { bytes in
      var cursor = DateCursor(bytes: bytes)
      let offset = cursor.readOffset()
      return cursor.isAtEnd ? offset : nil
    }
  }

  /// A day alone, as `1968-12-21` or `1968/12/21`.
  static func day(_ bytes: ByteRun) -> CalendarDay? {
    guard bytes.count == 10, let fields = fields(bytes), !fields.isUnusual else { return nil }
    return fields.day
  }

  struct Fields {
    var day: CalendarDay
    var form: Wire.DateForm
    var seconds = 0
    var nanoseconds = 0
    /// Seconds east of Greenwich, if the text says.
    var zoneOffset: Int?
    /// Whether the text is only like its form, so that reading it is a repair for any model.
    var isUnusual = false
    /// Whether its zone was taken to be American, in a form that does not define the name.
    var hasDoubtfulZone = false

    func date(in timeZone: @autoclosure () -> TimeZone) -> Date {
      // 11,323 days lie between 1970 and Foundation's reference date.
      let local = Double(day.daysSince1970 - 11323) * 86400 + Double(seconds)
      let offset = zoneOffset ?? Self.offset(ofLocalTime: local, in: timeZone())
      return Date(
        timeIntervalSinceReferenceDate: local - Double(offset) + Double(nanoseconds) / 1e9)
    }

    /// As in `Calendar`, a time that the clocks skip or repeat has the offset before the change.
    private static func offset(ofLocalTime local: Double, in zone: TimeZone) -> Int {
      func offset(at shift: Int) -> Int {
        zone.secondsFromGMT(for: Date(timeIntervalSinceReferenceDate: local - Double(shift)))
      }
      let before = offset(at: 86400)
      let after = offset(at: before)
      return after != before && offset(at: after) == after ? after : before
    }
  }

  static func fields(_ text: String) -> Fields? { text.trimmed.withBytes(fields) }

  static func fields(_ bytes: ByteRun) -> Fields? {
    var cursor = DateCursor(bytes: bytes)
    let startsWithYear = bytes.count >= 10 && bytes[0].isDigit && bytes[2].isDigit
    var fields =
      startsWithYear
      ? cursor.readNumeric() : bytes[0] == .slash ? cursor.readDotNet() : cursor.readNamed()
    fields?.isUnusual = cursor.isUnusual
    return cursor.isAtEnd ? fields : nil
  }
}
