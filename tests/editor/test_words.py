import re

import pytest

from companion.core.facts import OF_THE_MOVE, WHEN_KEYS
from companion.editor import wording
from companion.editor.changes import Change
from companion.editor.checking import Draft
from companion.editor.forms import forms
from companion.editor.opening import open_game
from companion.editor.scope import scope
from companion.editor.shelf import from_family
from companion.editor.wording import Wording
from companion.locales import LANGUAGES, PLACEHOLDER, catalogue, translate
from companion.packs import builtin_ids, load
from companion.packs.checks.formulas import keys_of_when
from companion.packs.starter import STARTERS
from companion.rolls import WAYS
from companion.rules.moves import Move

each_language = pytest.mark.parametrize("language", LANGUAGES)
WORDS = {key for key in catalogue("en") if key.startswith("form.")}
RISK = "moves.take_a_risk"
FAULTS = [
    ({"stats.new": {}}, "Fill this in."),
    ({"tracks.harm.max": "@gone"}, "The game has nothing called “@gone” that can be used here."),
    ({"stats.bold.name": ""}, "Write something here."),
    ({f"{RISK}.stat": "gone"}, "“gone” is not one of the choices under “Stats”. Pick another."),
    ({f"{RISK}.skill": "gone"}, "“gone” is not under “Checks and skills”. Add it there, or remove this."),
    ({f"{RISK}.options": None}, "There is nothing to choose from yet. Add some options."),
    (
        {f"{RISK}.options": None, "lists": {"scars": {"options": {"limp": {"text": "A limp"}}}}},
        "There are no options to choose from. Add some to the move, or pick another list.",
    ),
    (
        {f"{RISK}.effects": [{"tokens": 1}]},
        "This needs the optional rule “Team pool”. Switch it on, or remove this.",
    ),
    (
        {f"{RISK}.effects": [{"highlights": "new"}]},
        "This needs the optional rule for experience, with at least one highlighted stat.",
    ),
    (
        {f"{RISK}.effects": [{"progress": 1}]},
        "This works only with “Progress tracks”. Set that up, or remove this.",
    ),
    (
        {f"{RISK}.effects": [{"assist": 1}]},
        "This needs somebody to aim at. In the move, pick “Target: Anybody, or nobody”.",
    ),
    (
        {"tracks.harm.max": 500},
        "That is too many boxes to draw. Use 100 at most, or draw the track as a bar or a number.",
    ),
    ({f"{RISK}.roll": "flat"}, "This does not go with “Roll: Dice alone”. Change or remove one of the two."),
    ({f"{RISK}.stats": ["sharp"]}, "This does not go with “Stat”. Change or remove one of the two."),
    (
        {"mechanisms.injuries": {"steps": ["Light"]}, "mechanisms.endurance": {"lowers": "harm"}},
        "This does not go with “Named injuries”. Change or remove one of the two.",
    ),
    (
        {"sheets": {"crew": {"name": "Crew", "fields": {"lair": {"name": "Lair", "private": True}}}}},
        "Everybody sees a shared sheet, so its fields cannot be private.",
    ),
    (
        {"outcomes.strong.from": 7, "outcomes.weak.name": "So-so"},
        "“So-so” also starts at 7. Give each outcome a total of its own.",
    ),
    (
        {"outcomes.weak.from": None, "moves.win_over.roll": "pool"},
        "Say what is rolled here.",
    ),
]


def draft_of(game, changed):
    """``changed`` has a new value for each dotted path in the pack."""
    opened, changes = open_game(game, "en"), []
    for dotted, now in changed.items():
        path, was = ["pack", *dotted.split(".")], opened.data
        for step in path:
            was = (was or {}).get(step)
        changes.append(Change(path=path, was=was, now=now))
    return Draft(opened, changes)


def faults(changed, language="en"):
    draft = draft_of(from_family("moves", "Ours", "en"), changed)
    return [Wording(language).of_fault(it, draft.data) for it in draft.faults]


def scopes():
    """Of each built-in game and a move of each way of rolling in it, and of the most levels that harm can have."""
    for game in builtin_ids():
        draft, moves = draft_of(game, {}), {move.kind: id_ for id_, move in load(game).pack.moves.items()}
        yield from (scope(draft, ["pack", "moves", id_], "en") for id_ in moves.values())
    yield scope(draft_of("blades", {"mechanisms.harm_slots.levels": [{"name": "Hurt"}] * 9}), ["pack"], "en")


def outcomes():
    pack = load("blades").pack
    return {step.id for way in WAYS.values() if not way.banded for step in way.steps(pack, Move(name="Any"))}


def fields(language):
    return [(name, field) for name, record in forms(language)["records"].items() for field in record["fields"]]


@pytest.fixture
def unworded(monkeypatch):
    """The keys and values that were shown by their own names."""
    names = []
    monkeypatch.setattr(wording, "titled", lambda name: names.append(name) or name)
    return names


def test_every_key_value_and_effect_has_words(unworded):
    forms("en")
    assert unworded == []


def test_every_outcome_and_every_value_of_a_condition_has_words(unworded):
    for id_ in outcomes():
        Wording("en").of_value("outcome", id_)
    for key, ids in keys_of_when(load(STARTERS / "nothing").pack, None).items():
        for id_ in (*ids, "yes", "no"):
            Wording("en").of_value(key, id_)
    assert unworded == []


def test_every_key_of_a_condition_and_every_name_in_a_formula_has_words():
    words = Wording("en")
    assert [key for key in WHEN_KEYS if not words.find(f"when.{key}")] == []
    assert [name for name in OF_THE_MOVE if not words.of_name(name)] == []
    sources = {it for game in builtin_ids() for it in load(game).pack.sources.values()}
    named_by_the_game = ("stat", "track", "field", "value", "skill")
    ours = [it for it in sources if it.kind not in named_by_the_game]
    assert [it for it in ours if not words.find(f"name.{it.kind}.{it.id}", f"name.{it.kind}")] == []


def test_a_stat_is_offered_by_its_own_name():
    names = scope(draft_of(from_family("moves", "Ours", "en"), {}), ["pack"], "en")["names"]
    assert {it["id"]: it["label"] for it in names}["@bold"] == "Bold"


def test_every_list_and_map_says_what_it_gains():
    growing = [(name, it) for name, it in fields("en") if it["form"]["kind"] in ("list", "map", "rows")]
    assert [(name, it["key"]) for name, it in growing if not it["add"]] == []


def test_every_optional_rule_and_every_effect_is_explained():
    built = forms("en")
    explained = [*built["records"]["Mechanisms"]["fields"], *(built["records"][it] for it in built["effects"].values())]
    assert [it["label"] for it in explained if not it["hint"]] == []


def test_a_label_of_a_model_takes_no_general_hint(monkeypatch):
    words = {"form.key.stat": "Stat", "form.key.stat.hint": "In general.", "form.Move.stat": "Rolled with"}
    monkeypatch.setattr(wording, "catalogue", lambda language: words)
    monkeypatch.setattr(wording, "translate", lambda language, key: words[key])
    assert Wording("en").of_key(Move, "stat", "") == {"label": "Rolled with", "hint": "", "add": "", "unset": ""}


@each_language
def test_a_sentence_has_the_required_keys_and_only_single_values_of_its_effect(language):
    built = forms(language)
    for key, name in built["effects"].items():
        record = built["records"][name]
        named = PLACEHOLDER.findall(record["sentence"])
        assert len(named) == len(set(named)), name
        assert {key, *(it["key"] for it in record["fields"] if it["required"])} <= set(named), name
        assert set(named) <= {it["key"] for it in record["fields"] if it["form"]["kind"] == "value"}, name


@each_language
def test_nothing_that_is_shown_together_has_the_same_label(language):
    built = forms(language)
    together = [record["fields"] for record in built["records"].values()]
    together += [field["form"].get("options", []) for _, field in fields(language)]
    together += [[built["records"][name] for name in built["effects"].values()]]
    for labels in ([it["label"] for it in some] for some in together):
        assert [label for label in labels if labels.count(label) > 1] == []


@each_language
def test_no_words_speak_of_the_file(language):
    of_the_file = re.compile(r"`|YAML|\bids?\b|[a-z]_[a-z]|\[|\]")
    assert [key for key in WORDS if of_the_file.search(PLACEHOLDER.sub("", catalogue(language)[key]))] == []


@pytest.mark.parametrize(("changed", "message"), FAULTS)
def test_a_fault_is_put_in_the_words_of_the_form(changed, message, unworded):
    assert message in faults(changed)
    assert unworded == []


def test_a_fault_names_labels_in_the_language_of_the_gm():
    assert "„Cechy”" in faults({f"{RISK}.stat": "gone"}, "pl")[0]


def test_a_fault_uses_only_the_parameters_that_its_code_has():
    for key in (key for key in WORDS if key.startswith("form.fault.")):
        usual = catalogue("en")[f"pack.fault.{key.split('.')[2]}"]
        assert set(PLACEHOLDER.findall(catalogue("en")[key])) <= set(PLACEHOLDER.findall(usual)), key


def test_all_words_are_looked_up(monkeypatch):
    used = {key.replace("pack.", "form.", 1) for key in catalogue("en") if key.startswith("pack.fault.")}
    monkeypatch.setattr(wording, "translate", lambda *asked, **params: used.add(asked[1]) or translate(*asked))
    words = Wording("en")
    forms("en")
    list(scopes())
    for changed, _ in FAULTS:
        faults(changed)
    for id_ in outcomes():
        words.of_value("outcome", id_)
    for name in OF_THE_MOVE:
        words.of_name(name)
    assert sorted(WORDS - used) == []
