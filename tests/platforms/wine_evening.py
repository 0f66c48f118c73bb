"""A new user on Windows, who has no Python, double-clicks start-windows.bat and gets a roll to the overlay."""

import contextlib
import shutil
import subprocess
import threading
import time
from urllib.parse import urlsplit

from scripts.launch import say
from tests.platforms import debian
from tests.platforms import wine_machine as windows
from tests.support.server import Table, until
from tests.support.winget import write_winget

LOCAL = windows.HOME / "AppData" / "Local"
STAND_INS = windows.DRIVE / "stand-ins"
OPENED = debian.FOLDER / "tmp" / "opened"
BROWSER = debian.FOLDER / "usr/bin/xdg-open"
"""Wine hands a link to this."""


@contextlib.contextmanager
def double_click(folder, keys=""):
    """Gives what the window has shown, and the link that it opened. It is then closed with no warning."""
    OPENED.unlink(missing_ok=True)
    settings = {"WINEPATH": windows.named(STAND_INS), "OFFERED": windows.named(windows.PYTHON.parent)}
    command = windows.command(
        windows.HOME, "cmd", "/c", "call", windows.named(folder / "start-windows.bat"), **settings
    )
    started, shown = time.monotonic(), []

    def watch():
        for line in window.stdout:
            shown.append(line.decode("utf-8", "replace"))
            say(f"{time.monotonic() - started:6.1f} s | {shown[-1].rstrip()}")

    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as window:
        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            window.stdin.write(keys.encode())
            window.stdin.close()
            until(lambda: OPENED.exists() or window.poll() is not None, 1200)
            assert window.poll() is None, "The launcher stopped."
            yield shown, urlsplit(OPENED.read_text(encoding="utf-8"))
            say(f"{time.monotonic() - started:6.1f} s | A roll reached the overlay.")
        finally:
            window.kill()
            watcher.join()


def roll(table, gm):
    """Gives the name of the campaign that the overlay is on."""
    overlay = table.socket(urlsplit(table.get("/api/links", gm)["overlay"]["url"]).fragment)
    entry = table.command("roll", gm, formula="2d6")
    shown = overlay.expect("frame")["entry"]
    assert (shown["id"], shown["total"] in range(2, 13)) == (entry, True), shown
    return overlay.greeting["campaign"]["name"]


def play(folder):
    for made in ("Companion", "Programs", "pip"):
        shutil.rmtree(LOCAL / made, ignore_errors=True)
    write_winget(STAND_INS)
    BROWSER.write_text('#!/bin/sh\nprintf %s "$1" > /tmp/opening && mv /tmp/opening /tmp/opened\n', encoding="utf-8")
    BROWSER.chmod(0o755)

    with double_click(folder, "y") as (shown, link), contextlib.closing(Table(LOCAL / "Companion")) as table:
        assert "Setting Companion up" in "".join(shown)
        table.port = link.port
        campaign = {"game": "krawedz", "language": "pl", "name": "Żółta łódź", "lan": False}
        assert roll(table, table.post("/api/campaigns", campaign, link.fragment)["key"]) == "Żółta łódź"

    with double_click(folder) as (shown, link), contextlib.closing(Table(LOCAL / "Companion")) as table:
        assert "Setting Companion up" not in "".join(shown)
        table.port = link.port
        assert roll(table, link.fragment) == "Żółta łódź"
