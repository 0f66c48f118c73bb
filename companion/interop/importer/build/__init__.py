"""Gather the drafts of every file into one pack, and note in the report what became of each."""

import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from pydantic import ValidationError

from companion.core.model import Model, Named
from companion.interop.importer.build.result import Entry
from companion.interop.importer.drafts import Data, Draft, filled, slug
from companion.interop.importer.phrases.lexicon import languages, rank
from companion.interop.importer.phrases.rolls import Roll
from companion.interop.importer.text import capitalized
from companion.rules.moves import Move
from companion.rules.pack import FORMAT, Table

_MODELS: dict[str, type[Model]] = {"moves": Move, "tables": Table, "notes": Named}
_MOVE_ORDER = ("name", "group", "trigger", "roll", "stat", "stats", "number", "dice", "modifier")


class Builder:
    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.entries: list[Entry] = []
        self.parts: dict[str, Data] = {key: {} for key in ("stats", "groups", "moves", "tables", "notes")}
        moves = [draft for draft in drafts if draft.section == "moves"]
        self.language = rank(" ".join(_words(draft.data) for draft in moves or drafts))[0][0]
        self.names = languages()[self.language]["names"]
        rolls = [draft.roll for draft in moves if draft.roll]
        named = Counter(roll.dice for roll in rolls if roll.dice)
        self.dice = next((dice for dice, count in named.most_common(1) if count * 2 > len(rolls)), "2d6")
        self.has_stats = any(roll.kind == "stat" for roll in rolls)
        self.grouped = len({draft.group for draft in moves}) > 1
        self.has_exported_moves = any(draft.id for draft in moves)
        self.known: dict[tuple[str, str], list[Data]] = {}  # What has been added, by section and name.

    def add(self, draft: Draft, file: str, pages: Sequence[int]) -> None:
        def note(heading: str, code: str, id_: str = "", **params: object) -> None:
            line = params.pop("line", None)
            first, last = (line, line) if isinstance(line, int) else draft.lines
            page = bisect_right(pages, first) or None
            self.entries.append(Entry(heading, code, file, first, last, page, draft.name, id_, params))

        if draft.derived and self.has_exported_moves:
            return
        if draft.section == "skipped":
            for code, params in draft.doubts:
                note("text" if code in ("heading", "margin", "struck") else "unsure", code, **params)
            return
        data = self._move(draft) if draft.section == "moves" else draft.data
        namesakes = self.known.setdefault((draft.section, draft.name.casefold()), [])
        if data in namesakes[-20:]:
            note("unsure", "duplicate")
            return
        try:
            _MODELS[draft.section].model_validate(data)
        except ValidationError:
            note("unsure", "too_long")
            return
        part = self.parts[draft.section]
        wanted = draft.id if _is_id(draft.id) and draft.id not in part else ""
        count = f" {len(namesakes) + 1}" if namesakes else ""
        id_ = wanted or slug(slug(draft.name, draft.section[:-1]) + count, "", part, words=8)
        part[id_] = data
        if draft.section == "tables":
            note("found", "table", id_, count=len(data.get("rows", ())))
        elif draft.section == "notes":
            note("text", "note", id_)
        elif draft.roll:
            note("found", "move", id_, roll=self._spelled(data), outcomes=list(data.get("outcomes", ())))
        else:
            note("found", "text_move", id_)
        if namesakes and draft.section == "moves":
            note("unsure", "same_name", id_)
        namesakes.append(data)
        for code, params in draft.doubts:
            note("unsure", code, id_, **params)

    def _move(self, draft: Draft) -> Data:
        data = draft.data | (self._roll(draft.roll, "outcomes" in draft.data) if draft.roll else {})
        if self.grouped and draft.group:
            data["group"] = slug(draft.group, "group")
            self.parts["groups"].setdefault(data["group"], draft.group[:200])
        outcomes = [each for each in data.get("outcomes", {}).values() if isinstance(each, dict)]
        effects = [effect for each in (data, *outcomes) for effect in each.get("effects", ())]
        if any(each.get("by") == "target" or "against_character" in each for each in effects + outcomes):
            data["target"] = "optional"
        return {key: data[key] for key in _MOVE_ORDER if key in data} | data

    def _roll(self, roll: Roll, has_outcomes: bool) -> Data:
        data: Data = {}
        if roll.kind == "stat":
            ids = list(dict.fromkeys(slug(stat, "stat") for stat in roll.stats))
            for stat in roll.stats:
                name, id_ = capitalized(roll.label if len(ids) == 1 and roll.label else stat), slug(stat, "stat")
                known = self.parts["stats"].setdefault(id_, name)
                if len(name) > len(known) and name != capitalized(stat):  # "dar" is "Daring" once a move spells it out.
                    self.parts["stats"][id_] = name
            data = {"stat": ids[0]} if len(ids) == 1 else {"stats": ids}
        elif roll.kind == "any" and self.has_stats:
            data = {"roll": "stat"}
        elif roll.kind != "flat":
            data = {"number": {"name": capitalized(roll.label or self.names["modifier"]), "min": -5, "max": 10}}
        elif not has_outcomes:
            data = {"roll": "flat"}
        if roll.dice and roll.dice != self.dice:
            data["dice"] = roll.dice
        return data | ({"modifier": roll.modifier} if roll.modifier else {})

    def _spelled(self, move: Data) -> str:
        stats = [self.parts["stats"][stat] for stat in move.get("stats") or filter(None, [move.get("stat")])]
        added = "/".join(stats) or ("?" if "number" in move or move.get("roll") == "stat" else "")
        return str(move.get("dice", self.dice)) + (f"+{added}" if added else "")

    def pack(self, name: str) -> Data:
        bands: Data = {
            "miss": {"name": self.names["miss"]},
            "weak": {"name": self.names["weak"], "from": 7},
            "strong": {"name": self.names["strong"], "from": 10},
        }
        moves = self.parts["moves"].values()
        if any("critical" in move.get("outcomes", ()) for move in moves):
            bands["critical"] = {"name": self.names["strong"] + "+", "from": 12, "optional": True}
        unaccented = unicodedata.normalize("NFKD", name.replace("ł", "l").replace("Ł", "L"))
        plain = unaccented.encode("ascii", "ignore").decode()
        head = {"format": FORMAT, "id": slug(plain, "imported").replace("_", "-"), "name": name}
        head |= {"language": self.language, "dice": self.dice, "outcomes": bands}
        return head | filled(self.parts)


def _is_id(text: str) -> bool:
    return len(text) <= 64 and all(sign.isalpha() or sign.isdecimal() or sign in "_-" for sign in text)


def _words(value: object) -> str:
    if isinstance(value, dict | list):
        return " ".join(map(_words, value.values() if isinstance(value, dict) else value))
    return value if isinstance(value, str) else ""
