"""A pool of tokens that the table shares."""

import pytest

from companion.handouts import Options, render
from companion.handouts.pdf import find_browser, open_printer
from companion.packs import PackError, load
from companion.rules.display import describe
from companion.table import PUBLIC
from tests.handouts.paper import Printed, builtin, shown
from tests.support.refusals import refused
from tests.support.table import ONE, TEAM, TWO, Table


@pytest.fixture
def table():
    table = Table(TEAM)
    table.character(seat=ONE)
    table.character(seat=TWO)
    return table


def pool(table):
    return table.view(PUBLIC)["table"]["tokens"]


def test_each_token_spent_adds_one_and_leaves_the_pool(table):
    card = table.move("mara", "steal", 3, 2, seat=ONE, tokens=2)
    assert (card["total"], card["outcome"], pool(table)) == (7, "weak", 0)
    assert ("Team", 2) in table.modifiers(card)
    assert "Team 2 → 0" in table.lines(card, PUBLIC)


def test_the_odds_count_them_and_spend_none(table):
    assert table.query("odds", ONE, character="mara", move="steal", tokens=1)["modifier"] == 1
    assert pool(table) == 2


def test_the_last_token_goes_to_whoever_rolls_first(table):
    table.move("mara", "steal", seat=ONE, tokens=2)
    with refused("cannot_afford"):
        table.move("vex", "steal", seat=TWO, tokens=1)


def test_a_roll_takes_no_more_than_the_pack_allows(table):
    table.do("tokens.change", by=3)
    with refused("out_of_range"):
        table.move("mara", "steal", seat=ONE, tokens=3)
    with refused("out_of_range"):
        table.move("mara", "end_of_session", seat=ONE, target="vex", tokens=1)


def test_an_undo_gives_them_back_whatever_was_spent_since(table):
    first = table.move("mara", "steal", 6, 6, seat=ONE, tokens=1)
    table.move("vex", "steal", 6, 6, seat=TWO, tokens=1)
    table.undo(first, ONE)
    assert pool(table) == 1


def test_an_amended_roll_keeps_its_tokens_spent(table):
    card = table.move("mara", "steal", 3, 3, seat=ONE, tokens=1)
    table.do("roll.adjust", character="mara", by=-3)
    assert (table.entry(card)["total"], pool(table)) == (4, 1)


def test_a_private_move_pays_only_once_it_is_applied(table):
    first, second = (table.move("mara", "steal", 6, 6, seat=ONE, tokens=2, mode="gm") for _ in range(2))
    assert pool(table) == 2
    table.do("entry.apply", entry=first["id"])
    assert pool(table) == 0
    with refused("cannot_afford"):
        table.do("entry.apply", entry=second["id"])


def test_only_the_gm_refills_it_and_it_stops_at_its_ends(table):
    with refused("forbidden"):
        table.do("tokens.change", ONE, by=1)
    table.do("tokens.change", by=9)
    assert pool(table) == 5
    assert table.do("tokens.change", by=1)["quiet"]
    table.do("tokens.change", by=-9)
    assert pool(table) == 0


def test_a_move_can_earn_one(table):
    table.move("mara", "help", 6, 6, seat=ONE, target="vex")
    assert pool(table) == 3


@pytest.mark.slow
def test_it_is_printed_on_the_character_sheet_which_stays_one_page():
    with open_printer(find_browser()) as printer:
        for language in ("en", "pl", "de", "ru"):
            sheet = render("character", builtin(TEAM, language), Options(paper="letter"))
            assert "Team" in shown(sheet)
            assert len(Printed(printer, sheet).pages) == 1


def test_a_game_without_it_has_no_trace_of_it():
    table = Table("krawedz")
    assert table.view()["table"] == {"xcard": False}
    assert "tokens" not in describe(table.pack)["moves"]["steal"]["form"]
    with refused("not_in_this_game"):
        table.move(table.character(), "steal", tokens=1)


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ("mechanisms: {token_pool: {name: Team, start: 4, max: 3}}", "range"),
        ("moves: {steal: {also: [{tokens: 1}]}}", "needs"),
    ],
)
def test_a_pack_that_misuses_it_is_told_so(tmp_path, rules, fault):
    (tmp_path / "pack.yaml").write_text(f"id: x\nextends: krawedz\n{rules}\n", encoding="utf-8")
    with pytest.raises(PackError) as caught:
        load(tmp_path)
    assert [found.code for found in caught.value.faults] == [fault]


def test_tokens_that_the_gm_suggests_can_be_declined(table):
    table.do("roll.request", characters=["mara", "vex"], move="steal", tokens=2)
    table.move("mara", "steal", 6, 6, seat=ONE)
    card = table.move("vex", "steal", 6, 6, seat=TWO, tokens=0, prompt=table.prompts(answerer="vex")[0]["id"])
    assert (card["total"], pool(table)) == (12, 0)


def test_lowering_the_limit_makes_no_tokens(table):
    table.do("tokens.change", by=3)
    smaller = table.pack.mechanisms.token_pool.model_copy(update={"max": 3})
    table.edit_pack(
        table.pack.model_copy(update={"mechanisms": table.pack.mechanisms.model_copy(update={"token_pool": smaller})})
    )
    first = table.move("mara", "steal", 6, 6, tokens=1)
    assert "Team 3 → 2" in table.lines(first)
    table.move("vex", "steal", 6, 6, tokens=2)
    table.undo(first)
    assert pool(table) == 1
