"""A draft, tried out at a table that is in no campaign, and on paper."""

import json
from itertools import count

import pytest

from companion.core import Refusal
from companion.editor.trial import printed, trial
from companion.editor.trial.screens import MAX_STEPS
from companion.packs import Game, builtin_ids
from companion.rules.pack import Pack
from tests.support.table import TEAM, cached_game

DIVE = {
    "name": "Dive",
    "stat": "nerve",
    "outcomes": {"strong": "You surface.", "weak": "You lose your lamp.", "miss": {"effects": [{"track": "xp"}]}},
}
SMALL = {
    "stats": {"nerve": {"name": "Nerve"}},
    "tracks": {"xp": {"name": "XP"}},
    "conditions": {"afraid": {"name": "Afraid", "modifies": {"dive": -2}}},
    "moves": {"dive": DIVE},
}


def game_of(**parts):
    return Game(Pack.model_validate({"format": 1, "id": "deep", "name": "The Deep"} | parts))


class Pane:
    """Keeps the steps, as the page does."""

    def __init__(self, game, *focus, **options):
        self.game, self.steps, self.seeds = game, [], count(10**9, 1000)
        self.options = {"focus": list(focus), "secrets": True} | options

    def look(self, **asked):
        body = self.options | {"steps": self.steps, "seed": next(self.seeds)} | asked
        answer = json.loads(json.dumps(trial(self.game, body, "en")))
        self.steps = answer.get("steps", self.steps)
        return answer

    def do(self, type_, **fields):
        return self.look(command={"type": type_, "character": self.look()["character"], **fields})


def hero(answer):
    return answer["phone"]["characters"][answer["character"]]


def rolls(answer, screen="phone"):
    return [entry for entry in answer[screen]["log"] if entry["kind"] in ("move", "draw")]


def foci(pack):
    """Each part of the pack, an entry that it lacks, and its first and last."""
    yield []
    for part, entries in pack.model_dump(by_alias=True).items():
        ids = list(entries) if isinstance(entries, dict) else []
        yield from ([part, *id_] for id_ in ([], ["absent"], *([it] for it in ids[:1] + ids[1:][-1:])))


@pytest.mark.parametrize("name", builtin_ids())
def test_every_move_has_a_card_and_a_test_roll_or_says_why_not(name):
    game, refused = cached_game(name), {}
    for id_, move in game.pack.moves.items():
        pane = Pane(game, "moves", id_, revision=game.revision)
        before, after = pane.look(), pane.look(roll=True)
        assert id_ in hero(before)["moves"]
        assert rolls(before) == []
        assert before["rolls"] != move.passive
        if after["reply"]["type"] == "ack":
            assert [rolls(it, "air")[-1]["move"] for it in (before, after)] == [id_, id_]
            assert rolls(after)[-1]["id"] == after["reply"]["entry"]
            assert bool(before["odds"]) == bool(after["odds"]) == (move.way.rolls and not move.counts_as), id_
            assert pane.look(roll=True)["reply"]["type"] == "ack", id_
        elif not move.passive:
            refused[id_] = after["reply"]["message"]
    card = {"companion_endure_harm": "Pick the card whose track this is about."}
    assert refused == (card if name == "ironsworn" else {})


@pytest.mark.parametrize("name", builtin_ids())
def test_every_playbook_makes_a_character_with_its_moves_and_gear(name):
    game = cached_game(name)
    for id_, book in game.pack.playbooks.items():
        sheet = hero(Pane(game, "playbooks", id_).look())
        assert sheet["playbook"] == id_
        assert set(book.moves) <= set(sheet["moves"])
        assert len(sheet["items"]) >= len(book.gear)


@pytest.mark.parametrize("name", [*builtin_ids(), pytest.param(TEAM, id="team"), "empty"])
def test_every_kind_of_focus_shows_and_prints(name):
    game = game_of() if name == "empty" else cached_game(name)
    for focus in foci(game.pack):
        assert hero(Pane(game, *focus, revision=game.revision).look())["name"] == "Alex"
    for focus in (it for it in foci(game.pack) if it[1:] != ["absent"]):
        assert '<section class="sheet' in printed(game, {"focus": focus, "secrets": True}, "en")["html"], focus


@pytest.mark.parametrize(
    ("name", "part", "id_", "kind", "other"),
    [
        ("dungeon-world", "moves", "volley", "moves", "parley"),
        ("dungeon-world", "playbooks", "wizard", "playbooks", "paladin"),
        ("dungeon-world", "bestiary", "goblin", "foes", "goblin_orkaster"),
        ("dungeon-world", "notes", "fronts", "tables", "running"),
        ("dungeon-world", "tables", "classes", "tables", "bond_ideas"),
        ("blades", "sheets", "crew", "shared", None),
        ("firewall", "stats", "savvy", "character", None),
    ],
)
def test_paper_has_the_entry_alone(name, part, id_, kind, other):
    game = cached_game(name)
    page, entries = printed(game, {"focus": [part, id_, "name"], "secrets": True}, "en"), getattr(game.pack, part)
    assert page["kind"] == kind
    assert entries[id_].name in page["html"]
    assert not other or entries[other].name not in page["html"]


def test_the_gms_part_is_shown_only_with_secrets_allowed():
    game = game_of(
        bestiary={"eel": {"name": "Lantern eel"}},
        notes={"twist": {"name": "The drowned king", "gm": True}},
        tables={"finds": {"name": "Cursed finds", "gm": True, "rows": [["A bell"]]}},
        gm_moves={"flood": {"name": "Flood the bell"}},
    )
    secrets = {
        "bestiary": "Lantern eel",
        "notes": "The drowned king",
        "tables": "Cursed finds",
        "gm_moves": "Flood the",
    }
    for part, secret in secrets.items():
        entry = [part, *getattr(game.pack, part)]
        assert secret in printed(game, {"focus": entry, "secrets": True}, "en")["html"]
        for focus in (entry, [part]):
            assert secret not in json.dumps([it(game, {"focus": focus}, "en") for it in (trial, printed)])
    assert [npc["name"] for npc in Pane(game, "bestiary", "eel").look()["air"]["npcs"].values()] == ["Lantern eel"]


def test_a_marked_condition_moves_the_odds_along_the_curve():
    pane = Pane(game_of(**SMALL), "moves", "dive")
    curve = pane.look()["odds"]
    assert [row["modifier"] for row in curve] == [-1, 0, 1, 2, 3]
    assert [it["exact"] for it in curve[1]["outcomes"]] == ["1/6", "5/12", "5/12"]
    marked = pane.do("condition.set", condition="afraid", on=True)
    assert [[row["modifier"] for row in it if row["now"]] for it in (curve, marked["odds"])] == [[1], [-1]]
    assert [row["outcomes"] for row in marked["odds"]] == [row["outcomes"] for row in curve]
    asked = [{"query": "odds", "character": marked["character"], "move": move} for move in ("dive", "swim")]
    odds, unknown = pane.look(queries=asked)["answers"]
    assert (odds["result"]["modifier"], unknown["code"]) == (-1, "unknown_move")


def test_a_pools_curve_starts_at_no_dice():
    assert [row["modifier"] for row in Pane(cached_game("blades"), "moves", "resist").look()["odds"]] == [0, 1, 2, 3, 4]


def test_a_test_roll_has_the_asked_outcome_and_takes_the_last_ones_place():
    pane = Pane(game_of(**SMALL), "moves", "dive")
    assert hero(pane.look())["tracks"]["xp"] == 0
    for outcome, xp in (("miss", 1), ("miss", 1), ("strong", 0)):
        answer = pane.look(roll=outcome)
        assert ([entry["outcome"] for entry in rolls(answer)], hero(answer)["tracks"]["xp"]) == ([outcome], xp)
    assert pane.look(roll="critical")["reply"]["code"] == "trial_too_rare"
    assert rolls(pane.look())[0]["outcome"] == "strong"


def test_an_edit_keeps_the_dice_and_skips_what_the_game_now_refuses():
    pane = Pane(game_of(**SMALL), "moves", "dive")
    pane.do("condition.set", condition="afraid", on=True)
    (before,) = rolls(pane.look(roll=True))
    pane.game = game_of(**SMALL | {"conditions": {}})
    (after,) = rolls(pane.look())
    assert (after["id"], after["dice"], after["total"]) == (before["id"], before["dice"], before["total"] + 2)


@pytest.mark.parametrize("by", ["player", "gm"])
def test_the_phone_answers_anybodys_prompt(by):
    move = {"name": "Trade", "options": {"air": "Air", "light": "Light"}, "effects": [{"choose": 1, "by": by}]}
    pane = Pane(game_of(moves={"trade": move}), "moves", "trade")
    ((id_, prompt),) = pane.look(roll=True)["phone"]["prompts"].items()
    assert (prompt["by"], prompt["mine"]) == (by, True)
    answer = pane.look(command={"type": "prompt.answer", "prompt": id_, "options": ["light"]})
    assert (answer["reply"]["type"], answer["phone"]["prompts"]) == ("ack", {})


def test_a_table_is_drawn_from():
    game = game_of(tables={"finds": {"name": "Finds", "roll": "1d2", "rows": [[1, "A bell"], [2, "A boot"]]}})
    assert [entry["kind"] for entry in rolls(Pane(game, "tables", "finds").look(roll=True))] == ["draw"]


def test_the_game_is_sent_again_only_when_it_has_changed():
    pane = Pane(game_of(**SMALL))
    revision = pane.look()["revision"]
    assert "game" not in pane.look(revision=revision)
    pane.game = game_of(**SMALL, look="rune")
    assert pane.look(revision=revision)["game"]["pack"]["look"] == "rune"


def test_a_refusal_is_in_the_readers_language_and_leaves_no_step():
    answer = trial(game_of(), {"roll": True}, "pl")
    assert (answer["reply"]["message"], answer["steps"]) == ("Tu nie ma na co rzucać.", [])
    assert Pane(game_of()).do("npc.create", name="Eel")["reply"]["type"] == "error"


def test_a_full_table_says_so():
    pane = Pane(game_of())
    pane.steps = [{"command": {"type": "roll", "formula": "d6"}, "seed": 5000 + it} for it in range(MAX_STEPS)]
    assert pane.do("roll", formula="d6")["reply"]["code"] == "trial_full"


@pytest.mark.parametrize(
    "asked",
    [{"focus": "moves"}, {"focus": ["a"] * 33}, {"steps": [{"seed": 1}] * 101}, {"queries": [{}] * 21}, {"seed": -1}],
)
def test_a_request_past_the_limits_is_refused(asked):
    with pytest.raises(Refusal, match=r"is not right|too many"):
        trial(game_of(), asked, "en")
