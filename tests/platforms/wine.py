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
from pathlib import Path

from filelock import FileLock

from scripts.launch import ROOT, say
from tests.platforms import debian, wine_evening
from tests.platforms import wine_machine as windows

TESTED = windows.HOME / "Documents" / "Companion żółty"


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


def run(*words):
    """Windows' Python cannot take a Linux file or terminal as its output, so that goes through a pipe."""
    command = windows.command(TESTED, *words, PYTHONIOENCODING="utf-8")
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as wine:
        try:
            while printed := wine.stdout.read1():
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
                if b"wineserver crashed" in printed:
                    sys.exit("Wine itself crashed, and its programs would wait for ever. Run this again.")
            return wine.wait()
        finally:
            wine.kill()


def run_tests(arguments):
    unpack(TESTED, keep={".venv", ".pytest_cache"})
    options = ["-p", "tests.platforms.wine_left_out", "--ignore", "tests/platforms", "-n", "2", "--dist", "loadfile"]
    status = run(windows.named(windows.PYTHON), "scripts/launch.py", "install", "test")
    return status or run(windows.named(TESTED / ".venv/Scripts/python.exe"), "-m", "pytest", *options, *arguments)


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
