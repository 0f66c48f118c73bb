"""A player's phone, driven by roles and accessible names."""

import json

from playwright.sync_api import expect

from tests.support.server import PHONE_HOST

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


class Phone:
    """It has scanned the join code, on a host that is not a secure context."""

    def __init__(self, open_page, server, *, link=None, prepare=None, **options):
        self.page = open_page(phone=True, **{"reduced_motion": "reduce"} | options)
        if prepare:
            prepare(self.page)
        self.page.goto(link or server.link("join", PHONE_HOST))

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    @property
    def top(self):
        """What can be touched: the topmost dialog, or else the page."""
        return self.dialog if self.page.get_by_role("dialog").count() else self.page

    @property
    def log(self):
        return self.page.get_by_role("log")

    def button(self, name):
        return self.top.get_by_role("button", name=name, exact=isinstance(name, str) or None)

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def fill(self, label, text):
        field = self.top.get_by_label(label, exact=True)
        field.fill(str(text))
        field.blur()

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).tap()

    def play(self, name):
        self.page.get_by_role("main").get_by_role("button", name=name).tap()
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)
        return self

    def submit(self):
        """Taps the dialog's main button, and waits until the table has taken it."""
        dialog = self.dialog.element_handle()
        self.dialog.locator("[type=submit]").tap()
        dialog.wait_for_element_state("hidden")

    def roll(self, *faces):
        """Sends the open form with real dice."""
        self.dialog.get_by_role("switch", name="Real dice").check()
        for number, face in enumerate(faces, 1):
            self.fill(f"Die {number}", face)
        self.submit()

    def close(self):
        self.tap("Close")

    def say(self, text):
        box = self.page.get_by_role("textbox", name="Message or roll")
        box.fill(text)
        box.press("Enter")

    def open_waiting(self):
        self.page.get_by_role("region", name="Waiting for you").get_by_role("button").tap()


class Line:
    """A page's sockets, which can be cut while its files still load. While ``deaf``, it hears nothing."""

    def __init__(self):
        self.up, self.deaf, self._sockets, self._sent = True, False, [], []

    def attach(self, page):
        self._page = page
        page.route_web_socket("**/ws", self._connect)
        page.route("**/api/polling", lambda route: route.abort())
        return page

    def cut(self):
        self.up = False
        self._sockets.pop().close()
        expect(self._page.get_by_role("banner").get_by_role("status")).to_contain_text("Reconnecting")

    def mend(self):
        self.up, self.deaf = True, False
        self._page.evaluate("dispatchEvent(new Event('online'))")

    def commands(self, type):
        return [message for message in self._sent if message["type"] == type]

    def _connect(self, socket):
        if not self.up:
            # Playwright cannot close a socket from within this handler.
            socket.on_message(lambda _: socket.close())
            return
        self._sockets.append(socket)
        upstream = socket.connect_to_server()
        socket.on_message(lambda text: (self._sent.append(json.loads(text)), upstream.send(text)))
        upstream.on_message(lambda text: self.deaf or socket.send(text))


def seat(open_page, server, name="Mara", **options):
    return Phone(open_page, server, **options).play(name)


def create(server, name="Mara", **fields):
    server.command("character.create", character=name.lower(), name=name, **fields)


def sheet(server, character="mara"):
    return server.state()["characters"][character]


def said(server):
    return ["".join(entry["parts"]) for entry in server.state()["log"] if entry["kind"] == "chat"]


def rolls(server):
    return [entry for entry in server.state()["log"] if "total" in entry]
