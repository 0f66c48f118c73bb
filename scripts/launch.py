"""Install Companion in .venv, and start it. The Makefile and the double-click launchers all come here.

    python scripts/launch.py run ARGUMENT...      companion ARGUMENT...
    python scripts/launch.py test ARGUMENT...     tests/run.py ARGUMENT...
    python scripts/launch.py install EXTRA...     only set up, with extras from pyproject.toml

It uses the standard library alone, and gets as far as finding a newer Python on one as old as 3.8.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import re
import runpy
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

OLDEST = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
# What the last set-up installed. It holds UNFINISHED while files are being written.
RECORD = VENV / "companion.json"
UNFINISHED = {"unfinished": True}
LOG = VENV / "set-up.log"
TESTS = ROOT / "tests" / "run.py"


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def output_of(*command: str | Path) -> str:
    """What a command prints; nothing if it fails or is not there."""
    try:
        return subprocess.check_output([str(part) for part in command], stderr=subprocess.DEVNULL).decode("latin-1")
    except (OSError, subprocess.CalledProcessError):
        return ""


def work(step: Callable[[str], str], *command: str | Path) -> int:
    """Run a slow command. Show the step that its output so far stands for, a dot a second, and why it failed."""
    words, shown, complaints = [str(part) for part in command], step(""), None
    say(shown, end="")
    utf8 = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    with LOG.open("wb") as log, subprocess.Popen(words, cwd=ROOT, env=utf8, stdout=log, stderr=subprocess.PIPE) as run:
        while complaints is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                complaints = run.communicate(timeout=1)[1]
            now = step(LOG.read_text(encoding="utf-8", errors="replace"))
            say("." if now == shown else f"\n{now}", end="")
            shown = now
    say("")
    if run.returncode:
        say("\n".join(complaints.decode("utf-8", "replace").splitlines()))
    return run.returncode


def pip_step(printed: str) -> str:
    if found := re.search(r"^Installing collected packages: (.*)\n", printed, re.MULTILINE):
        return f"  Installing the parts ({found[1].count(',') + 1} in all)..."
    return "  Downloading the parts that Companion needs..."


def become(*command: str | Path) -> NoReturn:
    """Hand over to a command, so that it gets Ctrl+C and its exit status is ours."""
    words = [str(part) for part in command]
    if not WINDOWS:
        os.execv(words[0], words)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(words))


def require_new_python() -> None:
    if sys.version_info[:2] >= OLDEST:
        return
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        found = shutil.which(f"python3.{minor}")
        if found and output_of(found, "-c", f"import sys; assert sys.version_info >= {OLDEST}; print('yes')"):
            become(found, *sys.argv)
    sys.exit(
        f"Companion needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is {sys.version.split()[0]}. "
        "Get it from https://www.python.org/downloads/ and start again."
    )


@contextlib.contextmanager
def one_at_a_time() -> Iterator[None]:
    """A second double-click waits for the first. SQLite's lock works on every system, and a kill releases it."""
    with contextlib.closing(sqlite3.connect(ROOT / ".venv.lock", timeout=1)) as lock:
        waiting = False
        while True:
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if not waiting:
                    say("Waiting for the set-up in another window to finish...")
                waiting = True
        yield


def find_packages_folder() -> Path | None:
    """The environment's site-packages, if its Python still runs and has pip."""
    probe = "import json, pip, sysconfig; print(json.dumps(sysconfig.get_path('purelib')))"
    found = output_of(PYTHON, "-I", "-c", probe)
    return Path(json.loads(found)) if found and (VENV / "pyvenv.cfg").is_file() else None


def create_environment() -> Path:
    if importlib.util.find_spec("ensurepip") is None and (advice := install_system_packages(["python3-venv"])):
        sys.exit(advice)
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    write_record(UNFINISHED)
    work(lambda _: "  Preparing Companion's folder...", sys.executable, "-m", "venv", VENV)
    return find_packages_folder() or sys.exit(f"Python could not make its environment in {VENV}. The reason is above.")


def read_record() -> dict[str, Any]:
    try:
        return dict(json.loads(RECORD.read_text(encoding="utf-8")))
    except FileNotFoundError:
        return {}
    except (TypeError, ValueError):
        return UNFINISHED


def write_record(record: dict[str, Any]) -> None:
    RECORD.write_text(json.dumps(record, indent=2), encoding="utf-8")


def requirements(extras: Sequence[str]) -> set[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project.get("optional-dependencies", {})
    if unknown := [extra for extra in extras if extra not in optional]:
        sys.exit(f"There is no extra called {unknown[0]}. These exist: {', '.join(optional)}.")
    return {*project["dependencies"], *(line for extra in extras for line in optional[extra])}


def installed_in(packages: Path) -> set[str]:
    return {path.name.partition("-")[0].lower() for path in packages.glob("*.dist-info")}


def link_source(packages: Path) -> None:
    """Name the source by a relative path, so that the folder can be moved, and in ASCII.

    Before 3.13, Python on Windows reads this file in the local code page, and a letter such as Ł stops it starting.
    """
    for link in packages.glob("*companion*.pth"):
        link.write_text(os.path.relpath(ROOT, packages.resolve()) + "\n", encoding="utf-8")


def install(extras: Sequence[str]) -> None:
    """Do nothing, and need no network, if all that is wanted is there."""
    wanted = requirements(extras)
    with one_at_a_time():
        record = read_record()
        working = None if record == UNFINISHED else find_packages_folder()
        whole = working and installed_in(working) >= set(record.get("packages", ()))
        met = set(record.get("requirements", ()) if whole else ())
        if met and wanted <= met:
            return
        say("Setting Companion up. This needs the internet, and takes a minute or two. Later starts are quick.")
        packages = working or create_environment()
        write_record(UNFINISHED)
        target = f".[{','.join(extras)}]" if extras else "."
        # Few users have a compiler, so an older ready-built package beats a newer one that must be built.
        options = ["--no-input", "--disable-pip-version-check", "--prefer-binary"]
        status = work(pip_step, PYTHON, "-m", "pip", "install", *options, "--editable", target)
        link_source(packages)
        if status == 0:
            write_record({"requirements": sorted(wanted | met), "packages": sorted(installed_in(packages))})
            say("The set-up is done.")
            return
        # pip fetches everything before it changes anything, so what worked without a network still does.
        if status == 1 and working:
            write_record(record)
        sys.exit("The set-up did not finish; the reason is above. Check the internet connection, and start again.")


def install_system_packages(names: Sequence[str]) -> str:
    """Install them if this is root on Debian. Otherwise give the line that says how."""
    listed = " ".join(names)
    if shutil.which("apt-get"):
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            say(f"Installing {listed}...")
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.call(["apt-get", "update", "-qq"], env=quiet)
            if subprocess.call(["apt-get", "install", "-qq", "--no-install-recommends", *names], env=quiet) == 0:
                return ""
        return f"Something is missing. Install it with: sudo apt-get install {listed}"
    if sys.platform == "darwin":
        return f"Something is missing. Install it with: brew install {listed}"
    return f"Something is missing. Install these with your package manager, and put them on PATH: {listed}"


def missing_for_tests() -> list[str]:
    """The first release's name for `missing_packages` in tests/run.py."""
    return list(runpy.run_path(str(TESTS))["missing_packages"]())


def main(command: str = "", *arguments: str) -> None:
    require_new_python()
    if command == "run":
        install([])
        become(PYTHON, "-m", "companion", *arguments)
    elif command == "test":
        install(["test"])
        become(PYTHON, TESTS, *arguments)
    elif command == "install":
        install(arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(
            f"The set-up cannot write in {ROOT} ({error}). Close Companion if it is running, check that the disk "
            "has room, or move the folder to a place of your own, such as Documents."
        )
