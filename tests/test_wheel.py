"""The wheel, installed beside nothing but the dependencies that it declares, and run in an empty folder."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import venv
import zipfile
from importlib import metadata
from pathlib import Path
from urllib.parse import urldefrag, urljoin

import httpx
import pytest
from packaging.requirements import Requirement

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_dependencies(lines, extras, packages, copied):
    """They come from the tests' own environment, so that no network is needed."""
    for wanted in map(Requirement, lines):
        if wanted.marker and not any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            continue
        found = metadata.distribution(wanted.name)
        if found.name not in copied:
            copied.add(found.name)
            for file in found.files:
                if ".." not in file.parts and file.locate().is_file():
                    (packages / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(file.locate(), packages / file)
        copy_dependencies(found.requires or (), wanted.extras, packages, copied)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, so that one is tested too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    (declared,) = metadata.distributions(path=[str(wheel)])
    copy_dependencies(declared.requires, (), Path(paths["purelib"]), set())
    python = shutil.which("python", path=paths["scripts"])
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-compile", wheel)
    yield shutil.which("companion", path=paths["scripts"])
    shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    (tmp_path / "pusty folder żółć").mkdir()
    monkeypatch.chdir(tmp_path / "pusty folder żółć")
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as client:
        yield client


@pytest.fixture
def served(command, http, tmp_path):
    """The address of a running ``companion serve``."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, log = f"http://127.0.0.1:{port}", tmp_path / "serve.log"
    with log.open("wb") as output:
        arguments = ["serve", "--game", "krawedz", "--campaign", "evening.db", "--port", str(port)]
        server = subprocess.Popen([command, *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        while True:
            assert server.poll() is None, log.read_text(encoding="utf-8")
            try:
                http.get(f"{address}/health").raise_for_status()
                break
            except httpx.TransportError:
                time.sleep(0.1)
        yield address
    finally:
        server.kill()
        server.wait()


def test_the_wheel_holds_every_file_of_the_package_and_every_template(wheel):
    def files(folder):
        found = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
        return {path.as_posix() for path in found if not re.search(r"__pycache__|/\.", path.as_posix())}

    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert (files("companion") | {f"companion/{name}" for name in files("templates")}) - names == set()
    assert "companion/py.typed" in names
    assert any(name.endswith("/LICENSE") for name in names)


def test_every_module_imports_with_only_the_declared_dependencies(command):
    program = """
import companion, importlib, pkgutil, sys
assert companion.__file__.startswith(sys.prefix)
for module in pkgutil.walk_packages(companion.__path__, "companion."):
    try:
        module.name.endswith("__main__") or importlib.import_module(module.name)
    except companion.errors.CompanionError as error:
        if error.code != "relay_no_redis":  # An optional extra, which says how to get it.
            raise
print(companion.roll("3d1").total)
"""
    assert run(shutil.which("python", path=Path(command).parent), "-c", program) == "3\n"


def test_it_serves_each_link_with_its_scripts_and_styles(command, served, http):
    links = json.loads(run(command, "links", "--campaign", "evening.db", "--json"))
    for seat in ("gm", "join", "overlay", "watch"):
        assert links[seat]["url"].startswith(served)
        page = http.get(urldefrag(links[seat]["url"]).url).raise_for_status()
        assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css)\b[^"]*)"', page.text)
        assert assets, seat
        for asset in assets:
            http.get(urljoin(str(page.url), asset)).raise_for_status()


def test_it_plays_a_move(command, served, http):
    links = json.loads(run(command, "links", "--campaign", "evening.db", "--json"))
    http.headers["Authorization"] = f"Bearer {links['gm']['key']}"
    for body in (
        {"id": "1", "type": "character.create", "character": "mara", "name": "Mara"},
        {"id": "2", "type": "character.create", "character": "vex", "name": "Vex"},
        {"id": "3", "type": "move", "character": "mara", "move": "stabilize", "target": "vex", "faces": [5, 4]},
    ):
        assert http.post(f"{served}/api/commands", json=body).json()["type"] == "ack"
    log = http.get(f"{served}/api/state").json()["log"]
    assert (9, "weak") in [(entry.get("total"), entry.get("outcome")) for entry in log]


def test_it_exports_every_game(command):
    run(command, "export")
    pages = {path.as_posix(): path.read_text(encoding="utf-8") for path in Path("exports").rglob("*.html")}
    assert "exports/index.html" in pages
    for game in ("krawedz", "cyberpunk-red", "firewall"):
        assert any(game in name and "<table" in text for name, text in pages.items()), game
