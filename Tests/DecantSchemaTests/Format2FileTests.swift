import DecantSchema
import TestTools
import Testing

struct Format2FileTests {
  private static let page = #""Page<Element>":{"properties":{"items":"[Element]"}}"#

  private static let additions: [(String, String)] = [
    (#""a":"UUID""#, ""), (#""a":"[Int64?]""#, ""), (#""a":"Data""#, ""), (#""a":"Set<Int>?""#, ""),
    (#""a":{"type":"Int","var":true}"#, ""),
    (#""a":{"type":"Date","form":"dotNet"}"#, ""),
    (#""a":{"type":"[CalendarDay]","pattern":"d.M.yyyy"}"#, ""),
    (#""a":{"type":"Set<Int>","packing":"oneOrMany","elementKey":"n"}"#, ""),
    (#""a":{"type":"Set<Int>?","packing":"embedded","lenient":true}"#, ""),
    (#""a":{"key":["a","b","c"],"type":"URL?","lenient":true}"#, ""),
    (#""a":{"key":["w","a"],"type":"Int"},"b":{"key":["w","b"],"type":"Int?"}"#, ""),
    (#""a":{"type":"[String: [Int]]","elementKey":[["x","y"],["z"]]}"#, ""),
    (#""a":{"key":"a{n}","type":"[Int]","packing":"numbered","elementKey":"x"}"#, ""),
    (#""a":"Page< Page<[String:Root]> >""#, page),
    (#""a":"Money""#, #""Money":{"external":"[Double]","import":"Till"}"#),
    (#""a":{"type":"Rank","default":2}"#, #""Rank":{"cases":{"low":1}}"#),
    (#""a":"Ref""#, #""Ref":{"layout":"idOrRecord","properties":{"id":"Int","root":"Root?"}}"#),
  ]

  @Test(arguments: additions)
  func eachAdditionIsWrittenBackInTheCurrentFormat(properties: String, types: String) throws {
    let schema = try Schema(properties: properties, types: types, version: 1)
    let text = SchemaFile.text(of: schema)
    #expect(text.contains(#""decant": 3"#))
    #expect(try Schema(text: text) == schema)
  }

  @Test func aFilesOwnTypesKeepTheNamesThatAreNowBuiltIn() throws {
    let schema = try Schema(
      properties: #""a":"Data","b":"[UUID]","c":"Set""#,
      types: #""Data":{"properties":{}},"UUID":{"cases":{}},"Set":{"properties":{}}"#, version: 1)
    #expect(schema.properties.map(\.type.leafName) == ["Data", "UUID", "Set"])
    let generic = try Schema(
      properties: #""a":"Page<Data>""#, types: Self.page + #","Data":{"cases":{}}"#)
    #expect(generic.record(named: "Page<Data>")?.properties[0].type == .array(.named("Data")))
  }

  @Test func eachUseOfAGenericStructIsAnOrdinaryOne() throws {
    var schema = try Schema(
      properties: #""a":"Box<Root>?","b":"Box<[Int]>""#,
      types: Self.page + #","Box<Value>":{"properties":{"one":"Value?","many":"Page<Value>"}}"#)
    schema.types = schema.concreteTypes
    #expect(
      schema.outline.dropFirst() == [
        "Page<Root>(items: [Root])", "Page<[Int]>(items: [[Int]])",
        "Box<Root>(one: Root?, many: Page<Root>)", "Box<[Int]>(one: [Int]?, many: Page<[Int]>)",
      ])
  }

  private static let badProperties: [(String, String, String)] = [
    (#""a":"Page""#, "needs one type for each of its parameters", "Page<Element>"),
    (#""a":"Page<Int, Int>""#, "needs one type for each", "Page<Element>"),
    (#""a":"Page<Rot>""#, #""Rot" is not a type"#, #"Did you mean "Root"?"#),
    (#""a":"Page<Int?>""#, "cannot be optional", "Put the ? on the property of Page"),
    (#""a":"Page<Int""#, "is not a type", "Page<Meal>"),
    (#""a":"Root<Int>?""#, "Root is not generic", "Remove its arguments"),
    (#""a":"Element""#, #""Element" is not a type"#, "Choose from"),
    (#""a":{"key":[],"type":"Int"}"#, "the list of keys is empty", "each wrapper"),
    (#""a":{"elementKey":"x","type":"Int"}"#, "has no elements there", #"make "key" a list"#),
    (#""a":{"key":["w","a"],"type":"Int"},"w":"Int""#, #""w" is already read"#, "one use"),
    (#""w":"Int","a":{"key":["w","a"],"type":"Int"}"#, #""w.a" is already read"#, "one use"),
    (#""a":{"key":["w","a"],"type":"URL","lenient":true}"#, "so it can be nil", "make it URL?"),
    (#""a":{"key":["w","a{n}"],"type":"[Int]","packing":"numbered"}"#, "not one inside", "remove"),
    (#""a":{"key":"a{n}","type":"Set<Int>","packing":"numbered"}"#, "needs an array", "remove"),
    (#""a":{"type":"Int","pattern":"yyyyMMdd"}"#, "from a pattern", "Make it a CalendarDay"),
    (#""a":{"type":"CalendarDay","pattern":"d/M/yyyy H"}"#, "lose the time", "Make it a Date"),
    (#""a":{"type":"Date","form":"day","pattern":"d/M/yyyy"}"#, "not both", #"Remove "form""#),
    (#""a":{"type":"Date","pattern":"dd/mm/yyyy"}"#, "it has no month", "mm is the minute"),
    (#""a":{"type":"Date","pattern":"dd/MM/YYYY"}"#, "YYYY is not a field", "as yyyy"),
    (#""a":{"type":"Date","pattern":"dd/MM/yy"}"#, "yy is not a field", "is a guess"),
    (#""a":{"type":"Date","pattern":"yyyy-MM-ddTHH"}"#, "T is not a field", "single quotes"),
    (#""a":{"type":"Date","pattern":"d/M/yyyy HH:MM"}"#, "a field twice", "mm the minute"),
    (#""a":{"type":"Date","pattern":"d/M/yyyy hh:mm"}"#, "need each other", "Write HH"),
    (#""a":{"type":"Date","pattern":"d/M/yyyy mm"}"#, "end of a time", "its hour"),
    (#""a":{"type":"Date","pattern":"yyyyMd"}"#, "run together", "two letters"),
    (#""a":{"type":"Date","pattern":"d 'of M yyyy"}"#, "not closed", "twice"),
  ]

  @Test(arguments: badProperties)
  func aBadPropertyGetsItsLineAndARemedy(properties: String, message: String, remedy: String) throws
  {
    let error = try caught(SchemaError.self) {
      try Schema(properties: properties, types: Self.page)
    }
    expect(error, onLine: 3, message, remedy)
  }

  private static let badTypes: [(String, String, String)] = [
    (#""Box<Value>":{"properties":{"a":"Valeu"}}"#, "a type or a parameter", #"mean "Value"?"#),
    (#""Box<Root>":{"properties":{}}"#, "the name of another type", "Box<Element>"),
    (#""Box<A, A>":{"properties":{}}"#, "the name of another type", "Box<Element>"),
    (#""Box<>":{"properties":{}}"#, "cannot be the name", "Page<Element>"),
    (#""Box<A>":{"cases":{}}"#, "cannot have parameters", "Only a struct"),
    (#""Box<A>":{"properties":{}},"Box.Lid":{"properties":{}}"#, "be nested", "Name it BoxLid"),
    (#""Box<A>":{"properties":{}},"Box":{"properties":{}}"#, "declared twice", "Rename"),
    (#""Box<A>":{"properties":{"a":"Box<A>"}}"#, "without end", "Make a optional"),
    (#""Box<A>":{"properties":{"a":"[Box<[A]>]"}}"#, "nested over 8 deep", "as they are"),
    (
      #""Root.Data":{"properties":{"a":"UUID"}},"B":{"properties":{"a":"Set<Data>"}}"#, "hides",
      "Rename"
    ),
    (#""Money":{"external":"Money"}"#, "does not say what the wire holds", "such as String"),
    (#""Money":{"external":"Int","import":"A; B"}"#, "name of a module", "after `import`"),
    (#""Rank":{"cases":{"a":1,"b":"2"}}"#, "both text and numbers", "in quotes"),
    (#""Rank":{"cases":{"a":1.5}}"#, "cannot be the value", "a whole number"),
    (#""Ref":{"layout":"idOrRecord","properties":{"id":"Int"}}"#, "two properties", "Maker?"),
    (#""Ref":{"layout":"idOrRecord","properties":{"id":"Int?","r":"Root?"}}"#, "the id", "Maker?"),
    (#""Ref":{"layout":"idOrRecord","properties":{"id":"Int","r":"Root"}}"#, "optional", "Maker?"),
  ]

  @Test(arguments: badTypes)
  func aBadTypeGetsItsLineAndARemedy(types: String, message: String, remedy: String) throws {
    let error = try caught(SchemaError.self) { try Schema(properties: "", types: types) }
    expect(error, onLine: 4, message, remedy)
  }

  private func expect(_ error: SchemaError, onLine line: Int, _ message: String, _ remedy: String) {
    #expect(error.position?.line == line, "\(error)")
    #expect(error.message.contains(message), "\(error)")
    #expect(error.suggestion?.contains(remedy) == true, "\(error)")
  }
}
