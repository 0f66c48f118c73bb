"""scripts/launch.py and the launchers, with real venv and pip, on a tiny stand-in project and with no network."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys

import psutil
import pytest

from scripts import launch
from tests.support.server import until

pytestmark = pytest.mark.slow

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project]
name = "companion"
version = "1"
dependencies = {}
optional-dependencies.test = ["spare"]
"""

# Like hatchling, it names the source folder by its full path, in UTF-8.
BACKEND = """
import os, pathlib, time, tomllib, zipfile

def wheel(folder, name, files, metadata=""):
    files[f"{name}-1.dist-info/METADATA"] = f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 1\\n{metadata}"
    files[f"{name}-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files[f"{name}-1.dist-info/RECORD"] = "".join(f"{path},,\\n" for path in files)
    with zipfile.ZipFile(pathlib.Path(folder, f"{name}-1-py3-none-any.whl"), "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return f"{name}-1-py3-none-any.whl"

def build_editable(folder, config_settings=None, metadata_directory=None):
    if sign := os.environ.get("STALL"):
        pathlib.Path(sign).touch()
        time.sleep(60)
    names = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]["dependencies"]
    metadata = "".join(f"Requires-Dist: {name}\\n" for name in names)
    metadata += "Provides-Extra: test\\nRequires-Dist: spare; extra == 'test'\\n"
    return wheel(folder, "companion", {"_editable_impl_companion.pth": os.getcwd()}, metadata)
"""

MAIN = """
import json, sys, first
print(json.dumps([sys.argv[1:], first.NAME]))
sys.exit(3 if "fail" in sys.argv else 0)
"""


class Project:
    def __init__(self, root, wheels):
        self.root, self.wheels = root, wheels

    def require(self, *names):
        (self.root / "pyproject.toml").write_text(PYPROJECT.format(json.dumps(names)), encoding="utf-8")

    def start(self, *command, online=False, **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PYTHONUTF8": "1", **settings}
        if online:
            environment["PIP_FIND_LINKS"] = self.wheels.as_uri()
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(command, cwd=self.wheels, env=environment, encoding="utf-8", **pipes)

    def launch(self, *arguments, **options):
        return self.start(sys.executable, self.root / "scripts/launch.py", *arguments, **options)

    def double_click(self, **options):
        return self.start(self.root / ("start-windows.bat" if launch.WINDOWS else "start-mac.command"), **options)

    def installed(self, pattern):
        return list((self.root / ".venv").rglob(f"site-packages/{pattern}"))


def finish(process, status=0):
    printed, said = process.communicate("\n")
    assert process.returncode == status, printed + said
    return printed, said


def runs(process, arguments=(), sets_up=False):
    printed, said = finish(process)
    assert json.loads(printed.removeprefix("Starting Companion...\n")) == [list(arguments), "first"]
    assert ("Setting Companion up" in said) == sets_up


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A project that has been started once."""
    project = Project(tmp_path_factory.mktemp("setup") / "Pobrane pliki Łódź (1)", tmp_path_factory.mktemp("wheels"))
    for name in ("scripts/launch.py", "start-mac.command", "start-windows.bat", "Makefile"):
        (project.root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(launch.ROOT / name, project.root / name)
    (project.root / "companion").mkdir()
    for name, text in {"companion/__init__.py": "", "companion/__main__.py": MAIN, "backend.py": BACKEND}.items():
        (project.root / name).write_text(text, encoding="utf-8")
    backend = {}
    exec(BACKEND, backend)
    for name in ("first", "second", "spare"):
        backend["wheel"](project.wheels, name, {f"{name}.py": f"NAME = {name!r}"})
    project.require("first")
    runs(project.launch("run", "zażółć gęślą", online=True), ["zażółć gęślą"], sets_up=True)
    return project


@pytest.fixture
def project(original, tmp_path):
    return Project(shutil.copytree(original.root, tmp_path / "Moje gry żółte", symlinks=True), original.wheels)


def test_a_later_start_installs_nothing_and_needs_no_network(original):
    runs(original.launch("run", "serve"), ["serve"])


def test_a_moved_folder_starts_its_own_code_with_no_network(project):
    (project.root / "companion/__main__.py").write_text("print('moved')", encoding="utf-8")
    assert finish(project.launch("run")) == ("moved\n", "")


def test_the_link_to_the_source_reads_in_any_code_page(original):
    (link,) = original.installed("*companion.pth")
    assert link.read_bytes().isascii()


def test_the_exit_status_is_that_of_the_command(original):
    assert "fail" in finish(original.launch("run", "fail"), status=3)[0]


def test_a_new_requirement_is_installed_once_even_by_two_starts_at_once(project):
    project.require("first", "second")
    starts = [project.launch("run", online=True) for _ in range(2)]
    assert sum("Setting Companion up" in finish(start)[1] for start in starts) == 1
    assert project.installed("second.py")


def test_an_extra_is_added_and_serves_a_plain_start_too(project):
    finish(project.launch("install", "test", online=True))
    assert project.installed("spare.py")
    runs(project.launch("run"))


def test_a_failed_download_says_so_and_leaves_what_worked(project):
    said = finish(project.launch("install", "test"), status=1)[1]
    assert re.search(r"^ERROR: .* spare.*Check the internet connection", said, re.MULTILINE | re.DOTALL)
    runs(project.launch("run"))


def test_the_set_up_names_each_step_in_plain_words(project):
    shutil.rmtree(project.root / ".venv")
    said = finish(project.launch("run", online=True))[1]
    assert [line.strip(" .") for line in said.splitlines()[1:]] == [
        "Preparing Companion's folder",
        "Downloading the parts that Companion needs",
        "Installing the parts (2 in all)",
        "The set-up is done",
    ]


def test_a_silent_step_shows_a_dot_each_second(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(launch, "LOG", tmp_path / "log")
    assert launch.work(lambda _: "Waiting", sys.executable, "-c", "import time; time.sleep(2.5)") == 0
    assert re.fullmatch(r"Waiting\.{2,}\n", capsys.readouterr().err)


def test_a_removed_package_is_put_back(project):
    project.installed("first.py")[0].unlink()
    shutil.rmtree(project.installed("first-*.dist-info")[0])
    runs(project.launch("run", online=True), sets_up=True)


def test_an_install_that_was_killed_is_made_anew(project, tmp_path):
    killed = project.launch("install", "test", online=True, STALL=str(tmp_path / "stalled"))
    until((tmp_path / "stalled").exists, 120)
    family = [psutil.Process(killed.pid), *psutil.Process(killed.pid).children(recursive=True)]
    for process in family:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    killed.communicate()
    assert killed.returncode not in (0, 1)
    project.installed("first.py")[0].write_text("NAME = 'half writ", encoding="utf-8")
    runs(project.launch("run", online=True), sets_up=True)


def test_an_environment_whose_python_is_gone_is_made_anew(project):
    (project.root / launch.PYTHON.relative_to(launch.ROOT)).unlink()
    runs(project.launch("run", online=True), sets_up=True)


def test_make_run_opens_the_last_krawedz_campaign(original):
    make = original.start("make", "--no-print-directory", "-C", original.root, "run", "ARGS=--lan", MAKEFLAGS="")
    runs(make, ["serve", "--game", "krawedz", "--lan"])


def test_make_test_installs_the_extra_and_hands_over_to_the_tests(project):
    (project.root / "tests").mkdir()
    (project.root / "tests/run.py").write_text("import spare" + MAIN, encoding="utf-8")
    command = ("make", "--no-print-directory", "-C", project.root, "test", "ARGS=tests/dice")
    runs(project.start(*command, online=True, MAKEFLAGS=""), ["tests/dice"], sets_up=True)


def test_a_double_click_serves_and_opens_the_browser(original):
    runs(original.double_click(), ["serve", "--open"])


def test_a_double_click_stays_open_on_an_error(project):
    (project.root / "companion/__main__.py").write_text("print('Port taken'); exit(1)", encoding="utf-8")
    window = project.double_click()
    assert [window.stdout.readline() for _ in range(2)] == ["Starting Companion...\n", "Port taken\n"]
    with pytest.raises(subprocess.TimeoutExpired):
        window.wait(0.5)
    finish(window, status=1)


def test_an_old_python_is_named_with_where_to_get_a_new_one(monkeypatch):
    monkeypatch.setattr(launch, "OLDEST", (3, 99))
    with pytest.raises(SystemExit, match=r"needs Python 3\.99 or newer, and this is 3\..*python\.org"):
        launch.require_new_python()


def test_missing_programs_are_named_in_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    advice = launch.install_system_packages(launch.missing_for_tests())
    assert all(name in advice for name in ("chrom", "nginx", "redis", "openssl"))
    assert "\n" not in advice


@pytest.mark.parametrize(
    ("user", "advice", "commands"),
    [
        (0, "", ["update", "install"]),
        (1000, "Something is missing. Install it with: sudo apt-get install nginx", []),
    ],
)
def test_on_debian_only_root_installs_programs(monkeypatch, user, advice, commands):
    called = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    monkeypatch.setattr(subprocess, "call", lambda command, env: called.append(command[1]) or 0)
    assert launch.install_system_packages(["nginx"]) == advice
    assert called == commands


def test_the_windows_launcher_has_the_line_endings_and_letters_that_cmd_reads():
    script = (launch.ROOT / "start-windows.bat").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n") > 0
