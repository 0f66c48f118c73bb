"""Blows and debilities (the rulebook's "Rany i leczenie").

A blow can still change after it has landed: its harm move may add or take off a segment, and a debility may replace
it. So its record stays on the entry that dealt it, and it is marked anew from that record, together with the blows that
landed on top of it. The clock then ends the same in whichever order the prompts are answered.
"""

from dataclasses import replace
from itertools import takewhile
from typing import Literal, TypedDict, cast

from companion.core import Cause, Json, Refusal, Sheet, Turn, Words, words
from companion.core.errors import known
from companion.core.harm import Blow, armour_stops
from companion.core.prompts import Answer, ask, ask_for_move, drop_prompts
from companion.core.state import Choice, Path, Prompt
from companion.mechanisms.harm_clock.settings import DEAD, Settings, Wounded


class Record(TypedDict, total=False):
    character: str
    before: int
    """The clock as the blow found it."""
    size: int
    marked: int
    """How much of its size is on the clock now."""
    stable: bool
    offered: bool
    """Whether a debility has been offered for it."""
    taken: str
    """The debility that took its place."""


def _about(record: Record) -> Words:
    return words.message("log.harm", amount=record["size"])


def _record(blow: str | None) -> Path:
    return ("log", *(blow or "").split("/"))


def _on_top(turn: Turn, cause: Cause) -> dict[str, Record]:
    """The records of this blow, and of those that landed on it with nothing in between."""
    own = turn.entry(_record(cause.blow)[1])
    later = takewhile(lambda event: event.at > own.at, turn.history.about(f"characters:{cause.character}"))
    stack: dict[str, Record] = {}
    top = None
    for entry in (own, *reversed([turn.entry(event.id) for event in later])):
        for name in entry.data:
            blow, record = f"{entry.id}/{name}", entry.field(name)
            stands = name.startswith("blow") and record["character"] == cause.character and not entry.undone
            if stands and (blow == cause.blow or record["before"] == top):
                stack[blow], top = record, record["before"] + record["marked"]
    return stack


def take_debility(turn: Turn, answer: Answer) -> None:
    if not answer.options:
        return
    rules, taken, sheet = Blows.needed(turn), answer.options[0], Sheet(answer.cause.character)
    if turn.number(rules.path(turn, sheet.id)) <= rules.settles_at:
        raise Refusal("debility_needless")
    turn.set(sheet.at("debilities"), [*(turn.get(sheet.at("debilities")) or ()), taken])
    turn.chosen(rules.name_of("debilities", taken), taken)
    if taken in rules.debilities:
        turn.add(sheet.at("stats", rules.debilities[taken].stat), -1)
    rules.rework(turn, answer.cause, {"taken": taken})


def set_debilities(turn: Turn, character: str, ids: list[str]) -> None:
    among = Settings.needed(turn).debilities
    turn.set(("characters", character, "debilities"), [known("option", it, among) for it in dict.fromkeys(ids)] or None)


class Blows(Settings):
    reworks_blows = True

    def mark(self, turn: Turn, character: str, amount: int) -> int:
        return self.change_track(turn, character, self.track, amount)

    def hurt(self, turn: Turn, victim: Sheet, blow: Blow) -> int:
        id_, taken = victim.id, armour_stops(turn, victim, blow)
        stable, alive = bool(turn.get(victim.at("stabilized"))), not turn.fate(id_)
        record = Record(character=id_, before=turn.number(self.path(turn, id_)), size=taken, stable=stable)
        record["marked"] = self.mark(turn, id_, taken)
        name = f"blow{sum(name.startswith('blow') for name in turn.data)}"
        cause = Cause(id_, blow=f"{turn.id}/{name}")
        record |= self._offer_debility(turn, cause, record) if alive else {"offered": True}
        if alive and self.move and blow.calls_for_move(taken):
            ask_for_move(turn, replace(cause, move=self.move), id_, self.move, about=_about(record), number=taken)
        cast(Json, turn.data)[name] = record
        return record["marked"]

    def _crosses(self, record: Record) -> bool:
        return record["size"] > 0 and record["before"] + record["size"] > self.settles_at

    def _offer_debility(self, turn: Turn, cause: Cause, record: Record) -> Record:
        had = cast(Wounded, turn.character(cause.character)).get("debilities", ())
        options: list[Choice] = []
        for id_, loss in self.debilities.items():
            name, stat = self.name_of("debilities", id_), words.name_of("stats", loss.stat)
            if id_ not in had:
                options.append({"id": id_, "words": words.message("prompt.debility_option", name=name, stat=stat)})
        if record.get("offered") or not options or not self._crosses(record):
            return {}
        title = words.message("prompt.debility")
        ask(turn, "debility", cause, title, cause.character, options, least=0, optional=True, about=_about(record))
        return {"offered": True}

    def rework(self, turn: Turn, cause: Cause, changed: Record) -> None:
        """Changes a blow, and marks it and those on top of it anew. It heals no older wound."""
        path = self.path(turn, cause.character)
        stack, now = _on_top(turn, cause), turn.number(path)
        first, was = stack[cause.blow or ""], sum(record["marked"] for record in stack.values())
        # A debility stops the clock at 9:00 even if what lay under its blow has been healed or undone since.
        start = clock = min(first["before"], max(0, now - was)) if "taken" in changed else first["before"]
        for blow, old in stack.items():
            record = old | changed if old is first else old.copy()
            record |= {"before": clock, "stable": first["stable"] and clock == start}
            record["marked"] = max(0, min(record["size"], (self.settles_at if "taken" in record else DEAD) - clock))
            clock += record["marked"]
            turn.set(_record(blow), record | self._review_offer(turn, Cause(cause.character, blow=blow), record))
        step = clock - start - was
        if step > 0:
            self.mark(turn, cause.character, step)
        else:
            turn.put(path, max(now + step, min(now, clock)))
        if first["stable"] and start == clock == turn.number(path):
            turn.set(("characters", cause.character, "stabilized"), True)

    def _review_offer(self, turn: Turn, cause: Cause, record: Record) -> Record:
        """A debility is on offer for as long as the blow takes the clock past 9:00."""
        if self._crosses(record):
            return self._offer_debility(turn, cause, record)
        withdrawn = drop_prompts(
            turn, lambda prompt: prompt["kind"] == "debility" and prompt["cause"]["blow"] == cause.blow
        )
        return {"offered": False} if withdrawn else {}

    def change_blow(self, turn: Turn, cause: Cause, by: int | Literal["dormant"]) -> None:
        if by == "dormant":
            return
        if cause.blow is None or (record := turn.get(_record(cause.blow))) is None:
            # Rolled with no blow behind it, the move can only add harm.
            self.mark(turn, cause.character, max(0, by))
        elif "taken" in record:
            turn.remark(words.message("log.debility_took_it"))
        else:
            self.rework(turn, cause, {"size": max(0, record["size"] + by)})

    @staticmethod
    def still_offers(prompt: Prompt, character: Wounded, option: str) -> bool:
        return prompt["kind"] != "debility" or option not in character.get("debilities", ())
