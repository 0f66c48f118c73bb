"""Turn order, and that a secret foe leaves no gap in it."""

import pytest

from companion.table import PUBLIC, Refusal
from tests.support.table import ONE, Table


def seated(game="krawedz"):
    table = Table(game)
    table.character(seat=ONE)
    table.character()
    table.do("npc.create", npc="thug", name="Thug", visibility="veiled")
    return table


def where(table, seat=PUBLIC):
    turns = table.view(seat)["turns"]
    return turns["round"], turns.get("now")


def test_a_list_counts_rounds_and_passes_over_the_dead():
    table = seated()
    table.do("npc.create", npc="later", name="For a later scene")
    table.do("turns.start")
    table.do("turns.move", character="thug", before="vex")
    assert table.view()["turns"]["order"] == ["mara", "thug", "vex"]
    table.do("npc.set", npc="thug", dead=True)
    table.do("turns.next")
    assert where(table) == (1, "vex")
    assert table.say(table.do("turns.next")["title"]) == "Round 2: Mara acts"
    assert table.do("roll", formula="1d6")["round"] == 2
    table.do("turns.leave", character="mara")
    assert where(table) == (2, "vex")
    table.do("turns.end")
    assert table.view()["turns"] == {}
    table.undo()
    assert where(table) == (2, "vex")


def test_the_spotlight_goes_to_anyone_and_a_round_ends_when_all_have_had_it():
    table = seated()
    table.do("turns.start", spotlight=True)
    for to in ("vex", "thug", "vex"):
        table.do("turns.next", to=to)
    assert table.view(ONE)["turns"]["had"] == ["vex", "thug"]
    table.do("turns.next")
    assert where(table) == (1, "mara")
    table.do("turns.next", to="thug")
    assert (where(table), table.view(ONE)["turns"]["had"]) == ((2, "thug"), ["thug"])


def test_a_latecomer_rolls_into_the_order():
    table = seated("cyberpunk-red")
    table.do("turns.start", among=["mara", "vex"], faces=[8, 3])
    table.do("turns.join", among=["thug", "mara"], faces=[5])
    assert table.view(ONE)["turns"] == {
        "round": 1,
        "order": ["mara", "thug", "vex"],
        "now": "mara",
        "scores": {"mara": 8, "vex": 3},
    }


@pytest.mark.parametrize(
    ("type_", "fields", "said"),
    [("turns.next", {}, "No fight is running"), ("turns.start", {"among": []}, "Nobody in this fight can act")],
)
def test_what_cannot_be_done_says_why(type_, fields, said):
    with pytest.raises(Refusal, match=said):
        seated().do(type_, **fields)


@pytest.mark.parametrize("spotlight", [False, True])
@pytest.mark.parametrize("face", [9, 7, 6, 2])
@pytest.mark.parametrize("game", ["krawedz", "cyberpunk-red"])
def test_a_secret_foe_leaves_no_gap(game, face, spotlight):
    plain, secretive = seated(game), seated(game)
    secretive.do("npc.create", npc="spy", name="Spy")
    among, faces = ["mara", "vex", "thug"], [8, 6, 4]
    plain.step = secretive.step = 100
    plain.do("turns.start", among=among, faces=faces, spotlight=spotlight)
    place = [9, 7, 6, 2].index(face)
    among, faces = [*among[:place], "spy", *among[place:]], [*faces[:place], face, *faces[place:]]
    secretive.do("turns.start", among=among, faces=faces, spotlight=spotlight)
    for step in range(200, 1200, 100):
        plain.step = step
        plain.do("turns.next")
        frames = len(secretive.sent[ONE])
        while len(secretive.sent[ONE]) == frames:
            secretive.step += 1
            secretive.do("turns.next")
        assert secretive.view(ONE) == plain.view(ONE)
    for seat in (ONE, PUBLIC):
        assert [unstamped(frame) for frame in secretive.sent[seat]] == [unstamped(frame) for frame in plain.sent[seat]]


def unstamped(frame):
    return frame | {"entry": frame.get("entry", {}) | {"id": None, "at": None}}


def test_a_foe_that_is_revealed_in_its_turn_has_the_turn():
    table = seated()
    table.do("npc.create", npc="spy", name="Spy")
    table.do("turns.start", among=["mara", "spy", "vex"])
    table.do("turns.next")
    assert where(table) == (1, "mara")
    table.do("npc.set", npc="spy", visibility="veiled")
    assert where(table) == (1, "spy")
