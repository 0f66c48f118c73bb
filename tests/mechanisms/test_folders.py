"""A mechanism is one folder and one line."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.mechanisms import MECHANISMS, NAMES
from companion.packs import builtin_ids, load

ROOT = Path(__file__).parents[2]
EVENING = """
import contextlib, random, sys
import companion.server.run
from companion.errors import CompanionError
from companion.handouts import Played, Source, render
from companion.packs import load
from companion.rules.display import describe
from companion.table import COMMANDS
from tests.support.table import Table

assert companion.__file__.startswith(sys.argv[1])
for game in sys.argv[2:]:
    table = Table(game)
    mara, vex = table.character(), table.character()
    table.do("npc.create", npc="van", name="Van", kind="vehicle", passengers=[vex])
    table.harm(mara, 2, by=vex)
    table.do("npc.harm", npc="van", amount=3)
    for name, move in describe(table.pack)["moves"].items():
        with contextlib.suppress(CompanionError):
            table.move(mara, name, target=vex, stat=next(iter(move["form"]["stat"]), None))
    table.do("session.end")
    table.undo()
    assert len(table.events) > 10
    played = Played("Test", table.view(), table.glossary)
    assert "Mara" in render("character", Source(table.pack, "en", played=played)).text
"""


def test_the_list_names_every_folder():
    folders = [path.parent.name for path in (ROOT / "companion" / "mechanisms").glob("*/__init__.py")]
    assert sorted(folders) == sorted(NAMES) == sorted(kind.key for kind in MECHANISMS)


def test_nothing_else_reads_a_mechanisms_settings_or_imports_it():
    reads = re.compile(rf"(?<![\"`])\b(?:mechanisms|rules)\??\.({'|'.join(NAMES)})\b")
    sources = [path for top in ("companion", "templates") for path in (ROOT / top).rglob("*")]
    found = {
        (path.relative_to(ROOT).as_posix(), name)
        for path in sources
        if path.suffix in (".py", ".js", ".html")
        for name in reads.findall(path.read_text(encoding="utf-8"))
    }
    assert ("companion/mechanisms/bonds/panel.html", "bonds") in found
    assert [(path, name) for path, name in found if not path.startswith(f"companion/mechanisms/{name}/")] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_without_its_folder_and_its_line_the_other_games_play_and_print(tmp_path, name):
    for top in ("companion", "templates"):
        shutil.copytree(ROOT / top, tmp_path / top)
    shutil.rmtree(tmp_path / "companion" / "mechanisms" / name)
    listing = tmp_path / "companion" / "mechanisms" / "__init__.py"
    listing.write_text(listing.read_text(encoding="utf-8").replace(f'    "{name}",\n', ""), encoding="utf-8")
    others = [game for game in builtin_ids() if not getattr(load(game).pack.mechanisms, name)]
    assert others
    command, paths = [sys.executable, "-c", EVENING, str(tmp_path), *others], {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | paths, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
