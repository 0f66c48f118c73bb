"""A window of any Chromium, driven through its debugging port. No WebDriver or Playwright is old enough for Qt's."""

import base64
import contextlib
import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.platforms.debian import CACHE
from tests.support.server import PHONE_HOST, free_port, until

QT = CACHE / "qt-6.4"
SWITCHES = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1"]
SWITCHES += ["--no-sandbox"] * (os.geteuid() == 0)
ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


def obs(folder, size):
    """Chromium 102. OBS 30 has 103."""
    command = [QT / "bin" / "python", "-I", Path(__file__).with_name("qt.py"), *map(str, size), *SWITCHES]
    settings = {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software", "XDG_RUNTIME_DIR": str(folder)}
    return Window(command, folder, size, settings)


def chromium(folder, size):
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--hide-scrollbars"]
    command = [shutil.which("chromium"), "--headless", f"--user-data-dir={folder / 'profile'}", *quiet, *SWITCHES]
    return Window([*command, "about:blank"], folder, size, {})


class Window:
    def __init__(self, command, folder, size, settings):
        self._log, self._numbers, self._port = folder / "browser.log", itertools.count(), free_port()
        command = [*command, f"--remote-debugging-port={self._port}"]
        with contextlib.ExitStack() as opened, self._log.open("wb") as log:
            self._process = opened.enter_context(
                subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)
            )
            opened.callback(self._process.terminate)
            address = until(self._address, 90)
            self._socket = opened.enter_context(connect(address, max_size=None, max_queue=None, proxy=None))
            self._call("Page.enable")
            self.resize(size)
            self.close = opened.pop_all().close

    def _address(self):
        printed = self._log.read_text(encoding="utf-8", errors="replace")
        assert self._process.poll() is None, printed
        if "DevTools listening" not in printed:
            return None
        targets = httpx.get(f"http://127.0.0.1:{self._port}/json", trust_env=False, timeout=60).json()
        return next((one["webSocketDebuggerUrl"] for one in targets if one["type"] == "page"), None)

    def _hear(self):
        return json.loads(self._socket.recv(60))

    def _call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := self._hear()).get("id") != number:
            pass
        assert "result" in message, message
        return message["result"]

    def resize(self, size):
        self._call(
            "Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=False
        )

    def _load(self, method, **params):
        self._call(method, **params)
        while self._hear().get("method") != "Page.loadEventFired":
            pass

    def open(self, url):
        self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    def run(self, function, *arguments):
        expression = f"({function})(...{json.dumps(arguments)})"
        answer = self._call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"].get("value")

    def click(self, x, y):
        for step in ("mousePressed", "mouseReleased"):
            self._call("Input.dispatchMouseEvent", type=step, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        for letter in text:
            key, written = (ENTER, "\r") if letter == "\n" else ({"key": letter}, letter)
            self._call("Input.dispatchKeyEvent", type="keyDown", text=written, **key)
            self._call("Input.dispatchKeyEvent", type="keyUp", **key)

    def screenshot(self):
        return base64.b64decode(self._call("Page.captureScreenshot")["data"])
