"""What every page does, whatever its data."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from harness import CORPUS, PHONE, PageTest, bundled, needs_corpus, preview, section, title

HOSTILE = [
    "<img src=x onerror=alert(1)>Alder",
    "</script><script>alert(2)</script>Birch",
    '"><svg onload=alert(3)>Cedar',
    "<!--<script> {{script}} \u2028 Douglas",
]


class NavigationTests(PageTest):
    def test_back_restores_the_search_the_scroll_and_the_focus(self) -> None:
        records = [{"id": n, "name": f"Tree {n}", "height": n, "age": n} for n in range(400)]
        page = self.open(self.write("trees.json", records), viewport=PHONE)
        page.get_by_role("searchbox").fill("tree")
        page.get_by_role("button", name="Show more").scroll_into_view_if_needed()
        link = page.locator("a[href='#/Trees/100']")
        link.scroll_into_view_if_needed()
        scroll = page.evaluate("scrollY")
        link.click()
        expect(title(page)).to_be_focused()
        page.get_by_role("link", name="Back to Trees").click()
        expect(page.get_by_role("searchbox")).to_have_value("tree")
        expect(link).to_be_focused()
        self.assertEqual(page.evaluate("scrollY"), scroll)

    def test_deep_links_and_the_keyboard(self) -> None:
        address = preview(self.folder, bundled("Moonshot"))
        page = self.new_page()
        page.goto(address + "#/Astronauts/lovell")
        expect(title(page)).to_have_text("Jim Lovell")
        page.goto(address + "#/Missions/99/%ZZ")
        expect(title(page)).to_have_text("Not found")
        page.goto(address + "#/")
        page.keyboard.press("/")
        page.keyboard.type("oxygen")
        expect(page.get_by_role("status")).to_have_text("1 of 6 records")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(title(page)).to_have_text("Mission 13")

    def test_ten_thousand_records_are_drawn_a_page_at_a_time(self) -> None:
        records = [{"id": n, "name": f"Tree number {n}"} for n in range(10_000)]
        page = self.open(self.write("trees.json", records))
        expect(page.get_by_role("status")).to_have_text("10,000 records")
        self.assertLess(page.get_by_role("listitem").count(), 300)
        page.get_by_role("searchbox").fill("9999")
        expect(page.locator("main strong")).to_have_text(["Tree number 9999"])


class DataTests(PageTest):
    def test_hostile_text_stays_text(self) -> None:
        sites = ["https://example.com/a", "javascript:alert(4)", "data:text/html,x", "file:///x"]
        records = [
            {"name": name, "description": name * 9, "site": site, name: name, "__proto__": "kept"}
            | {"author": "By " + name}
            for name, site in zip(HOSTILE, sites, strict=True)
        ]
        page = self.open(self.write("<b>trees.json", records))
        names = ["Alder", "Birch", '">Cedar', "<!-- {{script}} Douglas"]
        expect(page.locator("main strong")).to_have_text(names)
        for index in range(len(records)):
            page.locator("main a").nth(index).click()
            expect(section(page, "Details")).to_contain_text("kept")
            outward = page.locator("a:not([href^='#'])").evaluate_all("a => a.map(e => e.href)")
            self.assertEqual(outward, sites[:1] if index == 0 else [])
            page.get_by_role("link", name="Inspect").click()
            expect(section(page, "On the wire")).to_contain_text(sites[index])
            expect(page.locator("main img, main script, main [onload]")).to_have_count(0)
            page.go_back()
            page.go_back()

    def test_the_reader_has_their_own_locale_and_time_zone(self) -> None:
        properties = {"name": "String", "seen": "Date", "sizes": "[Double]", "year": "Int"}
        types = {"Tree": {"properties": properties}}
        roles = {"title": "{name} of {year}", "subtitle": "{seen}: {sizes}"}
        screens = {"main": "Trees", "types": {"Tree": roles}}
        schema = {"decant": 1, "documents": {"Trees": "[Tree]"}, "types": types, "screens": screens}
        tree = {"name": "Elm", "seen": "2020-01-31T23:30:00Z", "sizes": [1234.5, 2], "year": 1990}
        page = self.open(
            self.write("trees.json", [tree]),
            "--schema",
            self.write("Edited.decant.json", schema),
            locale="de-DE",
            timezone_id="Europe/Berlin",
        )
        page.get_by_role("searchbox").fill("01.02.2020")
        expect(page.locator("main .words > *")).to_have_text(
            ["Elm of 1990", "01.02.2020, 00:30: 1.234,5, 2"]
        )

    def test_the_inspector_shows_both_forms_the_type_and_the_findings(self) -> None:
        properties = {"name": "String", "seats": {"key": "seat_count", "type": "Int"}, "id": "Int"}
        types = {"Tram": {"properties": properties}}
        schema = {"decant": 1, "documents": {"Trams": "[Tram]"}, "types": types}
        trams = [
            {"name": "Amber", "seat_count": 14, "id": 1},
            {"name": "Beryl", "seat_count": "15", "id": 9007199254740993},
        ]
        data = self.write("trams.json", trams)
        page = self.open(data, "--schema", self.write("Edited.decant.json", schema))
        page.get_by_role("link", name="Beryl").click()
        page.get_by_role("link", name="Inspect").click()
        page.reload()
        expect(section(page, "On the wire")).to_contain_text('"seat_count": "15"')
        expect(section(page, "Clean")).to_contain_text('"seats": 15, "id": 9007199254740993')
        expect(section(page, "Swift")).to_contain_text("let seats: Int")
        expect(section(page, "Findings")).to_contain_text("repaired")
        expect(section(page, "Findings")).to_contain_text("In this record")

    def test_the_lines_of_a_file_make_a_list(self) -> None:
        path = self.folder / "trams.jsonl"
        path.write_text('{"id": 1, "name": "Amber"}\n{"id": 2, "name": "Beryl"}\n')
        expect(self.open(path).locator("main strong")).to_have_text(["Amber", "Beryl"])

    def test_data_without_records_or_titles(self) -> None:
        cases: list[tuple[object, str]] = [
            (7, "7"),
            ([], "There is nothing more to show."),
            ({"meals": None}, "There is nothing more to show."),
            ([[1, 2], [3, 4, 5]], "3, 4, 5"),
            ({"wind": {"speed": 3, "gusty": True}, "rain": {"depth": 0}}, "GustyYes"),
            ([{"x": 1, "y": 2}, {"x": 3, "y": 4}], "X 3 · Y 4"),
        ]
        for value, text in cases:
            with self.subTest(value):
                page = self.open(self.write("sample.json", value))
                expect(page.locator("main")).to_contain_text(text)

    @needs_corpus
    def test_every_wild_file_opens_without_an_error_or_sideways_scrolling(self) -> None:
        paths = sorted(CORPUS.glob("wild/*.json"))
        self.assertGreater(len(paths), 0)
        page = self.new_page(viewport=PHONE)
        # From the first screen, it visits each kind of place that links lead to.
        crawl = """() => {
          const [pending, seen, wide] = [["#/"], new Set(), []];
          for (const href of pending.values()) {
            history.replaceState(null, "", href);
            dispatchEvent(new PopStateEvent("popstate"));
            const heading = document.querySelector("h1").textContent;
            if (heading === "Not found" || document.body.scrollWidth > innerWidth) wide.push(href);
            for (const link of document.querySelectorAll("a[href^='#/']")) {
              const kind = link.hash.replace(/[0-9]+/g, "");
              if (!seen.has(kind) && seen.size < 6) pending.push(link.hash), seen.add(kind);
            }
          }
          return wide;
        }"""
        with ThreadPoolExecutor(2) as pool:
            addresses = pool.map(lambda path: preview(self.folder / path.stem, path), paths)
            for path, address in zip(paths, addresses, strict=True):
                with self.subTest(path.name):
                    page.goto(address)
                    self.assertEqual(page.evaluate(crawl), [])
