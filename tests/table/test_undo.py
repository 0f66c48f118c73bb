import pytest

from companion.locales import catalogue
from companion.table import PUBLIC
from companion.table.play.story.evening import SetSettings
from tests.support.refusals import refused
from tests.support.table import ONE, TWO, Table


@pytest.fixture
def table():
    return Table("krawedz")


def test_undo_appends_and_erases_nothing(table):
    mara = table.character()
    blow = table.harm(mara, 2)
    undo = table.undo()
    assert (mara.harm, table.prompts(), table.entry(blow)["undone"], undo["entry"]) == (0, [], True, blow["id"])
    assert (table.lines(undo), table.cues()) == (["Mara: Harm 2 → 0"], ["undone"])


def test_bare_undos_walk_back_through_the_senders_own_commands(table):
    mara = table.character(seat=ONE)
    first, gms, second = (table.do("roll", seat, formula="1d6") for seat in (ONE, TWO, ONE))
    assert [table.undo(seat=ONE)["entry"] for _ in range(2)] == [second["id"], first["id"]]
    assert not table.entry(gms)["undone"]
    table.undo(seat=ONE)
    assert mara.id not in table.view()["characters"]
    with refused("nothing_to_undo"):
        table.undo(seat=ONE)


def test_a_number_moves_back_by_what_was_applied_and_stays_in_range(table):
    table.do("clock.create", clock="alarm", name="Alarm", segments=4)
    first, capped = (table.do("clock.tick", clock="alarm", by=3) for _ in range(2))
    table.undo(capped)
    assert table.view()["clocks"]["alarm"]["filled"] == 3
    table.do("clock.tick", clock="alarm", by=-2)
    table.undo(first)
    assert table.view()["clocks"]["alarm"]["filled"] == 0


def test_children_go_with_their_parent_and_come_back_with_it(table):
    mara, vex = table.character(harm=2, wrath=2), table.character()
    before = table.view()
    blow = table.harm(mara, 3, by=vex)
    roll = table.move(mara, "suffer_harm", 6, 6)
    table.answer("worse")
    table.answer("okaleczony")
    after = table.view()
    assert len(table.query("undo", entry=blow["id"])["children"]) == 3
    table.undo(blow)
    assert (table.view(), table.entry(roll)["undone"]) == (before, True)
    table.do("redo")
    assert (table.view(), table.entry(roll)["undone"]) == (after, False)


def test_undoing_an_answer_opens_its_prompt_again(table):
    table.move(table.character(), "sneak_in", 4, 4)
    prompts = table.prompts()
    table.undo(table.answer("inside"))
    assert table.prompts() == prompts


def test_what_has_changed_since_is_refused_naming_the_later_entry(table):
    mara = table.character()
    first, later = (table.do("character.set", character=mara, name=name) for name in ("Mira", "Mora"))
    with refused("undo_blocked") as caught:
        table.undo(first)
    assert "Sheet edited (Mora: name Mira → Mora)" in str(caught.value)
    assert (caught.value.params["entry"], later["id"] in str(caught.value)) == (later["id"], False)
    assert mara.name == "Mora"


@pytest.mark.parametrize(
    ("type_", "fields", "said"),
    [
        ("note.set", {"note": "job", "text": "Later"}, "Job: text"),
        ("note.create", {"title": "Map"}, "Map: added"),
        ("clock.set", {"clock": "alarm", "name": "Siren"}, "Siren: name Alarm → Siren"),
        ("show", {"what": "statistics"}, "What is being shown – → the statistics"),
        ("settings.set", {"announce": True}, "Whether private rolls are announced"),
    ],
)
def test_a_preview_says_what_the_bookkeeping_did(table, type_, fields, said):
    table.do("note.create", note="job", title="Job")
    table.do("clock.create", clock="alarm", name="Alarm")
    table.do(type_, **fields)
    assert [table.say(words) for words in table.query("undo")["changes"]] == [said]


def test_every_part_that_a_preview_names_has_words():
    settings = SetSettings.model_fields.keys() - {"id", "type"}
    assert {f"part.{name}" for name in settings} <= catalogue("en").keys()


def test_a_thing_in_use_is_not_unmade(table):
    created = table.do("character.create", character="mara", name="Mara")
    roll = table.move("mara", "steal")
    with refused("undo_blocked") as caught:
        table.undo(created)
    assert caught.value.params["entry"] == roll["id"]


def test_nothing_is_undone_or_redone_twice(table):
    blow = table.harm(table.character(), 1)
    with refused("nothing_to_redo"):
        table.do("redo", entry=blow["id"])
    table.undo(blow)
    with refused("undone_already"):
        table.undo(blow)


def test_a_child_does_not_come_back_without_its_parent(table):
    roll = table.move(table.character(), "sneak_in", 4, 4)
    answer = table.answer("inside")
    table.undo(answer)
    table.undo(roll)
    with refused("redo_parent_first"):
        table.do("redo", entry=answer["id"])


def test_a_player_undoes_only_what_is_theirs_alone(table):
    mara, vex = table.character(seat=ONE), table.character(seat=TWO)
    with refused("only_the_gm_undoes"):
        table.undo(table.harm(mara, 1), ONE)
    roll = table.move(mara, "steal", seat=ONE)
    table.move(vex, "help", target=mara, seat=TWO)
    with refused("only_the_gm_undoes"):
        table.undo(roll, ONE)


def test_an_undo_is_seen_only_by_those_who_saw_its_target(table):
    table.do("roll", formula="1d6", mode="gm")
    table.undo()
    assert table.sent[ONE] == table.sent[PUBLIC] == []


def test_undoing_a_public_tick_does_not_show_a_clock_that_is_now_secret(table):
    table.do("clock.create", clock="alarm", name="Alarm")
    tick = table.do("clock.tick", clock="alarm")
    table.do("clock.set", clock="alarm", visibility="secret", filled=5)
    assert table.entry(table.undo(tick), PUBLIC)["effects"] == []
