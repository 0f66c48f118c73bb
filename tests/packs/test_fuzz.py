"""Any file gives a game or our own faults, and any game that loads can be shown and played."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from companion.errors import CompanionError
from companion.packs import Game, PackError, load, warnings
from companion.packs.folders import GAMES
from companion.packs.summary import summary
from companion.rules.display import describe, glossary
from companion.rules.effects import KEYS
from companion.rules.moves import Move
from tests.support.table import Table

LOW_TIDE = Path(__file__).parents[2] / "docs" / "examples" / "low-tide"
FOLDERS = [*sorted(file.parent for file in GAMES.glob("*/pack.yaml")), LOW_TIDE]
ODD = [
    None,
    "",
    0,
    -1,
    1,
    7,
    10**6,
    -(10**6),
    10**30,
    1.5,
    True,
    [],
    {},
    [[]],
    "all",
    "ask",
    "target",
    "1d6/2",
    "ż",
    "²",
]
FIELDS = [*KEYS, *Move.model_fields, "also", "then", "from", "source", "of", "min", "max", "rows", "who", "to", "by"]
each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


class YesIsAWord(yaml.SafeLoader):
    """As in a pack, only `true` and `false` are booleans."""


YesIsAWord.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def mutated(text, rng):
    data = json.loads(text)
    for _ in range(rng.choice([1, 1, 2])):
        every = list(slots(data))
        rules = [(holder, key) for holder, key in every if key not in ("name", "text", "trigger", "ruling")]
        holder, key = rng.choice(rng.choice([every, rules, rules]))
        other, other_key = rng.choice(rng.choice([every, [slot for slot in every if slot[1] == key]]))
        value = json.loads(json.dumps(rng.choice([rng.choice(ODD), other[other_key]])))
        if (draw := rng.random()) < 0.2:
            del holder[key]
        elif draw < 0.4 and isinstance(holder, dict):
            holder[rng.choice([rng.choice(FIELDS), str(other_key)])] = value
        else:
            holder[key] = value
    return json.dumps(data, ensure_ascii=False)


def as_json(file):
    return json.dumps(yaml.load(file.read_text(encoding="utf-8"), YesIsAWord))


def shown(folder):
    try:
        game = load(folder)
    except PackError as error:
        assert "pack.fault" not in error.message("ru")
        return None
    for language in game.languages:
        describe(game.translated(language))
        glossary(game.pack, game.translated(language))
    summary(game.pack)
    warnings(game)
    assert Game.from_json(json.loads(json.dumps(game.to_json()))).pack == game.pack
    return game


def play(game, original, rng):
    """The moves that the mutation changed, and a few others."""
    pack, table = game.pack, Table(game, seed=rng.random(), checked=False)
    mara, vex = table.character(), table.character()
    changed = [name for name, move in pack.moves.items() if original.moves.get(name) != move]
    commands = [("harm", {"character": mara, "amount": rng.randint(1, 5)})]
    commands += [("table.draw", {"table": name}) for name, drawn in pack.tables.items() if drawn.roll]
    for name in changed[:2] * 4 + rng.sample(list(pack.moves), min(2, len(pack.moves))):
        target = vex if pack.moves[name].target == "character" else rng.choice([vex, None])
        commands.append(("move", {"character": mara, "move": name, "target": target, "modifier": rng.randint(-3, 3)}))
    for type_, fields in commands:
        with suppress(CompanionError):
            table.do(type_, **fields)
        for prompt in table.prompts()[-2:]:
            options = [option["id"] for option in prompt["options"]]
            with suppress(CompanionError):
                table.answer(*rng.sample(options, min(len(options), prompt["count"])), prompt=prompt)


@each_folder
def test_a_changed_pack_is_refused_or_plays(folder, tmp_path, seed=0, rounds=40):
    rng, text, original, played = random.Random(seed), as_json(folder / "pack.yaml"), load(folder).pack, 0
    for _ in range(rounds):
        (tmp_path / "pack.yaml").write_text(mutated(text, rng), encoding="utf-8")
        if game := shown(tmp_path):
            play(game, original, rng)
            played += 1
    assert 0 < played < rounds


def test_changed_translations_and_house_rules_are_refused_or_shown(write, seed=0, rounds=60):
    rng, game, polish = random.Random(seed), as_json(LOW_TIDE / "pack.yaml"), as_json(LOW_TIDE / "lang" / "pl.yaml")
    rules = json.dumps(json.loads(as_json(GAMES / "firewall" / "pack.yaml")) | {"extends": "firewall"})
    loaded = [shown(write(game, head="", pl=mutated(polish, rng))) for _ in range(rounds)]
    loaded += [shown(write(mutated(rules, rng), head="", pl="")) for _ in range(rounds // 3)]
    assert any(loaded)
    assert not all(loaded)


def test_damaged_bytes_are_refused_or_shown(tmp_path, seed=0, rounds=200):
    rng, loaded = random.Random(seed), []
    for _ in range(rounds):
        raw = bytearray((LOW_TIDE / "pack.yaml").read_bytes())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(raw))
            raw[at : at + rng.choice([0, 1, 30])] = [rng.choice(b"{}[]:,-&*!|>'\"%#?\\\t\n \0\xff\xc5")]
        (tmp_path / "pack.yaml").write_bytes(raw)
        loaded.append(shown(tmp_path))
    assert any(loaded)
    assert not all(loaded)
