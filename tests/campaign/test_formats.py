"""Campaigns as earlier versions wrote them. If a test here fails, mend the code: the files are frozen."""

import contextlib
import gzip
import json
from pathlib import Path

import pytest

from companion.campaign import file
from companion.campaign.live import Campaign
from companion.campaign.restoring import restore
from companion.locales import LANGUAGES, catalogue
from companion.locales.words import say
from companion.table import Refusal, Seat
from tests.support.evenings import play_at_random
from tests.support.playing import GM, do
from tests.support.server import until
from tests.support.table import words_in

FIXTURES = Path(__file__).parent / "fixtures"
DATABASES = sorted(FIXTURES.glob("format-*/*.companion.gz"))
EXPORTS = sorted(FIXTURES.glob("format-*/*.jsonl.gz"))
KINDS = """advance answer apply award bond bonus character chat clock dismiss draw fate harm heal hold injury move note
    npc raise redo request reroll reveal roll seat session settings sheet show story strike time track undo xcard"""


def each(paths):
    return pytest.mark.parametrize("frozen", paths, ids=lambda path: f"{path.parent.name}/{path.stem}")


def views_of(frozen):
    return json.loads(gzip.decompress(frozen.with_name(f"{frozen.name.split('.')[0]}.views.json.gz").read_bytes()))


def thawed(frozen, folder):
    path = folder / frozen.stem
    path.write_bytes(gzip.decompress(frozen.read_bytes()))
    return restore(path, lambda _: folder / "restored")[0] if frozen in EXPORTS else path


@pytest.fixture
async def old(frozen, tmp_path):
    campaign = Campaign.open(thawed(frozen, tmp_path))
    yield campaign
    await campaign.close()


def cut_like(found, expected):
    """A later version may add fields to a thing, but no things."""
    if isinstance(expected, list):
        return [{name: entry.get(name) for name in kept} for entry, kept in zip(found, expected, strict=True)]
    return {id_: {name: thing.get(name) for name in expected.get(id_, ())} for id_, thing in found.items()}


def test_every_format_is_frozen_with_every_kind_of_entry():
    assert {path.parent.name for path in DATABASES} == {f"format-{number + 1}" for number in range(file.FORMAT)}
    assert len(EXPORTS) == len(DATABASES)
    assert {entry["kind"] for frozen in DATABASES for entry in views_of(frozen)["gm"]["log"]} >= set(KINDS.split())


@each(DATABASES + EXPORTS)
async def test_each_seat_sees_what_it_saw(frozen, old):
    for name, expected in views_of(frozen).items():
        seat = Seat(*name.split(":"))
        view = old.view(seat) | {"log": old.entries(seat)}
        assert {part: cut_like(view[part], expected[part]) for part in expected} == expected
    assert old.picture(old.view(GM)["characters"]["pc1"]["portrait"], GM)[8:12] == b"WEBP"
    events = old.now.seq
    await old.submit(GM, {"id": "last", "type": "clock.create", "clock": "last", "name": "Last", "filled": 1})
    assert old.now.seq == events


@each(DATABASES)
async def test_every_entry_can_still_be_put_into_words(frozen, old):
    view = old.view(GM)
    said = list(words_in([view, old.entries(GM)]))
    assert len(said) > 200
    for language in LANGUAGES:
        known, glossary = catalogue(language), old.glossary(language)
        for words in said:
            assert words["key"] in known if "key" in words else words["pack"] in glossary
            assert "{" not in say(words, language, glossary, view), words


@each(DATABASES)
async def test_old_entries_can_be_undone_and_play_goes_on(frozen, old):
    entries, undone = old.entries(GM), set()
    await do(old, "undo")
    assert old.view(GM)["clocks"]["last"]["filled"] == 1
    for entry in reversed(entries):
        with contextlib.suppress(Refusal):  # Some are final, and some went with another.
            await do(old, "undo", entry=entry["id"])
            undone.add(entry["kind"])
    assert undone >= {"move", "roll", "clock", "harm"}
    events = old.now.seq
    await play_at_random(old, [Seat("player", "new")], 150)
    assert old.now.seq > events + 10


@pytest.mark.slow
@each(DATABASES)
def test_it_is_served_with_todays_pack(frozen, serve_inside, tmp_path):
    server = serve_inside(campaign=thawed(frozen, tmp_path))
    expected = views_of(frozen)["watch"]["clocks"]
    assert cut_like(server.state("watch")["clocks"], expected) == expected
    assert len(server.get("/api/pack")["languages"]) > 1
    assert "Żółta łódź" in server.request("GET", "/api/handouts/recap").text
    server.command("clock.tick", clock="last")


@pytest.mark.slow
@each(DATABASES + EXPORTS)
def test_it_gains_gear_foes_and_fights(frozen, serve_inside, tmp_path):
    server = serve_inside(campaign=thawed(frozen, tmp_path))
    before = server.state()
    foe = next(iter(until(lambda: server.get("/api/pack")["pack"]["bestiary"])))
    expected = views_of(frozen)["gm"]["characters"]
    assert cut_like(server.state()["characters"], expected) == expected
    old_npc = next(iter(before["npcs"]))
    server.command("npc.create", npc="new", foe=foe, visibility="described")
    server.command("character.set", character="pc1", fields={"pronouns": "they"})
    server.command("threat.create", name="Debt", cast=[old_npc])
    server.command("turns.start", among=["pc1", "new", old_npc])
    for who in ("pc1", old_npc):
        server.command("item.add", character=who, item="gun", name="Gun", damage="20")
        server.command("attack", character=who, item="gun", target="new", modifier=40)
    struck = server.state("watch")["npcs"]["new"]
    assert struck["dead"] or struck["status"]["tone"] != "good"
