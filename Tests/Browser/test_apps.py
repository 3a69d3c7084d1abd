"""Walks through the four reference apps, with no schema file unless a test says so."""

import json
import threading
from pathlib import Path

from playwright.sync_api import Page, expect

from harness import CORPUS, PHONE, PROJECT, PageTest, bundled, needs_corpus, section, title


class MoonshotTests(PageTest):
    def walk(self, page: Page, missions: int) -> None:
        tiles = page.locator(".grid a")
        expect(tiles).to_have_count(missions)
        expect(tiles.first).to_have_text("Apollo 1N/A")
        expect(tiles.first.locator(".picture")).to_have_attribute("data-state", "loaded")
        page.get_by_role("link", name="Apollo 11 Jul 16, 1969").click()
        crew = section(page, "Crew").get_by_role("link")
        expect(crew).to_contain_text(["Armstrong", "Collins", "Aldrin"])
        expect(crew.first).to_contain_text("Commander")
        crew.first.scroll_into_view_if_needed()
        expect(crew.first.locator(".picture")).to_have_attribute("data-state", "loaded")
        crew.first.click()
        expect(title(page)).to_contain_text("Armstrong")
        expect(section(page, "Description")).to_contain_text("Moon")
        expect(page.locator(".hero")).to_have_attribute("data-state", "loaded")
        page.go_back()
        expect(title(page)).to_have_text("Apollo 11")

    def test_the_sample(self) -> None:
        # In the west, a launch day must not become the day before.
        folder = bundled("Moonshot")
        self.walk(self.open(folder, "--assets", folder, timezone_id="Pacific/Honolulu"), 6)

    @needs_corpus
    def test_the_real_data_with_astronauts_in_either_shape(self) -> None:
        folder = CORPUS / "apps/moonshot"
        for name in ("astronauts.json", "astronauts-2019-array.json"):
            with self.subTest(name):
                files = (folder / name, folder / "missions.json")
                self.walk(self.open(*files, "--assets", folder / "Images"), 12)

    def test_the_plan_sets_the_colours_and_the_reader_the_dates(self) -> None:
        folder, schema = bundled("Moonshot"), PROJECT / "Examples/Moonshot/Moonshot.decant.json"
        arguments: list[str | Path] = [folder, "--assets", folder, "--schema", schema]
        page = self.open(*arguments, color_scheme="light", locale="de-DE", viewport=PHONE)
        expect(page.locator("body")).to_have_css("background-color", "rgb(26, 26, 51)")
        expect(page.locator("body")).to_have_css("color", "rgb(244, 242, 245)")
        page.get_by_role("link", name="Apollo 8 21.12.1968").click()
        expect(page.locator(".hero")).to_have_attribute("data-state", "loaded")
        share = page.locator(".hero").evaluate("e => e.offsetWidth / e.parentNode.offsetWidth")
        self.assertAlmostEqual(share, 0.7, places=1)


class RecipesTests(PageTest):
    def test_a_document_from_a_server(self) -> None:
        address = self.serve(bundled("Recipes")) + "/drinks.json?key=query-secret"
        page = self.open(address, "--header", "Authorization: Bearer header-secret")
        expect(page.locator("main a")).to_have_count(2)
        self.assertNotIn("-secret", page.content())

    def test_the_recording(self) -> None:
        page = self.open(PROJECT / "Examples/Recipes/recipes.har", bundled("Recipes"))
        page.get_by_role("link", name="Meals").click()
        page.get_by_role("searchbox").fill("creme")
        expect(page.locator("main a")).to_have_text(["Crème CaramelDessert"])
        page.get_by_role("link", name="Categories").click()
        page.get_by_role("link", name="Dessert").click()
        section(page, "Meals").get_by_role("link").click()
        ingredients = section(page, "Ingredients").get_by_role("listitem")
        expect(ingredients).to_have_text(["Milk500 ml", "Eggs4", "Sugar150 g"])
        expect(section(page, "Instructions")).to_contain_text("water bath")

    @needs_corpus
    def test_the_real_meals_and_drinks(self) -> None:
        for name in ("meals/search-25.json", "cocktails/search-25-a.json"):
            with self.subTest(name):
                path = CORPUS / "apps" / name
                first = next(iter(json.loads(path.read_text()).values()))[0]
                page = self.open(path)
                expect(page.locator("main a .picture")).to_have_count(25)
                page.locator("main a").first.click()
                row = section(page, "Ingredients").get_by_role("listitem").first
                expect(row).to_have_text(first["strIngredient1"] + first["strMeasure1"].strip())


class ForumsTests(PageTest):
    def test_the_sample(self) -> None:
        page = self.open(bundled("Forums"))
        expect(page.locator("h2")).to_have_text(["General", "Making", "Outdoors"])
        names = ["Timeline", "Lobby", "Questions & Answers"]
        expect(section(page, "General").locator("strong")).to_have_text(names)
        page.get_by_role("searchbox").fill("making kilns")
        expect(page.locator("h2")).to_have_text(["Making"])
        expect(page.locator("main strong")).to_have_text(["Pottery New!"])

    @needs_corpus
    def test_the_real_data(self) -> None:
        for path in sorted(CORPUS.glob("apps/forums/*getForumList.json")):
            with self.subTest(path.name):
                group = json.loads(path.read_text())[0]
                page = self.open(path)
                expect(page.locator("h2").first).to_have_text(group["name"])
                rows = page.locator("section").first.locator("strong")
                expect(rows).to_have_count(len(group["forums"]))
                expect(rows.first).to_have_text(group["forums"][0]["name"])
                expect(page.locator("main strong", has_text="<")).to_have_count(0)


class BirdsTests(PageTest):
    def open_birds(self, *options: str | Path, gate: threading.Event | None = None) -> Page:
        """The sample with addresses on a server, which lacks the last bird's files."""
        server = self.serve(bundled("Birds"), gate)
        birds = json.loads((bundled("Birds") / "birds.json").read_text())
        for bird in birds:
            name = "gone" if bird is birds[-1] else bird["英文名"].lower().replace(" ", "-")
            bird.update({"圖片網址": f"{server}/{name}.png", "錄音網址": f"{server}/{name}.wav"})
        return self.open(self.write("birds.json", birds), *options)

    def test_without_a_plan_a_sound_waits(self) -> None:
        page = self.open_birds()
        page.get_by_role("link", name="帝雉 Mikado Pheasant").click()
        expect(page.locator("audio")).to_have_js_property("autoplay", False)

    def test_the_call_plays_on_arrival_and_stops_on_leaving(self) -> None:
        page = self.open_birds("--schema", PROJECT / "Examples/Birds/Birds.decant.json")
        page.get_by_role("link", name="帝雉 Mikado Pheasant").click()
        audio = page.locator("audio").element_handle()
        audio.evaluate("audio => { audio.loop = true }")
        expect(page.locator("audio")).to_have_js_property("paused", False)
        expect(page.locator(".hero")).to_have_attribute("data-state", "loaded")
        expect(section(page, "Details")).to_contain_text("攝影者範例插圖")
        expect(section(page, "Details")).to_contain_text("錄音者合成音效")
        page.go_back()
        expect(title(page)).to_have_text("Birds")
        self.assertTrue(audio.evaluate("audio => audio.paused"))

    def test_a_picture_is_loading_and_then_has_failed(self) -> None:
        gate = threading.Event()
        page = self.open_birds(gate=gate)
        page.get_by_role("link", name="Yellow Tit").click()
        expect(page.locator(".hero")).to_have_attribute("data-state", "loading")
        gate.set()
        expect(page.get_by_role("img", name="The picture could not be loaded")).to_be_visible()
        expect(page.get_by_role("status")).to_have_text("The sound could not be loaded.")
