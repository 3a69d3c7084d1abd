import DecantDisplay
import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

@testable import DecantScreens

struct FigureRuleTests {
  private func shown(_ text: String) throws -> [ShownRecord] {
    let schema = try Schema(text: SchemaFile.text(of: Schema(planning: [try json(text)])))
    var data = ScreenData()
    data.values["Root"] = [try schema.clean(text).value]
    let outline = try Outline(#require(schema.screens), of: schema)
    return LoadedData(data, outline: outline, assets: [], in: URL(fileURLWithPath: "/")).records
  }

  @Test func aForecastIsChartedAndItsRowsShowTheValue() throws {
    let members = #""dt":"2024-05-0$nT10:00:00Z","main":{"temp":1$n},"conditions":"Rain at $t""#
    #expect(try entries(.chart, members) == ["dt", "main.temp"])
    #expect(try entries(.title, members) == ["{dt}"])
    #expect(try entries(.subtitle, members) == ["Temp {main.temp} · {conditions}"])
  }

  @Test(arguments: [
    #""name":"$w","planted":"2024-05-0$n","height":$n"#,
    #""updated_at":"2024-05-0$nT10:00:00Z","height":$n"#,
    #""day":"2024-05-0$n","id":$n"#,
  ])
  func thingsThatMerelyHaveADateAreNoSeries(members: String) throws {
    #expect(try entries(.chart, members) == [])
  }

  @Test(arguments: [
    (
      #"{"time":["2024-01","2024-02","2024-03","2024-04","2024-05"],"rain":[1,null,3,4,5]}"#,
      "2024-01"
    ),
    (
      #"{"rain":{"202401":1,"202402":null,"202403":3,"202404":4,"202405":5,"202406":6,"202407":7}}"#,
      "2024-01"
    ),
    (
      #"{"rain":[[1704067200000,1],[1704067260000,2.5],[1704067320000,3],[1704067380000,4],[1704067440000,5]]}"#,
      "2024-01-01T00:00:00Z"
    ),
  ])
  func oneRecordMayHoldAWholeSeries(text: String, start: String) throws {
    let rows = try #require(shown(text).first?.chartRows)
    #expect(rows.times.first == start && rows.figures.count == 1)
    #expect(rows.figures[0][0] == 1 && rows.figures[0][2] == 3)
  }

  @Test func aLongLineKeepsItsEndsAndItsPeaks() {
    let points = (0..<10_000).flatMap { index in
      let time = Date(timeIntervalSince1970: Double(9_999 - index))
      return ChartPoint.points("Rain", index == 4321 ? 99 : index % 7, at: time)
    }
    let line = points.line(of: "Rain")
    #expect(line.count <= 602 && line.map(\.value).max() == 99)
    #expect([line.first, line.last].map { $0?.time.timeIntervalSince1970 } == [0, 9_999])
  }

  @Test(arguments: [
    (#""name":"$w","lat":"5$n.5","lng":"-$n.25""#, "51.5° N, 1.25° W"),
    (#""名稱":"$w","緯度":2$n.5,"經度":12$n.5"#, "21.5° N, 121.5° E"),
    (#""type":"Point","coordinates":[15$n.5,-3$n.5]"#, "31.5° S, 151.5° E"),
    (#""name":"$w","lat":0,"lon":0"#, nil), (#""name":"$w","lat":40$n,"long":$n"#, nil),
  ])
  func coordinatesAreAPlace(members: String, text: String?) throws {
    #expect(try shown(six("{\(members)}")).first?.mapPlace?.text == text)
  }

  @Test func aSubtitleNeverRepeatsTheTitle() throws {
    let members =
      #""title":"$w (Live)","title_short":"$w","rank":$n,"artist":{"id":1,"name":"The Oaks"}"#
    #expect(try entries(.subtitle, members) == ["{artist.name}"])
    #expect(
      try entries(.subtitle, #""title":"$w (Live)","title_short":"$w","rank":$n"#) == [
        "{rank}"
      ])
  }

  @Test func twoValuesMakeATitleAndThoseItHoldsASubtitle() throws {
    let prizes = repeated(12) { index in
      let people = (1...2).map {
        #"{"firstname":"Ann\#(["a", "e"][$0 - 1])","surname":"Moss \#(index)","share":2}"#
      }
      let category = ["physics", "peace", "medicine"][index % 3]
      return
        #"{"year":"\#(2016 - index / 3)","category":"\#(category)","laureates":[\#(people.joined(separator: ","))]}"#
    }
    let first = try #require(shown(#"{"prizes":\#(prizes)}"#).first)
    #expect(first.title == "Physics 2016" && first.subtitle == "Anna Moss 0, Anne Moss 0")
  }

  @Test func picturesThatArePathsNeedOneSetting() throws {
    var schema = try Schema(planning: [try json(six(#"{"name":"$w","poster_path":"/p$n.jpg"}"#))])
    func tree() throws -> RecordOutline? {
      let outline = try Outline(#require(schema.screens), of: schema)
      return outline.mainType.flatMap { outline.records[$0] }
    }
    #expect(schema.screens?.imageBase == "" && schema.screens?.layout == .list)
    #expect(try tree()?.image == [] && tree()?.facts.map(\.path) == ["posterPath"])
    schema.screens?.imageBase = "https://example.com/w500/"
    #expect(try tree()?.image.first?.pieces.first == .text("https://example.com/w500"))
  }
}
