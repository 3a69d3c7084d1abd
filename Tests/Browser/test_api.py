"""The page of a recording: its tabs, the records that they lead to, and its overview."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect

from harness import CORPUS, PHONE, PROJECT, PageTest, needs_corpus, section, title

HOSTILE = "</script><img src=x onerror=alert(1)>{{script}} <x-y onclick=alert(2)>"


def spoiled(value: Any) -> Any:
    """The value with hostile text after each name, title, description and body."""
    if isinstance(value, list):
        return [spoiled(item) for item in value]
    if not isinstance(value, dict):
        return value
    keys = ("name", "title", "description", "body")
    return {
        key: item + HOSTILE if key in keys and isinstance(item, str) else spoiled(item)
        for key, item in value.items()
    }


class ShopTests(PageTest):
    def test_pages_are_joined_and_a_row_leads_to_its_lists(self) -> None:
        page = self.open(PROJECT / "Samples/shop.har")
        expect(page.locator("nav a")).to_have_text(["Products", "Categories", "API"])
        expect(page.locator("main a")).to_have_count(7)
        page.get_by_role("link", name="Sencha").click()
        expect(section(page, "Reviews").get_by_role("link")).to_have_count(2)
        page.get_by_role("link", name="Inspect").click()
        expect(section(page, "On the wire")).to_contain_text('"in_stock"')

    def test_the_overview_documents_each_endpoint(self) -> None:
        page = self.open(PROJECT / "Samples/shop.har", viewport=PHONE)
        page.get_by_role("link", name="API").click()
        page.get_by_role("searchbox").fill("get reviews")
        page.locator("main a").click()
        page.reload()
        expect(section(page, "Swift call")).to_contain_text("func productReviews(id: Int")
        expect(section(page, "Parameters")).to_contain_text("Int in the path")
        expect(section(page, "Types")).to_contain_text("struct Review")
        expect(section(page, "Recorded example")).to_contain_text("Grassy")
        section(page, "Recorded calls").get_by_role("link").first.click()
        expect(page.locator("main")).to_contain_text("Grassy")


@needs_corpus
class RecordingTests(PageTest):
    def hostile(self, name: str) -> Path:
        archive = json.loads((CORPUS / "traffic" / name / "capture.har").read_text())
        for entry in archive["log"]["entries"]:
            content = entry["response"]["content"]
            if content.get("text", "")[:1] in ("{", "["):
                content["text"] = json.dumps(spoiled(json.loads(content["text"])))
        return self.write(f"{name}.har", archive)

    def walk(self, page: Page) -> None:
        """Goes three links deep from each tab, the overview among them."""
        start = page.url
        for position in range(page.locator("nav a").count()):
            page.goto(start)
            page.locator("nav a").nth(position).click()
            expect(page.locator("main a[href^='#']").first).to_be_visible()
            for _ in range(3):
                links = page.locator("main a[href^='#']")
                if links.count() > 0:
                    links.first.click()
                expect(title(page)).not_to_have_text("Not found")
                expect(page.locator("x-y, img[src=x]")).to_have_count(0)
                self.assertFalse(page.evaluate("document.body.scrollWidth > innerWidth"), page.url)

    def test_github(self) -> None:
        page = self.open(self.hostile("github"), viewport=PHONE)
        self.walk(page)
        page.goto(page.url.split("#")[0] + "#/?tab=Licenses")
        expect(page.locator("main a").first).to_contain_text("<x-y onclick=alert(2)>")

    def test_spotify(self) -> None:
        page = self.open(self.hostile("spotify"))
        expect(title(page)).to_have_text("New releases")
        self.walk(page)

    def test_a_row_of_pokeapi_opens_its_record(self) -> None:
        page = self.open(self.hostile("pokeapi"))
        self.walk(page)
        page.goto(page.url.split("#")[0] + "#/?tab=Pokemons")
        page.get_by_role("link", name="bulbasaur").click()
        expect(page.locator("main")).to_contain_text("Base experience64")
