import json
import re
from pathlib import Path

import pytest

from companion.errors import CompanionError
from companion.packs import Game, load
from tests.support.table import ONE, Table

DOCS = Path(__file__).parents[2] / "docs"
FIXTURES = Path(__file__).parent / "fixtures"
MANUAL = (DOCS / "packs.md").read_text(encoding="utf-8")


@pytest.fixture
def tide():
    return Table(load(DOCS / "examples" / "low-tide"))


def test_the_house_rules_tick_the_tagged_clock_on_a_miss_only():
    table = Table(load(DOCS / "examples" / "firewall-house-rules"))
    mara = table.character()
    table.do("clock.create", clock="alarm", name="Alarm", segments=4, tags=["alarm"])
    table.do("clock.create", clock="other", name="Other", segments=4)
    table.move(mara, "mesh_infiltration", 6, 6)
    table.move(mara, "mesh_infiltration", 1, 2)
    assert {name: clock["filled"] for name, clock in table.view()["clocks"].items()} == {"alarm": 1, "other": 0}


def test_the_house_rules_rename_stress_on_the_card():
    table = Table(load(DOCS / "examples" / "firewall-house-rules"))
    card = table.move(table.character(), "face_the_horrors", 1, 2)
    assert any("Strain" in line for line in table.lines(card))


def test_twelve_counts_only_where_a_move_words_it(tide):
    mara = tide.character()
    assert (tide.move(mara, "dive", 6, 6)["outcome"], mara.loot) == ("perfect", 3)
    assert tide.move(mara, "jury_rig", 6, 6, stat="hands")["outcome"] == "strong"


def test_advantage_keeps_the_best_two_dice(tide):
    assert tide.move(tide.character(), "dive", 1, 5, 5, edge="advantage")["total"] == 10


def test_a_playbook_gives_its_stats_and_its_move(tide):
    pilot, other = tide.character(playbook="pilot", seat=ONE), tide.character(seat=ONE)
    assert tide.move(pilot, "read_the_water", 4, 4, seat=ONE)["total"] == 10
    with pytest.raises(CompanionError) as refusal:
        tide.move(other, "read_the_water", seat=ONE)
    assert refusal.value.code == "move_not_theirs"


def test_a_table_is_drawn_from(tide):
    assert tide.say(tide.do("table.draw", table="finds", faces=[6])["text"]) == "A radio. It is switched on."


def test_the_manual_quotes_its_examples_as_they_are():
    examples = [path.read_text(encoding="utf-8") for path in DOCS.glob("examples/*/pack.yaml")]
    blocks = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert blocks
    assert [block for block in blocks if not any(block in example for example in examples)] == []


def test_the_manuals_line_for_order_moves_what_it_names(tmp_path):
    [line] = re.findall(r"`(order: .*?)`", MANUAL)
    (tmp_path / "pack.yaml").write_text(f"id: mine\nextends: firewall\n{line}\n", encoding="utf-8")
    first, second, *rest = load("firewall").pack.moves
    assert list(load(tmp_path).pack.moves) == [second, first, *rest]


@pytest.mark.parametrize("kept", [False, True])
def test_a_pack_of_format_1_still_plays(kept):
    """The fixtures are frozen: a change that breaks this breaks people's packs and campaigns."""
    copy = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
    game = Game.from_json(copy) if kept else load(FIXTURES / "format-1")
    table = Table(game)
    mara = table.character()
    table.move(mara, "dive", 4, 4)
    table.answer("gasp")
    assert (mara.loot, mara.air, game.translated("pl").name) == (1, 5, "Odpływ")
