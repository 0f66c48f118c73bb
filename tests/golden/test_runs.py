"""The recorded evenings play out exactly as they did."""

import json
import re

import pytest

from companion.handouts.pdf import find_browser, open_printer
from companion.mechanisms import NAMES
from tests.golden.runs import GAMES, descriptions, ending, handouts, play, recorded, replayed
from tests.support.table import Table

ADDED = {"can", "can_advance", "can_raise", "track_states", "basis", "defaults", "target_replaces_number"}
ADDED |= {"starting_stats", "mechanisms.harm_clock.piercing"}
ADDED |= set(
    """fields items conditions head_armor turns threats own_defence gear bestiary gm_moves attack_move on_self
    npc_attack_move catalogue veiled sheets sheet_fields progress needs_progress starts_progress
    creation flag_over cases""".split()
)
"""Keys that the pages have been sent since the recording."""
ADDED_TO = {"dead": {"status", "skills", "injuries"}, "circumstances": {"item"}, "mortal": {"maximum", "injuries"}}
ADDED_TO["circumstances"] |= {"terms", "clock", "fits", "label", "label_words"}
ADDED_TO["mortal"] |= {"armor", "at_zero", "npc", "joint"}
ADDED_TO |= {
    "offers": {"costs", "missing"},
    "look": {"tags", "spotlight"},
    "rollover": {"slots"},
    "gives": {"stat", "times"},
}
ADDED_TO |= {"short": {"start", "adds", "is", "hidden", "under", "dots"}}
ADDED_TO |= {"starts_with": set("optional_moves starts_with stat_lines values choices tracks advances".split())}
ADDED_TO |= {"html": {"gm"}, "session_end": set(NAMES[NAMES.index("session_end") + 1 :])}
"""Those that other things had already: each thing is known by one of its older keys."""
QUESTION_TWICE = re.compile(r"· ([^·]+\?) · \1")
"""The recorded recaps have a yes-or-no question both before and in its answer."""


def _as_recorded(fields):
    if isinstance(fields.get("changes"), list):
        fields["changes"] = [change for change in fields["changes"] if not _is_added(change.get("path", ()))]
    added = ADDED.union(*(keys for known_by, keys in ADDED_TO.items() if known_by in fields))
    return {name: value for name, value in fields.items() if name not in added}


def _is_added(path):
    return not ADDED.isdisjoint(path) or ("npcs" in path and not ADDED_TO["dead"].isdisjoint(path))


def plain(value):
    return json.loads(json.dumps(value), object_hook=_as_recorded)


@pytest.mark.parametrize("name", GAMES)
def test_an_evening_stores_the_same_events_and_sends_each_seat_the_same_frames(name):
    for evening in recorded(name)["evenings"]:
        table = Table(GAMES[name], evening["seed"], checked=False)
        for number, (sender, type_, fields, left) in enumerate(evening["run"]):
            assert plain(play(table, sender, type_, fields)) == left, (number, sender, type_, fields)
        assert plain(ending(table)) == evening["ending"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_described_to_the_pages_as_it_was(name):
    assert plain(descriptions(GAMES[name])) == recorded(name)["described"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_handouts_keep_their_text_and_their_number_of_pages(name):
    whole = recorded(name)
    table = replayed(name, whole["evenings"][-1])
    with open_printer(find_browser()) as printer:
        assert handouts(table, printer) == {
            name: it | {"text": QUESTION_TWICE.sub(r"· \1", it["text"])} for name, it in whole["handouts"].items()
        }
