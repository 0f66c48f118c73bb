"""The servers under test, each in a process of its own."""

import contextlib
import http.client
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.rig.load import companion_wire, socketio_wire
from companion.server.keeper import FIRST_SECONDS
from tests.support.server import Served

HERE = Path(__file__).resolve().parent
NAMES = ("mara", "vex", "juno", "kit", "rook", "ash")
FRAME = b'{"type":"frame"'
PEER_FRAME = b'42["frame"'


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    """Beside the project, since the system's folder for temporary files may be in memory, where fsync is free."""
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=HERE.parent.parent) as folder:
        yield Path(folder)


@contextlib.contextmanager
def table(
    folder: Path, game: Path | str = "krawedz", stats: dict | None = None
) -> Iterator[tuple[Served, dict[str, str]]]:
    """``companion serve`` with six characters, and the key of each one's player."""
    with contextlib.closing(Served(folder / "home", "--game", game)) as served:
        served.start()
        for name in NAMES:
            served.command(
                "character.create", character=name, name=name.title(), stats={"cool": 1} if stats is None else stats
            )
        for name in ("alarm", "storm", "debt"):
            served.command("clock.create", clock=name, name=name.title(), segments=6)
        yield served, {name: served.join(name) for name in NAMES}


@contextlib.contextmanager
def listening(*command: object) -> Iterator[tuple[int, int]]:
    """The port and the process id of a program that prints its port."""
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (port := process.stdout.readline().strip()):
                sys.exit(f"{command[0]} did not start. The peer needs Node and `npm install`.")
            yield int(port), process.pid
        finally:
            process.kill()


@contextlib.contextmanager
def socketio(sample: bytes, journal: Path | None = None) -> Iterator[tuple[int, int]]:
    """It broadcasts ``sample``, one of Companion's frames."""
    with listening("node", HERE / "peer.js", *([journal] if journal else [])) as (port, pid):
        with contextlib.closing(socketio_wire(port)) as wire:
            wire.send(f'420["sample",{sample.decode()}]')
            wire.expect(b"430")
        yield port, pid


def move(number: object, character: str) -> dict:
    return {"id": str(number), "type": "move", "character": character, "move": "act_under_pressure"}


def cpu_ms(pid: int) -> float:
    return sum(psutil.Process(pid).cpu_times()[:2]) * 1000


def resident(pid: int) -> int:
    """Bytes of memory."""
    return psutil.Process(pid).memory_info().rss


def start_to_page(served: Served) -> float:
    """Starts ``serve`` on its last port. Gives the seconds until the console's HTML and its snapshot have come."""
    command = [sys.executable, "-m", "companion", "serve", "--port", str(served.port), *served.arguments]
    environment, key = os.environ | {"COMPANION_HOME": str(served.home)}, served.key("gm")
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Companion does not compile itself at each start.
    began = time.perf_counter()
    served.process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while served.process.poll() is None:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", served.port)) as connection:
            try:
                connection.request("GET", "/gm")
            except ConnectionRefusedError:
                time.sleep(0.005)
                continue
            if b"<html" not in connection.getresponse().read():
                break
        companion_wire(served.port, key).close()
        return time.perf_counter() - began
    raise RuntimeError("The server did not start.")


def wait_until_idle(pid: int) -> None:
    """Also sits out the backup that a server makes soon after it opens a campaign."""
    time.sleep(FIRST_SECONDS + 0.5)
    before = -1.0
    while before != (before := cpu_ms(pid)):
        time.sleep(1)
