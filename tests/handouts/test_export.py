"""``companion export``, and the folder that it writes."""

import asyncio
import errno
import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from urllib.parse import unquote

import pymupdf
import pytest
from bs4 import BeautifulSoup
from typer.main import get_command
from typer.testing import CliRunner

from companion.campaign.live import Campaign
from companion.cli.app import build_app
from companion.errors import CompanionError
from companion.handouts import HandoutError, Options
from companion.handouts.export import export, plan
from companion.handouts.folder import MANIFEST
from companion.packs import load
from companion.table import Seat
from tests.handouts.evening import SECRETS, heist, house_rules
from tests.handouts.paper import EDITIONS, STATIC

pytestmark = pytest.mark.slow

ONE = ("firewall", "--lang", "en", "--kind", "tables")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(out):
    def invoke(*arguments):
        result = CliRunner().invoke(
            build_app(), ["export", "--out", str(out), *map(str, arguments)], catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        return result.output

    return invoke


@pytest.fixture
def campaign(tmp_path):
    async def play():
        live = Campaign.create(tmp_path / "rain.companion", load("krawedz"), name="Neon Rain", language="en")
        for command in heist().commands:
            if command["type"] not in ("prompt.answer", "note.create"):
                await live.submit(Seat("gm"), command)
        await live.close()

    asyncio.run(play())
    return tmp_path / "rain.companion"


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def parsed(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def links(folder):
    return {unquote(link["href"]) for link in parsed(folder / "index.html").select("a")}


def test_with_no_game_it_writes_every_kind_of_every_game_in_every_language(run, out):
    run()
    expected = {f"{game}/{language}/{kind}.html" for game, language in EDITIONS for kind in STATIC}
    expected |= {"dungeon-world/en/playbooks.html", "blades/en/shared.html"}
    expected |= {"ironsworn/en/shared.html", "ironsworn/en/progress.html"}
    assert links(out) == expected == files(out).keys() - {"index.html", MANIFEST}


def test_the_index_also_lists_earlier_exports_that_are_still_there(run, out):
    run(*ONE)
    run("krawedz", "--lang", "pl", "--kind", "odds,clocks", "--paper", "Letter", "--style", "ink")
    (out / "krawedz/pl/odds-letter-ink.html").unlink()
    run(*ONE)
    assert links(out) == {"firewall/en/tables.html", "krawedz/pl/clocks-letter-ink.html"}


def test_only_puts_tables_of_several_games_on_one_sheet(run, out):
    run("--only", "wound-scale,vehicle-dvs,ip-awards", "--lang", "en")
    (sheet,) = links(out)
    assert {block["data-id"] for block in parsed(out / sheet).select("[data-id]")} == {
        "wound-scale",
        "vehicle-dvs",
        "ip-awards",
    }


def test_the_same_input_gives_the_same_bytes_in_another_process(run, out, tmp_path, campaign):
    run("--campaign", campaign)
    command = [sys.executable, "-m", "companion", "export", "--campaign", campaign]
    (tmp_path / "elsewhere").mkdir()
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Auckland"}
    subprocess.run(command, cwd=tmp_path / "elsewhere", env=elsewhere, check=True, capture_output=True)
    assert files(tmp_path / "elsewhere" / "exports") == files(out)


def test_a_file_that_it_did_not_write_or_that_was_edited_is_left_alone(run, out):
    out.mkdir()
    (out / "index.html").write_bytes(b"my own site")
    run(*ONE)
    (out / "firewall/en/tables.html").write_bytes(b"my edits")
    said = run(*ONE)
    assert (files(out)["index.html"], files(out)["firewall/en/tables.html"]) == (b"my own site", b"my edits")
    assert "index.html as it is" in said
    assert "tables.html as it is" in said


def test_its_own_files_are_replaced(run, out, tmp_path):
    run(*ONE)
    (tmp_path / "extra.css").write_text("/* ours */", encoding="utf-8")
    run(*ONE, "--templates", tmp_path)
    assert b"/* ours */" in files(out)["firewall/en/tables.html"]


def test_a_failed_export_changes_nothing(run, out, tmp_path):
    run("firewall", "--lang", "en")
    before = files(out)
    (tmp_path / "extra.css").write_text("/* would change every page */", encoding="utf-8")
    (tmp_path / "odds.html").write_text("{{ broken }}", encoding="utf-8")
    with pytest.raises(HandoutError, match=r"odds\.html, line 1"):
        run("firewall", "--lang", "en", "--templates", tmp_path)
    assert files(out) == before
    assert {path.name for path in out.iterdir()} == {"firewall", "index.html", MANIFEST}


def test_an_export_cut_off_while_it_moves_files_in_still_owns_them(run, out, tmp_path, monkeypatch):
    run("firewall", "--lang", "en", "--kind", "tables,odds")
    before, replace = files(out), Path.replace

    def refuse_odds(path, target):
        if target.name == "odds.html":
            raise PermissionError(13, "Permission denied", str(target))
        return replace(path, target)

    (tmp_path / "extra.css").write_text("/* new */", encoding="utf-8")
    with monkeypatch.context() as patch, pytest.raises(HandoutError, match=r"odds\.html: Permission denied"):
        patch.setattr(Path, "replace", refuse_odds)
        run("firewall", "--lang", "en", "--kind", "tables,odds", "--templates", tmp_path)
    run("firewall", "--lang", "en", "--kind", "tables,odds")
    assert files(out) == before


def export_that_dies(out, at):
    """At the second call of that method of ``Folder`` or ``Path``, with no chance to clean up."""
    script = f"""
import os, sys
from pathlib import Path
from companion.cli.app import main
from companion.handouts.folder import Folder
calls, real = [], {at}
{at} = lambda *given: os._exit(9) if calls.append(1) or len(calls) == 2 else real(*given)
main()"""
    assert subprocess.run([sys.executable, "-c", script, "export", *ONE, "--out", out], check=False).returncode == 9


def test_an_export_that_is_killed_at_work_leaves_nothing(out):
    export_that_dies(out, "Folder.add")
    assert list(out.iterdir()) == []


@pytest.mark.parametrize("at", ["Path.write_bytes", "Path.replace"])
def test_what_a_kill_in_the_last_moment_leaves_is_gone_after_the_next_export(run, out, at):
    export_that_dies(out, at)
    assert [name for name in files(out) if not name.startswith(".")] == []
    run(*ONE)
    assert {path.name for path in out.iterdir()} == {"firewall", "index.html", MANIFEST}


@pytest.mark.parametrize("room", range(4))
def test_a_full_disk_leaves_everything_as_it_was(run, out, tmp_path, monkeypatch, room):
    run("krawedz", "--lang", "en", "--kind", "clocks")
    before, paths, write, written = files(out), set(tmp_path.rglob("*")), Path.write_bytes, count()

    def fill_up(path, data):
        if next(written) < room:
            return write(path, data)
        write(path, b"")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    for place in (out, tmp_path / "new" / "deeper"):
        with pytest.raises(HandoutError, match="No space left"):
            run(*ONE, "--out", place)
    assert (files(out), set(tmp_path.rglob("*"))) == (before, paths)


def test_a_damaged_manifest_is_rebuilt(run, out):
    run(*ONE)
    before = files(out)
    (out / MANIFEST).write_bytes(b"\xff{")
    run(*ONE)
    assert files(out) == before


def test_an_out_that_is_a_file_is_named(run, out):
    out.write_bytes(b"mine")
    with pytest.raises(HandoutError, match="Could not write"):
        run(*ONE)
    assert out.read_bytes() == b"mine"


def test_a_campaign_adds_filled_sheets_and_recaps_from_the_public_view(run, out, campaign):
    run("--campaign", campaign, "--session", 1)
    names = {"character.html", "neon-rain-character.html", "neon-rain-clocks.html"}
    names |= {f"neon-rain-recap-session-1.{form}" for form in ("html", "md", "csv")}
    assert {f"krawedz/en/{name}" for name in names} <= links(out)
    assert not any(b"Zeppelin" in data for data in files(out).values())


def test_the_gms_copy_is_written_apart(run, out, home, campaign):
    said = run("--campaign", campaign, "--gm-copy")
    assert not any(b"Zeppelin" in data for data in files(out).values())
    assert SECRETS[1].encode() in files(home / "gm-copies")["krawedz/en/neon-rain-recap-gm.html"]
    assert str(home / "gm-copies") in said


def test_a_gms_copy_of_everything_has_foes_threats_and_the_packs_own_part(run, out, home, tmp_path):
    house_rules(tmp_path)
    run(tmp_path, "--lang", "en", "--gm-copy")
    assert [name for name, data in files(out).items() if b"Zeppelin" in data or "foes" in name or "thr" in name] == []
    own = {name: data for name, data in files(home / "gm-copies").items() if name.endswith(".html")}
    assert own.keys() == {f"ours/en/{kind}-gm.html" for kind in ("tables", "screen", "foes", "threats")}
    assert all(b"Zeppelin" in data for data in own.values())


def test_a_kind_that_is_the_gms_alone_goes_apart_without_being_told_to(run, out, home):
    said = run("krawedz", "--lang", "en", "--kind", "foes", "--only", "collector")
    assert not out.exists()
    assert b"Polite exactly once" in files(home / "gm-copies")["krawedz/en/foes-collector-gm.html"]
    assert "index.html" not in said


def test_ids_are_shared_out_between_the_public_kinds_and_the_gms(run, out, home, campaign):
    run("--campaign", campaign, "--kind", "character,foes", "--only", "mara,collector")
    assert links(out) == {"krawedz/en/neon-rain-character-mara.html"}
    assert "krawedz/en/neon-rain-foes-collector-gm.html" in files(home / "gm-copies")


def test_a_table_of_the_gms_is_picked_only_for_the_gms_copy(run, out, home, tmp_path):
    house_rules(tmp_path)
    with pytest.raises(HandoutError, match="no “twists”"):
        run(tmp_path, "--only", "twists")
    run(tmp_path, "--lang", "en", "--only", "twists,prices", "--gm-copy")
    assert links(out) == {"ours/en/selection-prices.html"}
    assert b"Zeppelin lands" in files(home / "gm-copies")["ours/en/selection-twists-prices-gm.html"]


def test_the_gms_copy_is_refused_any_place_in_a_shareable_folder(run, out, tmp_path, campaign):
    earlier = tmp_path / "site"
    run(*ONE, "--out", earlier)
    for place in (out, out / "gm", earlier / "gm" / "deeper"):
        with pytest.raises(HandoutError, match="holds secrets"):
            run("--campaign", campaign, "--gm-out", place)
    with pytest.raises(HandoutError, match="holds secrets"):
        export(plan([heist().source("gm")], Options(), ["recap"]), out)
    assert not out.exists()


def test_a_folder_with_a_gms_copy_is_refused_as_the_shareable_one(run, out, campaign):
    run("--campaign", campaign, "--kind", "recap", "--out", out.with_name("site"), "--gm-out", out)
    with pytest.raises(HandoutError, match="holds secrets"):
        run(*ONE)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--lang", "xx"], "Its languages: en"),
        (["--only", "nonsense"], "no “nonsense”"),
        (["--only", ","], "at least one"),
        (["--kind", "recap"], "needs a campaign"),
        (["--session", "1"], "needs a campaign"),
        (["--style", "gothic"], "standard, ink, large"),
        (["no-such-game"], "no-such-game"),
        (["--campaign", "missing.companion"], "missing.companion"),
        (["--pdf", "--browser", "no-such-browser"], "no program at no-such-browser"),
        ([*ONE, "--pdf", "--browser", sys.executable], "The browser could not print"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(run, out, arguments, said):
    with pytest.raises(CompanionError) as raised:
        run(*arguments)
    assert said in str(raised.value)
    assert not out.exists()


def test_without_a_browser_it_says_which_to_install(run, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    with pytest.raises(HandoutError, match="Chrome, Edge or Chromium, and none was found"):
        run(*ONE, "--pdf")


def test_pdfs_are_printed_with_progress_and_marked_once_their_page_has_changed(run, out, tmp_path):
    assert "1/1 firewall/en/tables" in run(*ONE, "--pdf")
    assert "Injuries" in pymupdf.open(out / "firewall/en/tables.pdf")[0].get_text()
    assert parsed(out / "index.html").select_one("a.format").get_text() == "PDF"
    (tmp_path / "extra.css").write_text("/* new */", encoding="utf-8")
    run(*ONE, "--templates", tmp_path)
    assert parsed(out / "index.html").select_one("a.format").get_text() == "PDF (older)"


def test_every_option_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "handouts.md").read_text(encoding="utf-8")
    options = [name for option in get_command(build_app()).commands["export"].params for name in option.opts]
    assert len(options) > 10
    assert [name for name in options if name.startswith("--") and f"`{name}" not in manual] == []


def test_the_server_gives_the_same_sheet_as_an_export_made_while_it_runs(run, out, serve_inside, campaign):
    served = serve_inside(campaign=campaign)
    served.command("harm", character="vex", amount=1)
    run("--campaign", campaign, "--kind", "character")
    assert (
        served.request("GET", "/api/handouts/character?lang=en").content
        == files(out)["krawedz/en/neon-rain-character.html"]
    )


def test_the_server_prints_any_game_that_it_knows_and_no_other(run, out, server, home):
    (home / "packs" / "mine").mkdir(parents=True)
    (home / "packs" / "mine" / "pack.yaml").write_text("format: 1\nid: mine\nname: My Game\n", encoding="utf-8")
    run(*ONE)
    tables = server.request("GET", "/api/handouts/tables?game=firewall&lang=en")
    assert tables.content == files(out)["firewall/en/tables.html"]
    assert "My Game" in server.request("GET", "/api/handouts/character?game=mine").text
    assert server.request("GET", "/api/handouts/recap?game=krawedz").status_code == 200
    assert server.request("GET", "/api/handouts/recap?game=firewall").json()["code"] == "handout_needs_campaign"
    by_path = server.request("GET", "/api/handouts/moves", params={"game": str(home / "packs" / "mine")})
    assert by_path.json()["code"] == "handout_choice"


@pytest.mark.parametrize(("version", "status"), [("11", 200), ("14", 200), ("10", 400), ("x", 400)])
def test_the_server_exports_for_each_foundry_that_the_exporter_knows(server, version, status):
    assert server.request("GET", f"/api/foundry/export.zip?version={version}").status_code == status
