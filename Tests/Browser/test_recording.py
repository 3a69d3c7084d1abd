"""From a real browser's recording to a client that works, with no edit."""

import json
import subprocess
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from client import compile_program, run

from harness import TOOL, PageTest
from teas_site import PASSWORD, TOKEN, Site

# What Chrome leaves out of its usual export.
SENSITIVE = {"authorization", "cookie", "set-cookie"}


class RecordingTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.port = server.server_port
        self.har = self.record()

    def record(self) -> Any:
        path = self.folder / "recorded.har"
        page = self.new_page(record_har_path=path, record_har_content="embed")
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        sent: list[Any] = []
        tools.on("Network.requestWillBeSent", lambda event: sent.append(event))
        page.goto(f"http://www.teas.test:{self.port}/")
        page.wait_for_function("document.title == 'Done'")
        # Playwright leaves out a body that has a file. Chrome's own export asks for it like this.
        upload = [event for event in sent if event["request"]["method"] == "POST"][-1]
        body = tools.send("Network.getRequestPostData", {"requestId": upload["requestId"]})
        page.context.close()
        har = json.loads(path.read_text())
        har["log"]["entries"][-1]["request"]["postData"] = {"text": body["postData"]}
        return har

    def test_a_whole_export(self) -> None:
        self.assertIn(f"Bearer {TOKEN}", json.dumps(self.har))
        self.assert_client_works()

    def test_an_export_without_credentials(self) -> None:
        for entry in self.har["log"]["entries"]:
            for side in (entry["request"], entry["response"]):
                side["headers"] = [h for h in side["headers"] if h["name"].lower() not in SENSITIVE]
        self.assert_client_works()

    def assert_client_works(self) -> None:
        har = self.write("teas.har", self.har)
        notes = run(TOOL, "generate", har, "--samples", "-o", self.folder / "Client")
        sources = list((self.folder / "Client").glob("*.swift"))
        code = "".join(source.read_text() for source in sources)
        for stranger in (TOKEN, PASSWORD, "metrics"):
            self.assertNotIn(stranger, code)
        self.assertIn("left out the calls to collect.metrics.test", notes)
        program = self.folder / "program"
        compile_program([*sources, Path(__file__).with_name("TeasProgram.swift")], program)
        said = subprocess.check_output([program, f"http://127.0.0.1:{self.port}"], text=True)
        self.assertEqual(said.splitlines(), ["11", "Tea 7", "%PDF 3", "New", "Sold", "5"])
