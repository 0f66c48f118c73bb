"""Whatever is changed in whichever file, the result means the change and keeps the rest."""

import copy
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.packs import folders
from companion.packs.document import PARSER, Plain, parse
from companion.packs.rewriting import rewritten
from companion.packs.shape import shaped
from companion.rules.pack import Pack
from tests.support.awkward import TEXTS

HAND_WRITTEN = Path(__file__).parent / "fixtures" / "hand-written.yaml"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
FILES = sorted(
    file for root in (folders.GAMES, EXAMPLES) for pattern in ("*/pack.yaml", "*/lang/*") for file in root.glob(pattern)
)


def scalars_mapped(data, change):
    if isinstance(data, dict):
        return {key: scalars_mapped(inner, change) for key, inner in data.items()}
    return [scalars_mapped(inner, change) for inner in data] if isinstance(data, list) else change(data)


def as_pack(data):
    return shaped(data, Pack, [])


def as_anything(data):
    """A meaning without models, in which any value may stand anywhere."""

    def typed(value):
        if isinstance(value, Plain) and re.fullmatch(r"0|-?[1-9]\d*|true|false", value):
            return json.loads(value)
        return value and value.strip()

    return scalars_mapped(data, typed)


def unshaped(data):
    return scalars_mapped(data, lambda value: Plain(json.dumps(value)) if isinstance(value, int) else value)


def places(data, place=()):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, (*place, key)
        yield from places(data[key], (*place, key))


def any_value(random, depth=2):
    kind = random.randrange(6 if depth else 4)
    if kind == 4:
        return [any_value(random, depth - 1) for _ in range(random.randrange(3))]
    if kind == 5:
        return {random.choice(TEXTS): any_value(random, depth - 1) for _ in range(random.randrange(3))}
    return random.choice(TEXTS if kind else [None, True, False, 0, -3, 12])


def edit(random, data):
    """Changes one place, and gives it with what was done."""
    around, place = random.choice(list(places(data)))
    key, action = place[-1], random.choice(["set", "add", "duplicate", "delete", "move"])
    items = list(around.items() if isinstance(around, dict) else enumerate(around))
    at = [name for name, _ in items].index(key)
    if action == "set":
        action = "replace" if isinstance(around[key], dict | list) else action
        items[at] = key, any_value(random)
    elif action == "delete":
        del items[at]
    elif action == "move":
        items.insert(random.randrange(len(items)), items.pop(at))
    else:
        name = random.choice([text for text in TEXTS if text not in dict(items)])
        value = any_value(random) if action == "add" else copy.deepcopy(around[key])
        items.insert(random.randint(0, len(items)), (name, value))
    around.clear()
    if isinstance(around, dict):
        around.update(items)
    else:
        around.extend(value for _, value in items)
    return action, place


@cache
def comments(text):
    """Each with its line."""
    for token in yaml.scan(text, PARSER) if "#" in text else ():
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            start = (text + "\n").index("\n", start) if token.style in ("|", ">") else start
            text = text[:start] + text[start:end].replace("#", "_") + text[end:]
    return [(number, line[line.index("#") :]) for number, line in enumerate(text.split("\n"), 1) if "#" in line]


def lines_of(document, place):
    """From the line of an entry to that of the next one, or those of the shorthand that holds it."""
    while place not in document.lines:
        place = place[:-1]
    order = list(document.lines)
    later = (document.lines[other] for other in order[order.index(place) :] if other[: len(place)] != place)
    start = document.lines[place]
    return range(start - 1, max(next(later, 10**6), start + 1))


def check(text, random, folder):
    meaning = random.choice([as_pack, as_anything])
    document = parse(text, "")
    old = meaning(document.data)
    new = copy.deepcopy(old)
    edits = [edit(random, new) for _ in range(random.choice([1, 1, 2, 6])) if new]
    result = rewritten(text, old, new)

    file = folder / "pack.yaml"
    file.write_bytes(result.encode())
    read = folders.read(file, folder)
    assert not read.faults
    assert json.dumps(meaning(read.data)) == json.dumps(meaning(unshaped(new)))

    # After one edit the places of the next have shifted, so only their sections are known.
    lost = [place if len(edits) == 1 else place[:1] for action, place in edits if action in ("replace", "delete")]
    gone = [lines_of(document, place) for place in lost if place[:1] in document.lines]
    wanted = Counter(comment for line, comment in comments(text) if not any(line in lines for lines in gone))
    twins = Counter(["# on a row", "# on its twin"] if lost else [])  # Nothing tells which of two equal rows went.
    assert not wanted - Counter(comment for _, comment in comments(result)) - twins

    lines = text.split("\n")
    for key in document.data.keys() - {place[0] for _, place in edits} - (new.keys() - old.keys()):
        own = lines_of(document, (key,))
        section = re.sub(r"(\n *(#.*|\.\.\.)?)*\Z", "", "\n".join(lines[own.start : own.stop - 1]))
        if not re.search(r"[ \[]\*\w+[,}\]\s]", section + "\n"):  # An alias may have lost its anchor.
            assert f"\n{section}" in f"\n{result}"
    return result


@pytest.mark.parametrize("file", FILES, ids=lambda file: "/".join(file.parts[-3:]))
@settings(derandomize=True, max_examples=3, deadline=None)
@given(random=st.randoms(use_true_random=True))
def test_any_edit_of_a_game(tmp_path_factory, file, random):
    check(file.read_text(encoding="utf-8"), random, tmp_path_factory.getbasetemp())


@settings(derandomize=True, max_examples=60, deadline=None)
@given(random=st.randoms(use_true_random=True))
def test_any_edits_of_a_nasty_file_one_after_another(tmp_path_factory, random):
    text = HAND_WRITTEN.read_text(encoding="utf-8")
    for _ in range(3):
        text = check(text, random, tmp_path_factory.getbasetemp())
