"""The table: state, commands, events and views. No I/O, no clock, and no randomness but the dice that it is given."""

from companion.core.commands import Command
from companion.core.errors import Refusal
from companion.core.events import Change, Event, History, MemoryHistory, Stamp, amended, apply
from companion.core.seats import PUBLIC, Seat, tokens
from companion.core.state import State, empty_state
from companion.table.commands import COMMANDS, parse_command
from companion.table.decide import decide
from companion.table.orphans import orphans
from companion.table.queries import answer_query, test_entry
from companion.table.statistics import statistics
from companion.table.views.entries import view_entry
from companion.table.views.frames import Publication
from companion.table.views.whole import view, visible_pictures

__all__ = [
    "COMMANDS",
    "PUBLIC",
    "Change",
    "Command",
    "Event",
    "History",
    "MemoryHistory",
    "Publication",
    "Refusal",
    "Seat",
    "Stamp",
    "State",
    "amended",
    "answer_query",
    "apply",
    "decide",
    "empty_state",
    "orphans",
    "parse_command",
    "statistics",
    "test_entry",
    "tokens",
    "view",
    "view_entry",
    "visible_pictures",
]
