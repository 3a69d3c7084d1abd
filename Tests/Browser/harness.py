"""What the browser tests share: the tool, one Chromium, and a server on 127.0.0.1."""

import atexit
import faulthandler
import functools
import json
import os
import shutil
import subprocess
import tempfile
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

PROJECT = Path(__file__).resolve().parents[2]
TOOL = Path(os.environ.get("DECANT", PROJECT / ".build/debug/decant")).resolve()
SHARED = os.environ.get("DECANT_SHARED")
CORPUS = Path(SHARED or ".").resolve() / "corpus"
HOSTS = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PHONE = {"width": 390, "height": 800}
TIME_LIMIT = 300  # seconds for each test

needs_corpus = unittest.skipUnless(SHARED, "DECANT_SHARED is not set")
expect.set_options(timeout=15_000)


def bundled(app: str) -> Path:
    """The folder of an example's sample."""
    return PROJECT / f"Examples/{app}/Sources/{app}Data/Bundled"


@functools.cache
def browser() -> Browser:
    """A Chromium that can reach no other machine, whatever addresses the data holds."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
        args=[f"--host-resolver-rules={HOSTS}", "--no-proxy-server"],
    )


def preview(folder: Path, *arguments: str | Path) -> str:
    """Runs the tool, and returns the address of its page."""
    run = subprocess.run(
        [TOOL, "preview", *arguments, "-o", folder],
        capture_output=True,
        text=True,
        check=False,
        timeout=TIME_LIMIT / 2,
    )
    assert run.returncode == 0, run.stderr
    return (folder / "index.html").as_uri()


class PageTest(unittest.TestCase):
    """A test that fails on any script error or dialog in the pages that it opens."""

    def setUp(self) -> None:
        # Playwright has no limit for a script that never returns. This ends the run and says where.
        faulthandler.dump_traceback_later(TIME_LIMIT, exit=True)
        self.addCleanup(faulthandler.cancel_dump_traceback_later)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.problems: list[str] = []

    def tearDown(self) -> None:
        self.assertEqual(self.problems, [])

    def write(self, name: str, value: object) -> Path:
        path = self.folder / name
        path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
        return path

    def new_page(self, **options: Any) -> Page:
        context = browser().new_context(**{"locale": "en-US", **options})
        self.addCleanup(context.close)
        page = context.new_page()
        page.on("pageerror", lambda error: self.problems.append(f"{page.url}: {error}"))
        page.on("dialog", lambda dialog: self.problems.append(f"dialog: {dialog.message}"))
        return page

    def open(self, *arguments: str | Path, **options: Any) -> Page:
        page = self.new_page(**options)
        page.goto(preview(self.folder / "site", *arguments))
        return page

    def serve(self, folder: Path, gate: threading.Event | None = None) -> str:
        """Serves a folder. With a gate, pictures wait until it is set."""

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                if gate and self.path.endswith(".png"):
                    gate.wait(30)
                super().do_GET()

            def log_message(self, format: str, *args: Any) -> None:
                pass

        handler = functools.partial(Handler, directory=str(folder))
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"


def title(page: Page) -> Locator:
    return page.get_by_role("heading", level=1)


def section(page: Page, heading: str) -> Locator:
    return page.locator("section").filter(has=page.get_by_role("heading", name=heading)).last
