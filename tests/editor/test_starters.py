import pytest

from companion.editor.shelf import from_family
from companion.locales import LANGUAGES
from companion.packs import load, warnings
from companion.packs.starter import STARTERS
from companion.rules.outcomes import steps
from tests.support.table import Table

FAMILIES = {"nothing": set(), "moves": {"stat"}, "pool": {"pool"}}
FAMILIES |= {"challenge": {"challenge", "progress"}, "checks": {"check", "none"}}
each_family = pytest.mark.parametrize("family", FAMILIES)
FACES = {
    "stat": {"miss": [1, 1], "weak": [3, 3], "strong": [6, 6]},
    "pool": {"miss": [1, 1], "weak": [4, 1], "strong": [6, 1], "critical": [6, 6]},
    "challenge": {"miss": [3, 9, 10], "weak": [3, 1, 10], "strong": [3, 1, 2]},
    "progress": {"miss": [9, 10], "weak": [1, 10], "strong": [1, 2]},
    "check": {"failure": [1], "success": [20]},
}
"""What gives each outcome with a stat of 2, or with five boxes of progress."""


def seated(family, **numbers):
    table = Table(str(STARTERS / family))
    if table.pack.progress:
        table.do("progress.create", progress="home", name="Get home", rank="large", kind="goal", ticks=20)
    return table, table.character(**dict.fromkeys(table.pack.stats, 2) | numbers)


def rolled_moves():
    packs = {family: load(STARTERS / family).pack for family in FAMILIES}
    return [
        (family, id_, step.id)
        for family, pack in packs.items()
        for id_, move in pack.moves.items()
        for step in steps(pack, move)
    ]


def test_these_are_all_the_starters():
    assert {path.parent.name for path in STARTERS.glob("*/pack.yaml")} == FAMILIES.keys()


@each_family
def test_a_starter_rolls_in_the_way_of_its_family_and_has_no_warning(family):
    game = load(STARTERS / family)
    assert warnings(game) == []
    assert {move.kind for move in game.pack.moves.values()} == FAMILIES[family]
    assert (game.pack.about, game.pack.credit) == ("", "")


@each_family
@pytest.mark.parametrize("language", ["pl", "ru", "de"])
def test_a_starter_is_fully_translated(family, language):
    game = load(STARTERS / family)
    assert game.untranslated(language) == []
    assert game.machine_written(language)


@each_family
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_game_is_the_starter_in_the_language_of_the_gm(family, language):
    made, starter = load(from_family(family, "Ours", language)), load(STARTERS / family).translated(language)
    assert (made.pack.name, made.pack.language, warnings(made)) == ("Ours", language, [])
    assert (made.pack.outcomes, made.pack.moves) == (starter.outcomes, starter.moves)


@pytest.mark.parametrize(("family", "id_", "outcome"), rolled_moves())
def test_a_move_can_be_played_to_each_outcome(family, id_, outcome):
    table, mara = seated(family)
    move, terms = table.pack.moves[id_], {}
    if move.progress:
        terms["progress"] = "home"
    if move.way.picks_stat and not (move.stat or move.skill):
        terms["stat"] = next(iter(table.pack.stats))
    if move.kind == "check":
        terms |= {"target": table.character()} if move.dv else {"difficulty": "tricky"}
    assert table.move(mara, id_, *FACES[move.kind][outcome], **terms)["outcome"] == outcome


def test_a_miss_marks_experience_and_a_price_is_paid():
    table, mara = seated("moves")
    table.move(mara, "take_a_risk", 1, 1)
    table.move(mara, "take_a_risk", 3, 3)
    table.answer("hurt")
    assert (mara.xp, mara.harm) == (1, 1)


def test_effort_adds_a_die_and_full_stress_starts_over():
    table, mara = seated("pool", stress=4)
    entry = table.move(mara, "take_action", 1, 1, 6, stat="force", terms={"effort": "yes"})
    assert (entry["outcome"], mara.stress) == ("strong", 0)


def test_a_goal_pays_experience_by_its_rank():
    table, mara = seated("challenge")
    table.move(mara, "see_it_through", 1, 2, progress="home")
    assert mara.xp == 2
    assert table.state["progress"]["home"]["closed"]


def test_wounds_are_tended_and_experience_buys_a_stat():
    table, mara = seated("checks", xp=5)
    table.harm(mara, 7)
    table.move(mara, "tend_wounds", 20, 4)
    table.move(mara, "train")
    table.answer("mind")
    assert (mara.tracks["hp"], mara.xp, mara.mind) == (9, 0, 3)
