"""PDFs from an installed Chrome, Edge or Chromium. One browser prints a whole export, over its DevTools socket."""

import base64
import json
import os
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from socket import SHUT_RDWR
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from companion import paths
from companion.handouts.errors import HandoutError
from companion.handouts.pdf import chaperone

COMMANDS = "chromium chromium-browser google-chrome google-chrome-stable chrome microsoft-edge msedge".split()
WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
MACOS = ("Google Chrome", "Microsoft Edge", "Chromium")
FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-background-networking",
    "--disable-component-update",
    "--use-mock-keychain",
    "--password-store=basic",
    # On Windows, without these two, the browser may start itself anew and never name its socket.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
    "--font-render-hinting=none",
    "--host-resolver-rules=MAP * ~NOTFOUND",
)
PATIENCE = 30
"""Seconds, for the browser's start and for each answer. A page is given more, by its size."""
TAGS_A_SECOND, LETTERS_A_SECOND = 200, 50_000
"""The slowest printing that is waited for: under half the pace measured on two heavily loaded cores."""
LOADED = "Promise.allSettled([...[...document.fonts].map(f => f.load()), ...[...document.images].map(i => i.decode())])"
DATE = re.compile(rb"(/(?:CreationDate|ModDate) \(D:)\d{14}")


def find_browser(named: str | None = None) -> str:
    """The one named, else the one in ``COMPANION_BROWSER``, else the first that is installed."""
    if named := named or os.environ.get("COMPANION_BROWSER"):
        if found := shutil.which(named):
            return found
        raise HandoutError("handout_browser_missing", path=named)
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    places = [Path(root, program) for root in roots for program in WINDOWS]
    for root in (Path("/"), Path.home()):
        places += [root / "Applications" / f"{name}.app" / "Contents" / "MacOS" / name for name in MACOS]
    for candidate in [*COMMANDS, *map(str, places)]:
        if found := shutil.which(candidate):
            return found
    raise HandoutError("handout_no_browser")


class Printer:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = count(1)
        self._frame = self._call("Target.createTarget", url="about:blank")["targetId"]
        self._tab = self._call("Target.attachToTarget", targetId=self._frame, flatten=True)["sessionId"]

    def print(self, html: str) -> bytes:
        """The same page gives the same bytes: the dates that the browser stamps are replaced."""
        call = partial(self._call, tab=self._tab, longer=html.count("<") / TAGS_A_SECOND + len(html) / LETTERS_A_SECOND)
        call("Page.setDocumentContent", frameId=self._frame, html=html)
        call("Runtime.evaluate", expression=LOADED, awaitPromise=True)
        printed = call("Page.printToPDF", preferCSSPageSize=True, generateDocumentOutline=True)
        return DATE.sub(rb"\g<1>20000101000000", base64.b64decode(printed["data"]))

    def close(self) -> None:
        """Asks the browser to close, and does not wait: one that stays is ended by its chaperone."""
        with suppress(OSError, WebSocketException):
            self._socket.send(json.dumps({"id": next(self._ids), "method": "Browser.close"}))

    def _call(self, method: str, tab: str | None = None, longer: float = 0, **params: object) -> dict[str, Any]:
        call = {"id": next(self._ids), "method": method, "params": params} | ({"sessionId": tab} if tab else {})
        with self._within(PATIENCE + longer):
            self._socket.send(json.dumps(call))
            while (answer := json.loads(self._socket.recv())).get("id") != call["id"]:
                pass
        if "error" in answer:
            raise HandoutError("handout_browser_failed", reason=answer["error"].get("message", method))
        return dict(answer["result"])

    @contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        """Cuts the connection when time is up. A timeout on reading would not do: a frozen browser blocks sending."""
        late = threading.Event()

        def cut() -> None:
            late.set()
            self._socket.socket.shutdown(SHUT_RDWR)

        timer = threading.Timer(seconds, cut)
        timer.start()
        try:
            yield
        except (OSError, WebSocketException) as error:
            if late.is_set():
                raise HandoutError("handout_browser_hung", seconds=round(seconds)) from error
            raise HandoutError("handout_browser_failed", reason=str(error) or type(error).__name__) from error
        finally:
            timer.cancel()


@contextmanager
def open_printer(browser: str) -> Iterator[Printer]:
    python, environment = paths.python()
    command = [python, "-I", chaperone.__file__, browser, *FLAGS]
    if sys.platform == "linux" and os.geteuid() == 0:
        command.append("--no-sandbox")  # It refuses to start as root otherwise.
    # In a session of its own, the chaperone outlives a signal to the terminal's processes.
    process = subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    assert process.stdin
    with ExitStack() as stack:
        stack.callback(process.wait)
        stack.callback(process.stdin.close)
        try:
            address = _address(process, browser)
            opened = connect(
                address, max_size=None, proxy=None, ping_interval=None, open_timeout=PATIENCE, close_timeout=1
            )
            socket = stack.enter_context(opened)
        except (queue.Empty, TimeoutError) as error:
            raise HandoutError("handout_browser_hung", seconds=PATIENCE) from error
        except (OSError, WebSocketException) as error:
            raise HandoutError("handout_browser_failed", reason=str(error)) from error
        printer = Printer(socket)
        stack.callback(printer.close)
        yield printer


def _address(process: "subprocess.Popen[bytes]", browser: str) -> str:
    """The browser names its socket on stderr, which is then drained so that it never blocks."""
    found: queue.SimpleQueue[str] = queue.SimpleQueue()
    last: deque[str] = deque(maxlen=3)

    def listen() -> None:
        assert process.stderr
        with process.stderr as lines:
            for line in lines:
                last.append(line.decode("utf-8", "replace").strip())
                if address := re.match(r"DevTools listening on (ws://\S+)", last[-1]):
                    found.put(address[1])
        found.put("")

    threading.Thread(target=listen, daemon=True).start()
    if address := found.get(timeout=PATIENCE):
        return address
    raise HandoutError("handout_browser_failed", reason=" ".join(last) or browser)
