/// A file that is the same in every app that has it. The originals are in `DecantScreens/Runtime`.
///
/// Each is named after the type that it declares, so an app needs those that its own files name,
/// and those that these name in turn. A new file must be listed here and in `Package.swift`, which
/// embeds it in the tool.
struct RuntimeFile {
  private typealias Embedded = PackageResources

  let name: String
  /// The folder of its module that an app keeps it in.
  let folder: String
  let text: String

  /// Those of the data module. An app has its assets' folder with what loads, not what presents.
  static let data =
    files(
      in: "Loading",
      [
        "DataPlaces": Embedded.DataPlaces_swift,
        "DocumentMemory": Embedded.DocumentMemory_swift,
        "LoadFailure": Embedded.LoadFailure_swift,
        "ScreenStore": Embedded.ScreenStore_swift,
        "ServerSearch": Embedded.ServerSearch_swift,
        "MediaFolder": Embedded.MediaFolder_swift,
      ])
    + files(
      in: "Remote",
      [
        "AnyRecord": Embedded.AnyRecord_swift,
        "AppSession": Embedded.AppSession_swift,
        "CallArgument": Embedded.CallArgument_swift,
        "ListStore": Embedded.ListStore_swift,
        "RecordStore": Embedded.RecordStore_swift,
        "RemoteList": Embedded.RemoteList_swift,
        "RemotePresenter": Embedded.RemotePresenter_swift,
      ])
    + files(
      in: "Presenting",
      [
        "ChartPoint": Embedded.ChartPoint_swift,
        "Displayable": Embedded.Displayable_swift,
        "FactLine": Embedded.FactLine_swift,
        "Figure": Embedded.Figure_swift,
        "MapPlace": Embedded.MapPlace_swift,
        "ModelPresenter": Embedded.ModelPresenter_swift,
        "PathPattern": Embedded.PathPattern_swift,
        "RecordGroup": Embedded.RecordGroup_swift,
        "RecordPresenter": Embedded.RecordPresenter_swift,
        "RecordSearch": Embedded.RecordSearch_swift,
        "String+PlainText": Embedded.String_PlainText_swift,
        "TextTemplate": Embedded.TextTemplate_swift,
      ])

  static let views = files(
    in: "Components",
    [
      "CardRows": Embedded.CardRows_swift,
      "CredentialScreen": Embedded.CredentialScreen_swift,
      "DetailHeader": Embedded.DetailHeader_swift,
      "DetailScreen": Embedded.DetailScreen_swift,
      "FactRow": Embedded.FactRow_swift,
      "FactSection": Embedded.FactSection_swift,
      "FailureRow": Embedded.FailureRow_swift,
      "FailureView": Embedded.FailureView_swift,
      "ListScreen": Embedded.ListScreen_swift,
      "NoRecordsView": Embedded.NoRecordsView_swift,
      "PassageSections": Embedded.PassageSections_swift,
      "PictureView": Embedded.PictureView_swift,
      "PlaceMap": Embedded.PlaceMap_swift,
      "RecordGrid": Embedded.RecordGrid_swift,
      "RecordGroupList": Embedded.RecordGroupList_swift,
      "RecordLink": Embedded.RecordLink_swift,
      "RecordList": Embedded.RecordList_swift,
      "RecordPreview": Embedded.RecordPreview_swift,
      "RecordRow": Embedded.RecordRow_swift,
      "RecordSection": Embedded.RecordSection_swift,
      "RecordTile": Embedded.RecordTile_swift,
      "RemoteScreen": Embedded.RemoteScreen_swift,
      "RemoteSection": Embedded.RemoteSection_swift,
      "SearchScreen": Embedded.SearchScreen_swift,
      "SeriesChart": Embedded.SeriesChart_swift,
      "SessionScreen": Embedded.SessionScreen_swift,
      "SoundControls": Embedded.SoundControls_swift,
      "TitledSection": Embedded.TitledSection_swift,
      "ToastView": Embedded.ToastView_swift,
    ])

  /// These declare no type, and every presenter rests on what they add to others.
  private static let extensions: Set = ["RecordSearch", "String+PlainText"]

  /// The types that it declares for other files.
  var declared: [String] {
    text.split(separator: "\n").filter { $0.first != " " && $0.first != "/" }.compactMap { line in
      let words = line.split { " :<".contains($0) }
      return words.drop { !["class", "enum", "protocol", "struct"].contains($0) }.dropFirst().first
        .map(String.init)
    }
  }

  /// Those of some files that code needs, directly or through each other.
  ///
  /// - Parameter models: Where the code has one of these names, it means the user's type.
  static func needed(
    by code: [String], among files: [RuntimeFile], besides models: Set<String> = []
  ) -> [RuntimeFile] {
    var names = code.reduce(into: extensions) { $0.formUnion($1.identifiers) }.subtracting(models)
    var (needed, rest) = ([RuntimeFile](), files)
    while let index = rest.firstIndex(where: { names.contains($0.name) }) {
      names.formUnion(rest[index].text.identifiers)
      needed.append(rest.remove(at: index))
    }
    return needed
  }

  /// A view's text in an app. The original cannot know what the app's data module is called.
  func text(importing module: String) -> String {
    guard !text.identifiers.isDisjoint(with: Self.data.map(\.name)) else { return text }
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    let imports = lines.prefix { $0.hasPrefix("import ") }
    let sorted = (imports + ["import \(module)"]).sorted()
    return (sorted + lines.dropFirst(imports.count)).joined(separator: "\n")
  }

  private static func files(in folder: String, _ contents: KeyValuePairs<String, [UInt8]>)
    -> [RuntimeFile]
  {
    contents.map {
      RuntimeFile(name: $0, folder: folder, text: String(decoding: $1, as: UTF8.self))
    }
  }
}

extension String {
  /// The words of Swift code, without those in comments and string literals, where users' text is.
  fileprivate var identifiers: Set<String> {
    var (words, word, previous) = (Set<String>(), [UInt8](), UInt8(0))
    var (isQuoted, isComment, isEscaped) = (false, false, false)
    for byte in utf8 {
      switch Unicode.Scalar(byte) {
      case "\n": (isQuoted, isComment) = (false, false)
      case _ where isEscaped: isEscaped = false
      case "\\": isEscaped = isQuoted
      case "\"": isQuoted.toggle()
      case _ where isQuoted || isComment: break
      case "/": isComment = word.isEmpty && previous == byte
      case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...:
        word.append(byte)
        continue
      default: break
      }
      if !word.isEmpty { words.insert(String(decoding: word, as: UTF8.self)) }
      (word, previous) = ([], byte)
    }
    return words
  }
}
