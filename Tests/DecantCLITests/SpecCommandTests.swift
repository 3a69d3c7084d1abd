import Foundation
import TestTools
import Testing

struct SpecCommandTests {
  private let spec = Places.shopSpec.path
  private let recording = Places.shop.path

  @Test func aSpecIsHeldToTrafficWidenedAndExported() async throws {
    let folder = try Scratch()
    let direct = try await Run.decant("check", spec, recording)
    #expect(
      direct.status == 1 && direct.output.contains("The data does not fit in 6 of 12 replies"))
    #expect(direct.output.contains("The same is in"))
    for call in [
      ["infer", spec, "-o", "Shop.decant.json"],
      ["infer", recording, "--update", "Shop.decant.json"],
      ["check", "Shop.decant.json", recording], ["infer", spec, "--update", "Shop.decant.json"],
      ["generate", "Shop.decant.json", "-o", "Shop"],
      ["export", "Shop.decant.json", "-o", "out.json"],
    ] {
      let run = try await Run([Places.tool.path] + call, in: folder)
      #expect(run.status == 0, "\(call): \(run.errors)")
    }
    let models = try folder.read("Shop/Shop+Models.swift")
    #expect(models.contains("  /// How to brew it.\n  var note: String?"))
    #expect(try json(folder.read("out.json"))["openapi"] == "3.1.0")
    #expect(
      try await Run.decant("export", "Shop.decant.json", "-o", "Shop.decant.json", in: folder)
        .status == 2)
  }

  @Test func anAppIsPlannedFromASpecAlone() async throws {
    let folder = try Scratch()
    let run = try await Run.decant(
      "app", spec, "--package", Places.project.path, "-o", "Shop", in: folder)
    #expect(run.errors.contains("planned the tabs Categories and Products"), "\(run.errors)")
    let screens = try json(folder.read("Shop/Shop.decant.json"))["screens"]
    #expect(screens?["tabs"]?["Products"]?["search"]?["with"] == ["search": "{?}"])
    #expect(screens?["types"]?["Product"]?["opens"]?["call"] == "getProduct")
    #expect(screens?["types"]?["Product"]?["lists"]?["Reviews"]?["with"] == ["id": "{id}"])
    let page = try await Run.decant(
      "preview", "--schema", "Shop/Shop.decant.json", "-o", "site", in: folder)
    #expect(try page.status == 0 && !folder.read("site/index.html").contains("Some text"))
  }

  @Test func aSpecIsDataIfTheUserSaysSo() async throws {
    let run = try await Run.decant("infer", spec, "--as", "data")
    #expect(try run.status == 0 && json(run.output)["api"] == nil)
    let picked = try await Run.decant("infer", Places.recipes.path, "--tag", "A")
    #expect(picked.status == 2 && picked.errors.contains("has no effect without a spec"))
  }

  @Test func yamlIsTakenWhereverASpecIs() async throws {
    let folder = try Scratch([
      "teas.yml": """
      # Teas
      openapi: 3.0.0
      paths:
        /teas:
          get:
            responses:
              200:
                content:
                  application/json:
                    schema: {type: array, items: {properties: {name: {type: string}}}}
      """,
      "teas.har": Traffic(#"GET /teas > [{"name":"Oolong"}]"#).text,
    ])
    for call in [
      ["generate", "teas.yml"], ["check", "teas.yml", "teas.har"],
      ["infer", "teas.yml", "-o", "Teas.decant.json"],
      ["infer", "teas.yml", "--update", "Teas.decant.json"], ["preview", "teas.yml", "-o", "site"],
      ["app", "teas.yml", "--package", Places.project.path, "-o", "App"],
    ] {
      let run = try await Run([Places.tool.path] + call, in: folder)
      #expect(run.status == 0, "\(call): \(run.errors)")
    }
    #expect(try folder.read("Teas.decant.json").contains("/teas"))
  }

  @Test(arguments: ["generate", "check"])
  func brokenYAMLIsRefusedWithItsLine(command: String) async throws {
    let folder = try Scratch(["api.yaml": "openapi: 3.0.0\npaths:\n\t/teas: {}\n"])
    let run = try await Run.decant(command, "api.yaml", recording, in: folder)
    #expect(run.status == 1 && run.errors.contains("api.yaml:3:2: a tab indents this"))
  }
}
