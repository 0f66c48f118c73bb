"""What uses a part, and pasted text."""

import pytest

from companion.core.state import assign
from companion.editor import shelf
from companion.editor.changes import Change
from companion.editor.checking import Draft
from companion.editor.errors import EditorError
from companion.editor.opening import open_game
from tests.support.editing import Editing, between, install

GAME = """\
format: 1
id: tide
name: Tide
outcomes: {lost: Lost, wet: {name: Wet, from: 7}, dry: {name: Dry, from: 10}}
stats: {s1: {name: Lungs, short: LU}, hands: Hands}
tracks: {air: Air}
conditions: {winded: {name: Winded, modifies: {dive: -2, s1: -1}}}
playbooks: {pilot: {name: Pilot, moves: [dive], stats: {s1: 1}}}
moves:
  dive: {name: Dive, stat: s1, text: "Hold your {air}."}
  rest: {name: Rest, effects: [{offer: dive}, {track: air}, {bonus: 1, moves: [dive]}]}
"""


@pytest.fixture
def editing():
    install("tide", GAME)
    return Editing("tide")


def uses(editing, *path):
    found = editing.ask("uses", focus=["pack", *path])["game"]
    return {".".join(map(str, it["place"][1:])): it["mention"] for it in found}


def test_a_deletion_tells_mentions_from_what_must_be_mended(editing):
    assert uses(editing, "moves", "dive") == {
        "playbooks.pilot.moves.0": True,
        "conditions.winded.modifies.dive": True,
        "moves.rest.effects.0.offer": False,
        "moves.rest.effects.2.moves.0": False,
    }
    assert uses(editing, "tracks", "air") == {"moves.rest.effects.1.track": False, "moves.dive.text": False}
    assert uses(editing, "stats", "hands") == {}


def test_uses_are_found_while_the_draft_has_other_faults(editing):
    assert "moves.dive.stat" in uses(editing.set("stats.hands.max", "many"), "stats", "s1")


def test_a_pasted_move_takes_the_games_own_stat_and_outcomes(editing):
    text = """Hold Your Breath
When you stay under, roll+Lungs. On a 10+, you are fine. On a 7-9, choose 1:
- You gasp.
- You drift.
On a miss, you sink."""
    move = editing.ask("move", text=text)["move"]
    assert (move["name"], move["stat"], set(move["outcomes"])) == ("Hold Your Breath", "s1", {"dry", "wet", "lost"})
    assert move["outcomes"]["wet"]["effects"] == [{"choose": 1}]
    assert editing.set("moves.hold", move).faults() == {}


def test_a_pasted_stat_that_the_game_lacks_is_a_fault_beside_the_field(editing):
    move = editing.ask("move", text="Bluff\nWhen you lie, roll+Charm. On a 10+, it works. On a 7-9, barely.")["move"]
    assert "charm" in editing.set("moves.bluff", move).faults()["pack.moves.bluff.stat"].lower()


def test_text_with_no_move_in_it_is_refused(editing):
    with pytest.raises(EditorError, match="No move"):
        editing.ask("move", text="Shopping: eggs and milk.")


def test_rows_are_read_as_a_spreadsheet_copies_them(editing):
    text = 'd6\tFind\r\n1-3\t"A ""tin"",\nsealed"\r\n\t\r\n4+\t=SUM(A1)\r\n'
    assert editing.ask("rows", text=text)["rows"] == [["d6", "Find"], ["1-3", 'A "tin",\nsealed'], ["4+", "=SUM(A1)"]]


def test_a_large_game_is_previewed_with_only_the_moves_that_matter():
    moves = "".join(f"  m{it}: {{name: M, effects: [{{offer: m{it + 1 if it > 495 else 0}}}]}}\n" for it in range(499))
    book = f"playbooks: {{all: {{name: All, optional_moves: {[f'm{it}' for it in range(40, 500)]}, starts_with: 9}}}}\n"
    install(
        "many",
        f"format: 1\nid: many\nname: Many\n{book}mechanisms: {{session_end: m77}}\nmoves:\n{moves}  m499: {{name: M}}",
    )
    editing = Editing("many").set("moves.m3.stat", "gills")
    draft = Draft(open_game("many", "en"), [Change(**it) for it in editing.changes])
    kept = [int(id_[1:]) for id_ in draft.playable(["moves", "m497"]).pack.moves]
    assert kept == [0, 1, 2, *range(4, 30), 77, 497, 498, 499]
    assert draft.playable(["moves", "m3"]) is None


@pytest.mark.parametrize(
    ("family", "results", "wanted"),
    [
        (
            "pool",
            "On a 6, top. On a 4-5, half. On a 1-3, low. On a critical, best.",
            {"critical": "Best.", "strong": "Top.", "weak": "Half.", "miss": "Low."},
        ),
        ("pool", "\n6: top.\n4/5: half.\n1–3: low.", {"strong": "Top.", "weak": "Half.", "miss": "Low."}),
        ("challenge", "On a strong hit, top. On a weak hit, half.", {"strong": "Top.", "weak": "Half."}),
        ("checks", "On a hit, top. On a miss, low.", {"success": "Top.", "failure": "Low."}),
    ],
)
def test_a_pasted_move_rolls_as_the_games_own_do(family, results, wanted):
    editing = Editing(shelf.from_family(family, "Ours", "en"))
    id_, stat = next(iter(editing.opened["work"]["pack"]["stats"].items()))
    pasted = editing.ask("move", text=f"Flutter\nWhen you slip past, roll {stat['name']}. {results}")
    move = pasted["move"]
    assert (move["roll"], move["stat"], pasted["doubts"]) == (editing.opened["move"]["roll"], id_, [])
    assert {name: it["text"] for name, it in move["outcomes"].items()} == wanted
    assert editing.set("moves.flutter", move).faults() == {}


@pytest.mark.parametrize(
    ("path", "now", "label"),
    [
        ("mechanisms", {"hit_points": {}}, "Add “HP” to the game"),
        ("mechanisms", {"momentum": {}}, "Add “Momentum” to the game"),
        ("mechanisms", {"harm_clock": {}}, "Make it 7"),
        ("moves.new", {"name": "New", "effects": [{"mark": "soaked"}]}, "Add “Soaked” to the game"),
        ("moves.new", {"name": "New", "effects": [{"harm": 1}]}, "Let the move take a target"),
        ("tracks.xp", None, "Bring back “Experience”"),
    ],
)
def test_a_fault_offers_what_mends_it(path, now, label):
    editing = Editing(shelf.from_family("moves", "Ours", "en")).set(path, now)
    mend = editing.check()["faults"][0]["mend"]
    assert mend["label"] == label
    opened = editing.open().opened
    editing.changes = between(opened["saved"], assign(opened["work"], mend["path"], mend["value"]))
    assert editing.faults() == {}
