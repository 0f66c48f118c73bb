"""What each public frame adds to the channel, corrects in it or takes out of it."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from companion.core.views import Entry, Frame
from companion.interop.discord.cards import Json, Wording

REMEMBERED = 2_000


class ClockCard(NamedTuple):
    entry: str | None
    clock: str
    face: Json
    """The clock as the card shows it."""

    @property
    def shows(self) -> tuple[int | None, int]:
        return self.face.get("filled"), self.face["segments"]


class Feed:
    def __init__(self, *, rolls: bool = True, clocks: bool = True) -> None:
        self.rolls, self.clocks = rolls, clocks
        self._entries: dict[str, Entry] = {}
        self._clocks: dict[str, ClockCard] = {}
        self._numbers = count()

    def read(self, frame: Frame, wording: Wording) -> Iterator[tuple[str, Json | None]]:
        """Gives each card's id with its embed as it should now be, or with None if it should go."""
        entry = frame.get("entry")
        gone = {*frame["removed"], *(it["id"] for it in frame["updates"] if it["undone"] or it["hidden"])}
        for card in [card for card, it in self._clocks.items() if it.entry in gone]:
            del self._clocks[card]
            yield card, None
        for id_ in frame["removed"]:
            yield from self._entry(id_, None, wording)
        news = {cue["entry"] for cue in frame["cues"] if cue["kind"] in ("revealed", "amended")}
        for update in sorted(frame["updates"], key=lambda it: it["at"]):
            is_news = update["id"] in news or (entry and entry["kind"] == "redo")
            if update["id"] in self._entries or (self.rolls and is_news):
                yield from self._entry(update["id"], update, wording)
        if entry and self.rolls:
            yield from self._entry(entry["id"], entry, wording)
        if not entry:  # The audience never sees a strike's own entry.
            yield from self._struck_names(frame, wording)
        if self.clocks:
            yield from self._moved_clocks(frame, wording)
        for cards in (self._entries, self._clocks):
            while len(cards) > REMEMBERED:
                del cards[next(iter(cards))]

    def withdrawn(self, frame: Frame) -> list[str]:
        """The cards of clocks that a frame takes off the stream or veils."""
        gone = [change["path"] for change in frame["changes"] if "after" not in change]
        clocks = {path[1] for path in gone if path[0] == "clocks" and path[2:] in ([], ["filled"])}
        return [card for card, it in self._clocks.items() if it.clock in clocks]

    def _entry(self, id_: str, entry: Entry | None, wording: Wording) -> Iterator[tuple[str, Json | None]]:
        if entry and (embed := wording.entry(entry)):
            self._entries[id_] = entry
            yield id_, embed
        elif id_ in self._entries:
            del self._entries[id_]
            yield id_, None

    def _struck_names(self, frame: Frame, wording: Wording) -> Iterator[tuple[str, Json | None]]:
        """A name that is struck goes from every card that told it."""
        for change in frame["changes"]:
            if change["path"][2:] != ["name"]:
                continue
            collection, id_, _ = change["path"]
            name = {collection if collection == "progress" else collection.removesuffix("s"): id_}
            for entry in [it for it in self._entries.values() if it.get("progress") == id_ or _mentions(it, name)]:
                yield from self._entry(entry["id"], entry, wording)
            for card, it in self._clocks.items():
                if (collection, id_) == ("clocks", it.clock):
                    yield card, wording.clock(it.face | {"name": change["after"]})

    def _moved_clocks(self, frame: Frame, wording: Wording) -> Iterator[tuple[str, Json]]:
        """Read from the changes, since a secret entry may move a public clock."""
        paths = [change["path"] for change in frame["changes"] if change["path"][0] == "clocks"]
        entry = frame.get("entry")
        # An undone redo is recorded as its target being undone, so the card belongs to the target.
        cause = entry and (entry["entry"] if entry["kind"] == "redo" else entry["id"])
        for id_ in dict.fromkeys(path[1] for path in paths if path[2:] in ([], ["filled"], ["segments"])):
            if clock := wording.view["clocks"].get(id_):
                moved = ClockCard(cause, id_, clock)
                last = next((it.shows for it in reversed(self._clocks.values()) if it.clock == id_), None)
                if moved.shows != last:
                    card = f"clock-{next(self._numbers)}"
                    self._clocks[card] = moved
                    yield card, wording.clock(clock)


def _mentions(words: Any, name: Json) -> bool:
    if isinstance(words, dict):
        return words == name or any(_mentions(part, name) for part in words.values())
    return isinstance(words, list) and any(_mentions(part, name) for part in words)
