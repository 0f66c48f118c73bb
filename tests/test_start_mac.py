"""How start-mac.command finds Python, on a pretended Mac whose whole disk is a folder."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from scripts.launch import ROOT

REAL = f'exec {shlex.quote(sys.executable)} "$@"'
STARTED = "Starting Companion...\nlaunched run serve --open\n"


class Mac:
    """It has no developer tools, so Apple's python3 only opens a dialog."""

    def __init__(self, disk):
        self.disk, self.folder, self.dialog = disk, disk / "Moje gry żółte", disk / "dialog"
        (self.folder / "scripts").mkdir(parents=True)
        (self.folder / "scripts/launch.py").write_text("import sys; print('launched', *sys.argv[1:])", encoding="utf-8")
        script = (ROOT / "start-mac.command").read_text(encoding="utf-8")
        script = re.sub(r"(?=/opt/|/usr/local/|/Library/)", lambda _: str(disk), script)
        (self.folder / "start-mac.command").write_text(script, encoding="utf-8")
        self.add("usr/bin/dirname", f'exec {shutil.which("dirname")} "$@"')
        self.add("usr/bin/xcode-select", "exit 2")
        self.add("usr/bin/python3", f": > {shlex.quote(str(self.dialog))}; exit 1")

    def add(self, name, script):
        (self.disk / name).parent.mkdir(parents=True, exist_ok=True)
        (self.disk / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (self.disk / name).chmod(0o755)

    def double_click(self):
        command, path = ["/bin/sh", self.folder / "start-mac.command"], f"{self.disk}/usr/bin:{self.disk}/my tools"
        done = subprocess.run(command, env={"PATH": path}, input="\n", capture_output=True, encoding="utf-8")
        assert (done.stderr, self.dialog.exists()) == ("", False)
        return done.returncode, done.stdout


@pytest.fixture
def mac(tmp_path):
    return Mac(tmp_path)


def test_a_new_mac_is_told_where_to_get_python_and_shown_no_dialog(mac):
    status, printed = mac.double_click()
    assert status == 1
    assert "https://www.python.org/downloads/" in printed
    assert printed.endswith("Press Enter to close. ")


@pytest.mark.parametrize(
    "place",
    [
        "Library/Frameworks/Python.framework/Versions/3.13/bin/python3",
        "usr/local/bin/python3",
        "opt/homebrew/bin/python3.12",
        "my tools/python3",
    ],
)
def test_python_is_found_behind_apples_stub(mac, place):
    mac.add(place, REAL)
    assert mac.double_click() == (0, STARTED)


def test_the_old_python_of_the_developer_tools_is_passed_over(mac):
    mac.add("usr/bin/xcode-select", "exit 0")
    mac.add("usr/bin/python3", f'exec {shlex.quote(sys.executable)} -c "import sys; sys.version_info = (3, 9); $2"')
    assert mac.double_click()[0] == 1
    mac.add("usr/local/bin/python3", REAL)
    assert mac.double_click() == (0, STARTED)
