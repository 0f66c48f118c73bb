"""What a form may offer where the GM is working. That depends on the rules, so the page is told."""

from collections import Counter
from collections.abc import Collection

from companion.core.facts import OF_THE_MOVE
from companion.core.names import Source
from companion.core.state import Json, Sheet, read
from companion.editor.checking import Draft
from companion.editor.wording import Wording
from companion.packs.checks.formulas import FREE_KEYS, keys_of_when
from companion.packs.checks.moves import READ_BY_SOME
from companion.packs.translations import inherited
from companion.rolls import WAYS
from companion.rules.moves import Move
from companion.rules.outcomes import steps
from companion.rules.pack import Pack
from companion.rules.terms import titled

SECTIONS = {"stat": "stats", "track": "tracks", "field": "fields", "condition": "conditions"}
AMONG = {
    **dict.fromkeys(("move", "last", "has"), ("moves",)),
    "stat": ("stats",),
    "playbook": ("playbooks",),
    "progress": ("progress.kinds",),
    "condition": ("conditions", "sheets.*.conditions"),
    "chose": ("playbooks.*.choices.*.options",),
}
"""The keys of a condition whose values the page finds in the draft."""


def scope(draft: Draft, focus: list[str], language: str) -> Json | None:
    """``focus`` is a path in the draft. None if too little of the draft is valid to tell."""
    if (pack := draft.pack) is None:
        return None
    if focus[:1] == ["lang"]:
        parent = draft.opened.parent
        older = inherited(parent, pack.language, draft.texts) if parent else {}
        return {
            "texts": draft.texts,
            "inherited": {code: it.texts for code, it in older.items() if [code] == focus[1:2]},
        }
    move_id = focus[2] if focus[1:2] == ["moves"] and len(focus) > 2 else None
    if move_id and move_id not in pack.moves:
        return None
    offers = _Offers(pack, draft.data, move_id, Wording(language))
    return {"names": offers.names(), "when": offers.when()} | offers.outcomes()


def new_move(pack: Pack | None) -> Json:
    """What a move starts with. In a game of pools or checks, that is its way of rolling."""
    kinds = Counter(move.kind for move in (pack.moves.values() if pack else ()) if move.way.rolls)
    usual = max(kinds, key=kinds.__getitem__, default="stat")
    return {} if WAYS[usual].banded else {"roll": usual}


class _Offers:
    def __init__(self, pack: Pack, data: Json, move_id: str | None, wording: Wording) -> None:
        self.pack, self.data, self.move_id, self.wording = pack, data, move_id, wording
        self.move: Move | None = pack.moves.get(move_id or "")

    def _name(self, id_: str, *sections: str) -> str:
        found = (read(self.data, [*section.split("."), id_, "name"]) for section in sections)
        return str(next(filter(None, found), ""))

    def _of_sheet(self, section: str, ref: str) -> str:
        sheet, _, id_ = ref.rpartition(".")
        if sheet:
            return f"{self._name(sheet, 'sheets')}: {self._name(id_, f'sheets.{sheet}.{section}')}"
        return self._name(id_, section, *(f"sheets.{it}.{section}" for it in self.pack.sheets))

    def _term(self, id_: str) -> list[str]:
        """The maps that may hold it."""
        moves = [self.move_id] if self.move_id else [it for it, move in self.pack.moves.items() if id_ in move.terms]
        return [*(f"moves.{it}.terms" for it in moves), "terms"]

    def names(self) -> list[Json]:
        """Each thing that a formula can read, under its shortest name."""
        shortest: dict[Source, str] = {}
        for name, source in sorted(self.pack.sources.items(), key=lambda it: (len(it[0]), it[0] != it[0].lower())):
            shortest.setdefault(source, name)
        ranked = sorted(dict.fromkeys(self.pack.sources.values()), key=lambda it: it.kind not in ("stat", "track"))
        labels = {shortest[it]: self._source(it) for it in ranked if it.kind != "score" or self.pack.stats[it.id].adds}
        if self.move:
            labels |= {
                id_: self._name(id_, *self._term(id_)) or titled(id_) for id_ in self.pack.terms_of(self.move_id)
            }
            labels |= {id_: titled(id_) for id_ in self.move.values}
            labels |= {name: self.wording.of_name(name) for name in OF_THE_MOVE}
        return [{"id": f"@{name}", "label": label, "hint": f"@{name}"} for name, label in labels.items()]

    def _source(self, source: Source) -> str:
        kind, id_, sheet = source
        section = SECTIONS.get({"max": "track", "score": "stat"}.get(kind, kind))
        name = self._of_sheet(section, f"{sheet}.{id_}" if sheet else id_) if section else ""
        name = name or self._name(id_, "mechanisms.checks.skills") or titled(id_)
        return self.wording.find(f"name.{kind}.{id_}", f"name.{kind}", name=name) or name

    def when(self) -> list[Json]:
        """The keys of a condition. Each has the ``form`` of its values."""
        among = {key: ids for key, ids in keys_of_when(self.pack, self.move_id).items() if ids}
        return [
            {"id": key, "label": self._when(key), "hint": self.wording.find(f"when.{key}.hint")}
            | {"form": {"kind": "value", "typed": [], "options": [], "among": []} | self._values(key, ids)}
            for key, ids in (among | dict.fromkeys(FREE_KEYS, ())).items()
        ]

    def _values(self, key: str, ids: Collection[str]) -> Json:
        if not ids:
            return {"typed": ["formula" if key == "if" else "text"]}
        if key in AMONG:
            return {"among": AMONG[key]}
        return {"options": [self._option(key, id_) for id_ in dict.fromkeys(ids)]}

    def _when(self, key: str) -> str:
        own = self._name(key, *self._term(key)) or self._of_sheet("fields", key)
        return self.wording.find(f"when.{key}") or own or titled(key)

    def _option(self, key: str, id_: str) -> Json:
        sections = ["outcomes"] if key == "outcome" else [f"{it}.{key}.options" for it in self._term(key)]
        sheet, field = self.pack.find("fields", key, Sheet("")) or (Sheet(""), "")
        own = self._name(id_, *sections) or (field and self.pack.fields_of(sheet)[field].options.get(id_))
        return {"id": id_, "label": own or self.wording.of_value(key, id_)["label"]}

    def outcomes(self) -> Json:
        """For a move: its ``outcomes``, best first, and the keys that its way of rolling leaves ``unused``."""
        pack, move = self.pack, self.move
        if move is None:
            ways = {WAYS[it.kind]: it for it in pack.moves.values() if not it.way.banded}
            ids = dict.fromkeys(step.id for it in ways.values() for step in steps(pack, it))
            return {"outcomes": [self.wording.of_value("outcome", id_) for id_ in ids]}
        # A move with no roll yet becomes one of the pack's dice as soon as it is given an outcome or a stat.
        way = move.way if move.roll else WAYS["stat"]
        ladder = {step.id: step.span for step in reversed(way.steps(pack, move))} if way.rolls else {}
        optional = [id_ for id_, band in pack.outcomes.items() if band.optional and way.banded and way.rolls]
        outcomes = [
            {"id": id_, "label": self._outcome(id_), "hint": ladder.get(id_, ""), "upfront": id_ in ladder}
            for id_ in dict.fromkeys([*ladder, *optional])
        ]
        return {"outcomes": outcomes, "unused": [key for key in READ_BY_SOME if key not in way.reads]}

    def _outcome(self, id_: str) -> str:
        return self._name(id_, "outcomes") or str(self.wording.of_value("outcome", id_)["label"])
