"""Companion on Windows' Python under Wine: a first evening from start-windows.bat, then the tests with no browser.

    python -m tests.platforms.wine [--only evening|tests] [PYTEST ARGUMENT...]

It needs root on Debian, and micromamba. Both parts run on a ZIP of the files as they are now, committed or not.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

from filelock import FileLock

from scripts.launch import ROOT, say
from tests.platforms import debian, wine_evening, wine_journal
from tests.platforms import wine_machine as windows

TESTED = windows.HOME / "Documents" / "Companion żółty"
PLUGINS = ("-p", "tests.platforms.wine_left_out", "-p", "tests.platforms.wine_journal")
OPTIONS = (*PLUGINS, "--ignore", "tests/platforms", "-n", "2", "--dist", "loadfile")
CRASHED = "Wine itself kept crashing."
TRIES = 8


def unpack(folder, keep=()):
    """As a downloaded ZIP is made and unpacked. Git's own index is left alone."""
    for old in folder.glob("*"):
        if old.name not in keep:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    with tempfile.TemporaryDirectory() as scratch:

        def git(*arguments):
            environment = os.environ | {"GIT_INDEX_FILE": str(Path(scratch, "index"))}
            return subprocess.check_output(["git", *arguments], cwd=ROOT, env=environment, encoding="utf-8").strip()

        git("read-tree", "HEAD")
        git("add", ".")
        git("archive", "--output", Path(scratch, "companion.zip"), git("write-tree"))
        with zipfile.ZipFile(Path(scratch, "companion.zip")) as archive:
            archive.extractall(folder)
    return folder


def run(*words, **settings):
    """Gives the exit status. Wine's server now and then crashes, and its programs would then wait for ever."""
    command = windows.command(TESTED, *words, PYTHONIOENCODING="utf-8", **settings)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as wine:
        try:
            while printed := wine.stdout.read1():
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
                if b"wineserver crashed" in printed:
                    return CRASHED
            return wine.wait()
        finally:
            wine.kill()


def run_tests(arguments):
    unpack(TESTED, keep={".venv", ".pytest_cache"})
    if status := run(windows.named(windows.PYTHON), "scripts/launch.py", "install", "test"):
        return status
    pytest = (windows.named(TESTED / ".venv/Scripts/python.exe"), "-m", "pytest", *OPTIONS, *arguments)
    for _ in range(TRIES):
        status = run(*pytest, **{wine_journal.DONE: len(wine_journal.read(TESTED))})
        if status != CRASHED:
            break
        say("Going on with the tests that had not finished...")
    results = dict(wine_journal.read(TESTED))
    for result, count in Counter(results.values()).most_common():
        say(f"{count:5} {result}")
    failed = [test for test, result in results.items() if result == "failed"]
    for test in failed:
        say(f"Failed: {test}")
    return 1 if failed else status


def main():
    parser = argparse.ArgumentParser(usage=__doc__, allow_abbrev=False)
    parser.add_argument("--only", choices=["evening", "tests"])
    asked, arguments = parser.parse_known_args()
    debian.require_root()
    started = time.monotonic()
    with FileLock(debian.CACHE / "wine.lock"):
        windows.install()
        if asked.only != "tests":
            wine_evening.play(unpack(windows.HOME / "Downloads" / "Pobrane gry Łódź (1)"))
        status = 0 if asked.only == "evening" else run_tests(arguments)
    say(f"Wine took {time.monotonic() - started:.0f} s.")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped.")
