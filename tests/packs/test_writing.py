import json
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.packs import folders
from companion.packs.document import Plain
from companion.packs.shape import shaped
from companion.packs.writing import as_yaml
from companion.rules.pack import Pack
from tests.support.awkward import TEXTS


def read_back(data, folder):
    (folder / "pack.yaml").write_bytes(as_yaml(data).encode())
    return folders.read(folder / "pack.yaml", folder).data


def everywhere(text):
    return {text: text, "list": [text, [text, text], {text: text}], "deep": {"map": {text: text}, text: {text: []}}}


def test_a_file_is_laid_out_as_a_person_would():
    long = "When you go under for something worth having " * 3 + "hold your breath."
    effects = [{"track": "air", "by": -1}, {"choose": 1}]
    data = {
        "id": "tide",
        "stats": {"lungs": {"name": "Lungs", "min": -1}, "salt": None},
        "spotlight": True,
        "moves": {
            "dive": {"name": "Dive 🌊", "trigger": long, "stats": ["lungs", "salt"], "effects": effects},
            "rest": {"name": "Rest", "text": "Breathe.\n\nThen go on. 🌊", "effects": [{"say": long}, {"hold": 1}]},
        },
        "tables": {"finds": {"columns": ["d6", "You find"], "rows": [[1, "A tin, sealed"], ["07", "+1"]]}},
        "notes": {"one": {"name": "no"}, "two": {"name": 'Say "when": now'}},
        "gear": {},
    }
    assert as_yaml(data) == dedent(f"""\
        id: tide

        stats:
          lungs: {{name: Lungs, min: -1}}
          salt: null

        spotlight: true

        moves:
          dive:
            name: Dive 🌊
            trigger: {long}
            stats: [lungs, salt]
            effects: [{{track: air, by: -1}}, {{choose: 1}}]

          rest:
            name: Rest
            text: |-
              Breathe.

              Then go on. 🌊
            effects:
              - {{say: {long}}}
              - {{hold: 1}}

        tables:
          finds:
            columns: [d6, You find]
            rows:
              - [1, "A tin, sealed"]
              - ["07", "+1"]

        notes:
          one:
            name: "no"

          two:
            name: 'Say "when": now'

        gear: {{}}
        """)


def test_keys_need_no_quotes():
    assert as_yaml({"a": {"adds": {"1": -3, "-3": 0, "no": 1}}}) == "a:\n  adds: {1: -3, -3: 0, no: 1}\n"


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_awkward_text_is_read_back_wherever_it_stands(tmp_path, text):
    assert read_back(everywhere(text), tmp_path) == everywhere(text)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(text=st.lists(st.sampled_from(TEXTS) | st.text(max_size=3), max_size=4).map("".join))
def test_any_text_is_read_back(tmp_path_factory, text):
    assert read_back(everywhere(text), tmp_path_factory.getbasetemp()) == everywhere(text)


def test_a_cell_that_looks_like_a_number_stays_text(tmp_path):
    data = {"tables": {"t": {"rows": [[7, "7", "07", "+1", "−1", "", "null", "yes"]]}}}
    assert json.dumps(shaped(read_back(data, tmp_path), Pack, [])) == json.dumps(data)


def test_nothing_and_empty_things_are_read_back(tmp_path):
    data = {"a": None, "b": {}, "c": [], "d": [None, [], {}], "e": {"f": None}}
    assert read_back(data, tmp_path) == data
    assert read_back({}, tmp_path) == {}


def test_what_was_read_without_quotes_is_written_without_them():
    assert as_yaml({"a": Plain("3"), "b": "3"}) == 'a: 3\nb: "3"\n'


def test_half_of_a_surrogate_pair_becomes_a_question_mark(tmp_path):
    assert read_back({"a\ud83d": "b\ud83d"}, tmp_path) == {"a?": "b?"}


@pytest.mark.parametrize("game", folders.builtin_ids())
def test_a_built_in_game_is_read_back(tmp_path, game):
    data = shaped(folders.read(folders.GAMES / game / "pack.yaml", folders.GAMES / game).data, Pack, [])
    assert json.dumps(shaped(read_back(data, tmp_path), Pack, [])) == json.dumps(data)
