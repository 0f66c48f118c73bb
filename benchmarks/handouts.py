"""How long an export takes, and how that grows with the pack: ``python -m benchmarks.handouts``.

The first figure is the whole command in a new process, with nothing cached. For growth, each game is copied ten
times over with its texts made different, so that no cache can answer for a copy.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any

from companion.handouts import Options, Source
from companion.handouts.export import plan
from companion.packs import builtin_ids, load
from companion.rules.pack import Pack

ROUNDS = 3
PROSE = ("name", "text", "trigger", "ruling")
MOST_GROWTH = 13
stamps = count()


def whole_command() -> tuple[float, float, int]:
    """Seconds on the clock, seconds of CPU, and the pages written."""
    with tempfile.TemporaryDirectory() as out:
        before, start = os.times(), time.perf_counter()
        subprocess.run([sys.executable, "-m", "companion", "export", "--out", out], check=True, capture_output=True)
        wall, after = time.perf_counter() - start, os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        return wall, cpu, len(list(Path(out).rglob("*.html")))


def reworded(value: Any, stamp: int, prose: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: reworded(inner, stamp, key in PROSE or key == "rows") for key, inner in value.items()}
    if isinstance(value, list):
        return [reworded(inner, stamp, prose) for inner in value]
    return f"{value} {stamp}" if prose and isinstance(value, str) and value else value


def enlarged(pack: Pack, times: int) -> Pack:
    data = pack.model_dump(by_alias=True)
    for section in ("moves", "tables", "notes"):
        data[section] = {
            f"{name}-{copy}" if copy else name: reworded(thing, next(stamps))
            for copy in range(times)
            for name, thing in data[section].items()
        }
    return Pack.model_validate(data)


def rendering(times: int) -> float:
    """CPU seconds for every kind of the built-in games, in English."""
    sources = [Source(enlarged(load(game).pack, times), "en") for game in builtin_ids()]
    start = time.process_time()
    for job in plan(sources, Options()):
        job.make()
    return time.process_time() - start


def main() -> int:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores; the best of {ROUNDS}")
    wall, cpu, pages = min(whole_command() for _ in range(ROUNDS))
    print(f"companion export: {pages} pages in {wall:.1f} s ({cpu:.1f} s of CPU)")
    rendering(1)  # Cuts the fonts and compiles the templates, which no pack's size changes.
    small, large = (min(times) for times in zip(*((rendering(1), rendering(10)) for _ in range(ROUNDS)), strict=True))
    print(f"rendering: {small:.2f} s; packs ten times the size: {large:.2f} s, {large / small:.1f} times as long")
    return 0 if large / small < MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
