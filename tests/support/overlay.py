"""An overlay or watch page whose time stands still until a test moves it."""

import itertools
import re
from typing import get_args

import pytest

from companion.locales import LANGUAGES
from companion.packs import builtin_ids
from companion.rules.pack import Pack
from tests.support.server import until

# The page silences its own errors, so they are gathered before it can. Each canvas keeps the labels last drawn on it.
SPIES = """
window.faults = [];
window.heard = { frame: 0, snapshot: 0, signal: 0, pong: 0, ping: 0, probe: 0 };
addEventListener("error", (event) => faults.push(String(event.error?.stack ?? event.message)));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason?.stack)));
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => heard[JSON.parse(data).type]++);
  }
  send(text) {
    if (JSON.parse(text).type === "ping") heard.ping++;
    super.send(text);
  }
};
window.Worker = class extends Worker {
  constructor(address) {
    super(address);
    this.addEventListener("message", () => heard.probe++);
  }
};
const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
  clearRect(...box) {
    this.canvas.labels = [];
    clearRect.apply(this, box);
  },
  fillText(text, ...at) {
    const { a, b, c, d, e, f } = this.getTransform();
    const middle = this.canvas.width / 2;
    const [turned, off] = [Math.abs(Math.atan2(b, a)), Math.hypot(e - middle, f - middle) / middle];
    this.canvas.labels.push({ text, turned, off, alpha: this.globalAlpha, mirrored: a * d < b * c });
    fillText.call(this, text, ...at);
  },
});
"""
LOOKS = get_args(Pack.model_fields["look"].annotation)
UNLISTED = {"/overlay", "/static/overlay/sound.js", "/static/overlay/probe.js"}
"""The page itself, and what a silent page's list of resources may lack."""
LONG_NAME = "Александра Константиновна Преображенская-Задунайская"
BOXES = """() => [...document.querySelectorAll(".widget > *")].map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return { name: node.parentNode.dataset.widget, left, top, right, bottom };
}).filter((box) => box.bottom > box.top && box.name !== "dice")"""


def overlapping(boxes, size):
    """Those of ``BOXES`` that leave a screen of this size, and the pairs that cover each other."""
    off = [box for box in boxes if min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) < 0]
    return off + [
        (one, other)
        for one, other in itertools.combinations(boxes, 2)
        if min(one["right"], other["right"]) - max(one["left"], other["left"]) >= 1
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) >= 1
    ]


def downloads(server, open_overlay):
    """The bytes of all but fonts and portraits, by game and language. Each game has its own theme and mechanisms."""
    sizes = {}
    for game in builtin_ids():
        server.post("/api/campaigns", {"game": game, "language": "en", "name": game})
        server.attempt("progress.create", name="A vow")  # Where the game has them, their widget is fetched.
        page = open_overlay(server.link("overlay").replace("#", "?lang=en#"))
        page.wait_for_selector("html[data-theme]", state="attached")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        page.close()
        paths = {url.removeprefix(server.url) for url in loaded} | UNLISTED
        code = [path for path in paths if path.startswith(("/static", "/overlay"))]
        words = [path for path in paths if path.startswith(("/locales", "/api"))]
        assert len(words) == 2
        for language in LANGUAGES:
            said = [re.sub(r"\ben\b", language, path) for path in words]
            sizes[game, language] = sum(len(server.request("GET", path).content) for path in code + said)
    return sizes


class Screen:
    def __init__(self, page, server, query="", seat="overlay"):
        self.page, self.server, self.console = page, server, []
        page.on("console", lambda message: self.console.append(message.text))
        page.add_init_script(SPIES)
        page.clock.install(time=1_000_000)
        page.goto(server.link(seat).replace("#", f"?{query}#"))
        self.wait("document.documentElement.dataset.theme")
        page.evaluate("document.fonts.ready")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        self.frames = 0

    def wait(self, expression):
        """Playwright's own waits poll by the page's timers, which stand still."""
        return until(lambda: self.page.evaluate(f"Boolean({expression})"))

    def see(self, *selectors):
        """Waits for what must be fetched before it is drawn."""
        until(lambda: all(map(self.count, selectors)))

    def do(self, type, /, **fields):
        """Sends a command that the stream sees, and waits until its frame is here."""
        entry = self.server.command(type, **fields)
        self.hear()
        return entry

    def hear(self):
        self.frames += 1
        self.wait(f"heard.frame >= {self.frames}")

    def signal(self, send):
        before = self.page.evaluate("heard.signal")
        send()
        self.wait(f"heard.signal > {before}")

    def arrange(self, **layout):
        self.signal(lambda: self.server.put("/api/overlay", layout))

    def advance(self, ms):
        """In steps, so that the heartbeat is answered as it would be."""
        while ms > 0:
            self.page.clock.run_for(min(ms, 3000))
            self.wait("heard.pong >= heard.ping")
            ms -= 3000

    def play(self, type, /, **fields):
        """A command, and time enough for one throw."""
        entry = self.do(type, **fields)
        self.advance(1450)
        return entry

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def count(self, selector):
        return self.page.locator(selector).count()

    def values(self, selector, attribute):
        return self.page.locator(selector).evaluate_all(
            "(all, name) => all.map((one) => one.getAttribute(name))", attribute
        )

    def complaints(self):
        return self.console + self.page.evaluate("faults")


@pytest.fixture(name="screen")
def screen_fixture(serve_inside, open_page, request):
    """``screen("widget=dice")`` opens one, in English unless told. Anything in its console fails the test."""
    opened = []

    def open_(query="", *, server=None, size=(800, 600), seat="overlay", **options):
        page = open_page(viewport={"width": size[0], "height": size[1]}, **options)
        opened.append(
            Screen(
                page,
                server or request.getfixturevalue("server"),
                query if "lang" in query or seat == "watch" else f"{query}&lang=en",
                seat,
            )
        )
        return opened[-1]

    yield open_
    assert [complaint for screen in opened for complaint in screen.complaints()] == []
