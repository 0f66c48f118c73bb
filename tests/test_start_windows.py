"""How start-windows.bat finds or gets Python. Only Windows and Wine collect these."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from scripts.launch import ROOT
from tests.support.winget import write_winget

WHERE = "https://www.python.org/downloads/"
STARTED = "launched run serve --open"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """A small folder with a python.exe that runs wherever it is copied."""
    folder = tmp_path_factory.mktemp("python")
    venv.create(folder)
    shutil.copy(folder / "pyvenv.cfg", folder / "Scripts")
    return folder / "Scripts"


@pytest.fixture
def double_click(tmp_path):
    """On a computer whose only ``python`` is the one that points to the Store. Gives the status and the output."""
    folder = tmp_path / "Gry & żółw (1)"
    (folder / "scripts").mkdir(parents=True)
    shutil.copy(ROOT / "start-windows.bat", folder)
    (folder / "scripts/launch.py").write_text("import sys; print('launched', *sys.argv[1:])", encoding="utf-8")
    (tmp_path / "python.bat").write_text("@exit /b 9009", encoding="utf-8")

    def start(keys="", **settings):
        environment = os.environ | {
            "PATH": f"{tmp_path};{Path(os.environ['SYSTEMROOT'], 'System32')}",
            "LOCALAPPDATA": str(tmp_path / "Łucja (dom)"),
            **{name: str(value) for name, value in settings.items()},
        }
        command = [os.environ["COMSPEC"], "/c", "start-windows.bat"]
        done = subprocess.run(command, cwd=folder, env=environment, input=keys.encode(), capture_output=True)
        printed = done.stdout.decode("ascii", "replace")
        assert printed.startswith("Starting Companion...")
        return done.returncode, printed

    return start


def test_yes_installs_python_for_this_user_and_carries_on_and_is_asked_once(double_click, tmp_path, python):
    write_winget(tmp_path)
    status, printed = double_click("y", OFFERED=python)
    assert (status, STARTED in printed, WHERE in printed) == (0, True, False), printed
    assert "winget install --id Python.Python.3.13 --exact --source winget --scope user" in printed
    assert "--accept-package-agreements --accept-source-agreements" in printed
    assert double_click() == (0, f"Starting Companion...\r\n{STARTED}\r\n")


@pytest.mark.parametrize("keys", ["n", ""])
def test_nothing_is_installed_without_a_yes(double_click, tmp_path, python, keys):
    write_winget(tmp_path)
    status, printed = double_click(keys, OFFERED=python)
    assert (status, "Press Y" in printed, "winget install" in printed, WHERE in printed) == (1, True, False, True)


def test_a_failed_install_says_where_to_get_python(double_click, tmp_path):
    write_winget(tmp_path)
    status, printed = double_click("y")
    assert (status, "could not be installed" in printed, WHERE in printed) == (1, True, True)


def test_without_winget_nothing_is_offered(double_click):
    status, printed = double_click("y")
    assert (status, "Press Y" in printed, WHERE in printed) == (1, False, True)


def test_the_python_that_winget_installs_on_arm_is_found(double_click, tmp_path, python):
    shutil.copytree(python, tmp_path / "Łucja (dom)/Programs/Python/Python313-arm64")
    assert double_click() == (0, f"Starting Companion...\r\n{STARTED}\r\n")


@pytest.mark.parametrize("name", ["py", "python"])
def test_a_python_on_the_path_is_used_even_through_a_script(double_click, tmp_path, name):
    (tmp_path / f"{name}.bat").write_text('@if "%1"=="-3" shift\n@"%REAL%" %1 %2 %3 %4', encoding="utf-8")
    assert double_click(REAL=sys.executable) == (0, f"Starting Companion...\r\n{STARTED}\r\n")


def test_a_launcher_that_is_opened_inside_the_zip_says_to_unpack_it(double_click, tmp_path):
    next(tmp_path.rglob("launch.py")).unlink()
    status, printed = double_click()
    assert (status, "Unpack the ZIP" in printed) == (1, True)
