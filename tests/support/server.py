"""A real ``companion serve`` in a process of its own."""

import json
import re
import socket
import subprocess
import time
import uuid

import httpx

from companion import paths
from companion.campaign.library import Library
from companion.campaign.machine import Machine
from companion.server.keys import Keys
from tests.support.polled import Polled
from tests.support.socket import Socket

PHONE_HOST = "table.lan"
"""The browser maps it to loopback. Like a LAN address, it is not a secure context."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(condition, seconds=30):
    """Waits for a true value, and gives it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def companion(home, *arguments):
    """Runs the command line to its end."""
    command = [paths.python()[0], "-m", "companion", *map(str, arguments)]
    return subprocess.run(command, env=_environment(home), capture_output=True, encoding="utf-8", timeout=120)


def _environment(home):
    return paths.python()[1] | {"COMPANION_HOME": str(home), "LC_ALL": "C.UTF-8"}


class Table:
    """Talks to a server. A ``seat`` is a role's name ("gm", "overlay", "watch", "join", ...) or any key."""

    def __init__(self, home):
        self.home = home
        self.port = 0
        self._http = httpx.Client(trust_env=False, timeout=60)
        self._sockets = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def campaign(self):
        """The file that was opened last."""
        return Library(Machine(self.home)).last()

    def key(self, seat):
        if seat == "join":
            return self.get("/api/links")["join"]["key"]
        return Keys(Machine(self.home)).all(None).get(seat, seat)

    def link(self, seat, host="127.0.0.1"):
        """The page for "gm", "join", "overlay" or "watch"."""
        return f"http://{host}:{self.port}/{'play' if seat == 'join' else seat}#{self.key(seat)}"

    def request(self, method, path, seat="gm", headers=None, **options):
        key = {"Authorization": f"Bearer {self.key(seat)}"} if seat else {}
        return self._http.request(method, self.url + path, headers=key | (headers or {}), **options)

    def _json(self, method, path, seat, **options):
        response = self.request(method, path, seat, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path, seat="gm"):
        return self._json("GET", path, seat)

    def post(self, path, body=None, seat="gm"):
        return self._json("POST", path, seat, json=body)

    def put(self, path, body, seat="gm"):
        return self._json("PUT", path, seat, json=body)

    def state(self, seat="gm"):
        return self.get("/api/state", seat)

    def attempt(self, type, /, seat="gm", **fields):
        """Sends a command, and gives its ack or error."""
        body = {"id": uuid.uuid4().hex, "type": type, **fields}
        return self.request("POST", "/api/commands", seat, json=body).json()

    def command(self, type, /, seat="gm", **fields):
        """Sends a command that must be accepted, and gives its entry's id."""
        answer = self.attempt(type, seat, **fields)
        assert answer["type"] == "ack", answer
        return answer.get("entry")

    def join(self, character=None):
        """A new player's key. They claim ``character``, if one is named."""
        key = self.post("/api/join", seat="join")["key"]
        if character:
            self.command("character.claim", key, character=character)
        return key

    def socket(self, seat="gm", origin=None, *, polled=False, **hello):
        """A socket that has said hello. Its first message is in ``.greeting``."""
        opened = Polled(self.url, origin) if polled else Socket(f"ws://127.0.0.1:{self.port}/ws", origin=origin)
        self._sockets.append(opened)
        opened.hello(self.key(seat), **hello)
        return opened

    def close(self):
        for opened in self._sockets:
            opened.abandon()
        self._http.close()


class Served(Table):
    """``arguments`` are ``serve``'s. The port is a free one, and stays the same over a restart."""

    def __init__(self, home, *arguments):
        super().__init__(home)
        self.arguments = [str(argument) for argument in arguments]
        self._log = home.parent / f"serve-{uuid.uuid4().hex}.log"
        self.process = None

    @property
    def output(self):
        """All that it has printed since it last started."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def setup_link(self):
        """With no campaign: the one-time link to the console."""
        return re.search(r"http://\S+/gm#\S+", self.output)[0]

    def launch(self, **options):
        """Does not wait until it is ready. ``options`` are ``Popen``'s."""
        command = [paths.python()[0], "-m", "companion", "serve", "--port", str(self.port), *self.arguments]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(command, env=_environment(self.home), stdout=log, stderr=log, **options)

    def start(self, **options):
        self.launch(**options)
        until(lambda: "Ctrl+C" in self.output or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/gm", self.output)[1])
        return self

    def kill(self):
        """With no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def restart(self):
        self.kill()
        return self.start()

    def printed_links(self):
        """What ``companion links --json`` says."""
        done = companion(self.home, "links", "--campaign", self.campaign, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def close(self):
        self.kill()
        super().close()
