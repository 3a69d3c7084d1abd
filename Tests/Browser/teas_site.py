"""A small site under several host names, whose page does what real ones do."""

import json
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qs, urlsplit

TOKEN = "tk9Fq2Lm7Xw4Rb8Zc3Vn"
PASSWORD = "leaves-of-grass"
TEAS = [{"id": number, "name": f"Tea {number}"} for number in range(1, 12)]
PAGE_SIZE = 3

PAGE = """<!doctype html><img src="//img.teas.test:PORT/logo.png"><script type="module">
const json = { "Content-Type": "application/json" };
const post = (url, value) =>
  fetch(url, { method: "POST", headers: json, body: JSON.stringify(value) });
for (let n = 0; n < 20; n++) await post("//collect.metrics.test:PORT/events", { name: "view", n });

const user = { email: "ann@teas.test", password: "PASSWORD" };
const login = await post("//auth.teas.test:PORT/login", user);
const headers = { Authorization: "Bearer " + (await login.json()).token, "X-Client": "web" };
const api = async (path, more) =>
  (await fetch("//api.teas.test:PORT/v1" + path, { headers, ...more })).text();
await api("/teas?page=1", { headers: { "X-Client": "web" } });
for (const path of ["/teas?page=1", "/teas?page=2", "/teas/1", "/teas/2", "/teas/1"])
  await api(path);
await api("/teas/1/label");
await api("/news");
const body = new FormData();
body.append("title", "Leaves");
body.append("photo", new Blob(["pixels"], { type: "image/png" }), "leaves.png");
await api("/photos", { method: "POST", body });
document.title = "Done";
</script>"""


class Site(BaseHTTPRequestHandler):
    """It goes by the path alone, so a client can call it at 127.0.0.1."""

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def answer(self, value: object, kind: str = "application/json", status: int = 200) -> None:
        body = (value if isinstance(value, str) else json.dumps(value)).encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "authorization, content-type, x-client")
        if self.path == "/v1/teas/1":
            self.send_header("Cache-Control", "max-age=60")
        self.end_headers()
        self.wfile.write(body)

    def do_OPTIONS(self) -> None:
        self.answer("", status=204)

    def do_GET(self) -> None:
        self.serve(b"")

    def do_POST(self) -> None:
        self.serve(self.rfile.read(int(self.headers["Content-Length"])))

    def serve(self, body: bytes) -> None:
        url = urlsplit(self.path)
        is_known = (
            self.headers["Authorization"] == f"Bearer {TOKEN}" and self.headers["X-Client"] == "web"
        )
        match url.path.split("/")[1:]:
            case [""]:
                port = self.headers["Host"].partition(":")[2]
                self.answer(PAGE.replace("PORT", port).replace("PASSWORD", PASSWORD), "text/html")
            case ["logo.png"]:
                self.answer("pixels", "image/png")
            case ["events"]:
                self.answer({"ok": True})
            case ["login"] if json.loads(body)["password"] == PASSWORD:
                self.answer({"token": TOKEN})
            case ["v1", *path] if is_known:
                self.serve_api(path, int(parse_qs(url.query).get("page", ["1"])[0]), body)
            case _:
                self.answer({"message": "Sign in first."}, status=401)

    def serve_api(self, path: list[str], page: int, body: bytes) -> None:
        match path:
            case ["teas"]:
                teas = TEAS[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
                self.answer({"items": teas, "page": page, "total": len(TEAS)})
            case ["teas", number]:
                self.answer(TEAS[int(number) - 1])
            case ["teas", number, "label"]:
                self.answer(f"%PDF {number}", "application/pdf")
            case ["news"]:
                self.answer(
                    'data: {"title":"New"}\n\ndata: {"title":"Sold"}\n\n', "text/event-stream"
                )
            case ["photos"] if b'name="photo"; filename=' in body and b'name="title"' in body:
                self.answer({"id": 5, "title": "Leaves"}, status=201)
            case _:
                self.answer({"message": "No such thing."}, status=404)
