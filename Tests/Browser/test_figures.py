"""Charts, places and tables."""

from datetime import date, timedelta

from playwright.sync_api import expect

from harness import PHONE, PageTest, section


class FigureTests(PageTest):
    def test_a_long_series_keeps_its_peak_and_its_days(self) -> None:
        days = [
            {"day": str(date(2000, 1, 1) + timedelta(n)), "rain": n % 9, "wind": n}
            for n in range(10_000)
        ]
        days[4321]["rain"] = 99
        page = self.open(self.write("days.json", days), timezone_id="Pacific/Honolulu")
        summary = "Rain: 10,000 points from Jan 1, 2000 to May 18, 2027, between 0 and 99"
        expect(page.get_by_role("img", name=summary)).to_be_visible()
        points = (page.locator("polyline").get_attribute("points") or "").split()
        self.assertLess(len(points), 2100)
        self.assertIn("432.1,0.0", points)
        page.get_by_role("button", name="Wind").click()
        page.locator(".area").hover(position={"x": 0, "y": 9})
        expect(page.locator(".readout")).to_contain_text("Jan")

    def test_a_place_links_to_a_map(self) -> None:
        page = self.open(self.write("tower.json", {"name": "Tower", "lat": 51.5, "lng": -0.07}))
        link = section(page, "Place").get_by_role("link", name="51.5° N, 0.07° W")
        address = "https://www.openstreetmap.org/?mlat=51.5&mlon=-0.07#map=13/51.5/-0.07"
        expect(link).to_have_attribute("href", address)

    def test_a_table_sorts_by_value_and_only_on_a_wide_page(self) -> None:
        heights = [9.5, 1000.5, -3.5, None, 20.5, -20.5, 2.5, 100.5]
        trees = [{"name": f"Tree {n}", "age": n, "height": h} for n, h in enumerate(heights)]
        page = self.open(self.write("trees.json", trees))
        page.get_by_role("button", name="Table").click()
        cells = page.locator("tbody td:last-child")
        rising = ["-20.5", "-3.5", "2.5", "9.5", "20.5", "100.5", "1,000.5"]
        page.get_by_role("button", name="Height").click()
        expect(cells).to_have_text([*rising, ""])
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Tree 1").click()
        page.go_back()
        expect(cells).to_have_text([*reversed(rising), ""])
        page.set_viewport_size({"width": PHONE["width"], "height": PHONE["height"]})
        expect(page.locator("table")).to_have_count(0)

    def test_a_group_and_its_one_list_share_a_heading(self) -> None:
        meals = self.write("meals.json", [{"name": f"Meal {n}", "cost": n} for n in range(9)])
        drinks = self.write("drinks.json", {"drinks": [{"name": "Tea", "cups": 2}]})
        page = self.open(meals, drinks)
        page.get_by_role("link", name="All Data").click()
        expect(page.get_by_role("heading", name="Drinks")).to_have_count(1)
