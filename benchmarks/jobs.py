"""A roll while the GM has something slow done: ``python -m benchmarks.jobs``.

The real ``serve`` plays Krawędź with house rules, in a campaign of 50,000 entries. A move is timed at a player's
socket, until its frame and its ack have come, and moves are 20 ms apart. For each row, another process asks for one
job over and over for ten seconds, and at least once. That includes the upload, the worker's start and the download.
"Idle" is measured before each row, and a row is compared with its own. Memory is the resident set of the server and
its workers: the most that was seen during the job, and what is left once the workers have ended by themselves.
"""

import argparse
import base64
import contextlib
import io
import itertools
import multiprocessing
import os
import statistics
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
from PIL import Image

from benchmarks.rig import report, servers
from benchmarks.rig.growing import grow
from benchmarks.rig.load import Crowd, companion_wire
from companion.campaign import jsonl
from companion.server.worker.process import IDLE_SECONDS
from tests.support.server import Table

PAUSE = 0.02
SECONDS = 10
IDLE_ROLLS = 100
HOUSE_RULES = """\
id: heavy
name: Heavy
extends: krawedz
moves:
  avalanche: {name: Avalanche, stat: cool, dice: 100d100, trigger: "When the slope gives way, roll."}
"""
MOVE = """\
## Trick {0}
When you try trick {0} in front of a crowd, roll+Cool. On a 10+, it works and they cheer. On a 7-9, choose one:

- you drop something
- somebody sees how it is done

"""


def ask(table: Table, method: str, path: str, **options: object) -> None:
    answer = table.request(method, path, timeout=600, **options)
    assert answer.status_code == 200, answer.text


def large_import(table: Table, folder: Path) -> None:
    """1,500 moves, in a ZIP that a picture brings to 10 MB."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("tricks.md", "".join(map(MOVE.format, range(1_500))))
        archive.writestr("cover.png", os.urandom(10_000_000))
    upload = {"name": "tricks.zip", "data": base64.b64encode(packed.getvalue()).decode()}
    ask(table, "POST", "/api/import", json={"files": [upload]})


def recap(table: Table, folder: Path) -> None:
    ask(table, "GET", "/api/handouts/recap?gm=1")


def handouts(table: Table, folder: Path) -> None:
    for kind in ("moves", "tables", "screen", "cards", "character", "clocks", "odds"):
        ask(table, "GET", f"/api/handouts/{kind}")


def pictures(table: Table, folder: Path) -> None:
    ask(table, "POST", "/api/pictures?kind=note", content=(folder / "photo.jpg").read_bytes())


def large_odds(table: Table, folder: Path) -> None:
    ask(table, "POST", "/api/queries", json={"query": "odds", "character": "vex", "move": "avalanche"})


def count_statistics(table: Table, folder: Path) -> None:
    ask(table, "POST", "/api/queries", json={"query": "statistics", "session": "all"})


def backup(table: Table, folder: Path) -> None:
    """The end of a game session sets one off."""
    before = set(table.home.glob("backups/*/*.companion"))
    table.command("session.start")
    table.command("session.end")
    while set(table.home.glob("backups/*/*.companion")) <= before:
        time.sleep(0.1)
    time.sleep(1)


def restore(table: Table, folder: Path) -> None:
    with (folder / "export.jsonl").open("rb") as export:
        ask(table, "POST", "/api/campaigns/restore", content=export)


def edit_pack(table: Table, folder: Path) -> None:
    console = table.socket()
    (folder / "pack" / "pack.yaml").write_text(f"{HOUSE_RULES}about: Saved at {time.time()}\n", encoding="utf-8")
    console.expect("signal", code="pack_changed")
    console.abandon()
    ask(table, "GET", "/api/pack")


JOBS = {
    "import": large_import,
    "recap": recap,
    "handouts": handouts,
    "pictures": pictures,
    "odds": large_odds,
    "statistics": count_statistics,
    "backup": backup,
    "restore": restore,
    "pack": edit_pack,
}


def keep_asking(job: Callable[[Table, Path], None], port: int, folder: Path) -> float:
    """Gives the seconds that the job took the first time."""
    with contextlib.closing(Table(folder / "home")) as table:
        table.port, began = port, time.monotonic()
        job(table, folder)
        first = time.monotonic() - began
        while time.monotonic() - began < SECONDS:
            job(table, folder)
            time.sleep(0.05)
    return first


def megabytes(server: psutil.Process) -> float:
    total = 0
    for process in (server, *server.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--only", nargs="+", choices=JOBS, default=list(JOBS))
    asked, numbers, rows, targets = parser.parse_args(), itertools.count(), [], []
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(servers.scratch())
        (folder / "pack").mkdir()
        (folder / "pack" / "pack.yaml").write_text(HOUSE_RULES, encoding="utf-8")
        Image.effect_noise((6000, 4000), 20).convert("RGB").save(folder / "photo.jpg")
        served, players = stack.enter_context(servers.table(folder, folder / "pack"))
        served.command("character.set", character="vex", moves=["avalanche"])
        served.stop()
        grow(served.campaign, asked.events)
        if "restore" in asked.only:
            jsonl.export(served.campaign, folder / "export.jsonl")
        server = psutil.Process(served.start().process.pid)
        servers.wait_until_idle(server.pid)
        roller = stack.enter_context(contextlib.closing(Crowd([companion_wire(served.port, players["mara"])])))
        other = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        other.submit(time.sleep, 1).result()

        def roll() -> float:
            taken = roller.time(roller.wires[0], servers.move(next(numbers), "mara"), b'{"type":"ack"')
            time.sleep(PAUSE)
            return taken

        for name in asked.only:
            idle = statistics.median(roll() for _ in range(IDLE_ROLLS))
            job, times, peak = other.submit(keep_asking, JOBS[name], served.port, folder), [], 0.0
            while not job.done():
                times += [roll() for _ in range(10)]
                peak = max(peak, megabytes(server))
            time.sleep(IDLE_SECONDS + 1)
            p95, left = report.percentile(times, 0.95), megabytes(server)
            rows.append((name, job.result(), len(times), idle, statistics.median(times), p95, max(times), peak, left))
            targets += [
                (f"{name}: p95, × idle", p95 / idle, 3),
                (f"{name}: worst, × idle", max(times) / idle, 15),
                (f"{name}: memory afterwards, MB", left, 100),
            ]

    report.print_machine()
    heads = ("job", "takes s", "moves", "idle ms", "median ms", "p95 ms", "worst ms", "peak MB", "afterwards MB")
    report.print_table(heads, rows)
    report.print_targets(*targets)


if __name__ == "__main__":
    main()
