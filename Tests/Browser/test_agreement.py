"""Holds the page to shown.json, as GeneratedAppTests holds a compiled app to it."""

import json

from playwright.sync_api import expect

from harness import PROJECT, PageTest, bundled

FIXTURES = PROJECT / "Tests/DecantScreensTests/Agreement"
SHOWN = json.loads((FIXTURES / "shown.json").read_text())

READ_SCREEN = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((node) => node.textContent);
  const value = (node) =>
    node.querySelector("a")?.href ?? (texts("li", node).join(", ") || node.textContent);
  return {
    title: texts("h1")[0],
    subtitle: texts("article header p")[0] ?? "",
    image: decodeURIComponent(all(".hero img")[0]?.src.split("/").at(-1) ?? ""),
    lines: all(".prose, dd").map((node) => `${node.previousSibling.textContent}: ${value(node)}`),
    rows: texts(".rows strong"),
  };
}"""


class AgreementTests(PageTest):
    def setUp(self) -> None:
        super().setUp()
        art = self.folder / "art"
        art.mkdir()
        for name in SHOWN["assets"]:
            (art / name).write_bytes((bundled("Birds") / "yellow-tit.png").read_bytes())
        schema = FIXTURES / "Garden.decant.json"
        self.page = self.open(FIXTURES / "garden.json", "--schema", schema, "--assets", art)

    def test_rows_and_details(self) -> None:
        rows = self.page.locator("main a")
        expect(rows).to_have_text([row["title"] + row["subtitle"] for row in SHOWN["records"]])
        for index, record in enumerate(SHOWN["records"]):
            rows.nth(index).click()
            if record["image"]:
                expect(self.page.locator(".hero")).to_have_attribute("data-state", "loaded")
            self.assertEqual(self.page.evaluate(READ_SCREEN), record)
            self.page.go_back()

    def test_search(self) -> None:
        for query, titles in SHOWN["searches"].items():
            with self.subTest(query):
                self.page.get_by_role("searchbox").fill(query)
                self.assertEqual(self.page.locator("main strong").all_text_contents(), titles)
