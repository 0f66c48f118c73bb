"""Help, interference and rerolls: a roll just made gets a new total, and its consequences are worked out anew."""

from collections.abc import Callable, Collection
from typing import Annotated, Literal, cast

from pydantic import Field

from companion.core import Cause, Id, Refusal, Sheet, Turn, Words, words
from companion.core.commands import Amount, ForCharacter, Rolling, Signed
from companion.core.errors import known, needed
from companion.core.events import Data, Detail, Event, RollResult
from companion.core.graded import Graded
from companion.core.rolling import MAX_TERMS
from companion.core.seats import EVERYONE, GM_ONLY
from companion.core.sheets import grant_bonus
from companion.core.state import Bonus, Modifier, assign, sheet_of
from companion.rules.effects import Assist, Lift, Reroll
from companion.rules.outcomes import steps
from companion.table.play.extended import apply_extras, extended
from companion.table.play.log.reversing import keep_in_range, reverse
from companion.table.play.moves.making import settle
from companion.table.play.moves.picks import shown_clock, shown_terms
from companion.table.play.moves.verdicts import judged, variant_of


def open_roll(turn: Turn, character: str) -> Event | None:
    """``character`` may be an NPC."""
    id_ = turn.get(sheet_of(turn.state, character).at("open_roll", "entry"))
    if id_ is None or id_ == turn.id:
        return None
    roll = turn.entry(id_)
    cause = Cause.from_json(roll.data["cause"])
    if roll.undone or cause.move not in turn.pack.moves or roll.data.get("settled_by") == turn.id:
        return None
    way = turn.pack.moves[cause.move].way
    if roll.data["result"].get("way") != (way.name if isinstance(way, Graded) else None):  # The pack has been edited.
        return None
    if cause.other and not cause.other.exists(turn.state):
        return None
    # A helper's roll closes with the roll that it helped.
    if cause.assists and turn.get(("characters", cause.target or "", "open_roll", "entry")) != cause.assists:
        return None
    return roll


def amend(turn: Turn, roll: Event, changed: RollResult, between: Callable[[], object] | None = None) -> RollResult:
    """These changes are tied to no outcome. Help that turns into a miss is withdrawn by amending the roll again."""
    with turn.outcome(None), turn.asking(roll.readers):
        return _amend(turn, roll, changed, between)


def _amend(turn: Turn, roll: Event, changed: RollResult, between: Callable[[], object] | None) -> RollResult:
    cause, before = Cause.from_json(roll.data["cause"]), roll.data["result"]
    move = turn.pack.moves[cause.move or ""]
    after = judged(turn, move, cause, before | changed | {"amended": True})
    turn.set(("log", roll.id, "result"), after)
    who = roll.data.get("veiled", {}).get("who", cause.actor.name)
    said: Words = words.message("log.amended", who=who, before=before["total"], after=after["total"])
    if "way" in after and before["total"] == after["total"]:
        said = who
    if added := after.get("thrown", [])[len((before | changed).get("thrown", ())) :]:
        faces = Detail(formula=f"{len(added)}d6", total=max(die["face"] for die in added), dice=added)
        hidden = "dice" in roll.data.get("veiled", {})
        turn.detail(faces | {"kind": "roll", "words": words.message("log.more_dice")}, GM_ONLY if hidden else EVERYONE)
    turn.remark(words.titled(said, after["verdict"]) if "verdict" in after else said, after.get("tone", "neutral"))
    reads_dice = "challenge" in after or turn.pack.settling(cause.move or "", rolled=True).reads_dice
    if after.get("outcome") != before.get("outcome") or reads_dice or between:
        holder = turn.entry(roll.data.get("settled_by", roll.id))
        for change in reversed(holder.changes):
            if roll.id in change.outcome_of:
                reverse(turn, holder, change, amending=True)
        keep_in_range(turn)
        if between:
            between()
        turn.set(("log", holder.id, "superseded"), [*holder.data.get("superseded", ()), roll.id])
        turn.set(("log", roll.id, "settled_by"), turn.id)
        turn.standing = [detail for detail in holder.data.get("details", ()) if roll.id in detail["outcome_of"]]
        settle(turn, cause, after)
        turn.standing = []
        if cause.assists and not _assists(turn, cause, after.get("outcome")):
            _count_helper(turn, cause, None)
    return after


def _assists(turn: Turn, cause: Cause, outcome: str | None) -> bool:
    move = turn.pack.moves[cause.move or ""]
    variant = variant_of(move, cause, outcome)
    return any(isinstance(effect, Assist) for effect in (*move.effects, *(variant.effects if variant else ())))


def _count_helper(turn: Turn, cause: Cause, part: Modifier | None) -> bool:
    """Sets what this helper adds to the roll that they aimed at. False if that roll is closed."""
    roll = open_roll(turn, cause.target or "")
    if roll is None or roll.id != cause.assists:
        return False
    modifiers = roll.data["result"]["modifiers"]
    if part != next((other for other in modifiers if other.get("helper") == cause.character), None):
        others = [other for other in modifiers if other.get("helper") != cause.character]
        amend(turn, roll, {"modifiers": [*others, part] if part else others})
    return True


def assist(effect: Assist, turn: Turn, cause: Cause) -> None:
    if cause.target is None:
        return
    said = words.named(words.name_of("moves", cause.move or ""), words.character(cause.character))
    value, waiting = turn.worked(cause, effect.assist), turn.character(cause.target)["bonuses"].values()
    helped = cause.assists and turn.entry(cause.assists).data["result"]["modifiers"]
    rivals = (it for it in helped or waiting if it.get("helper") not in (None, cause.character))
    if effect.once and any((it["value"] > 0) == (value > 0) for it in rivals):
        turn.remark(words.message("log.counts_once"))
        return
    part = Modifier(value=value, words=said, helper=cause.character)
    if not _count_helper(turn, cause, part) and all(bonus.get("helper") != cause.character for bonus in waiting):
        bonus = Bonus(lasts="next", automatic=True, roll=cause.roll, imposed=value < 0 or None)
        grant_bonus(turn, Sheet(cause.target), bonus | cast(Bonus, part))


def lift(effect: Lift, turn: Turn, cause: Cause) -> None:
    if roll := open_roll(turn, cause.character):
        result, by = roll.data["result"], turn.worked(cause, effect.lift)
        if by > 0 and result.get("outcome") == steps(turn.pack, turn.pack.moves[roll.data["move"] or ""])[-1].id:
            raise Refusal("best_already")
        if turn.parent is None:
            turn.follow(roll.id)
        amend(turn, roll, {"lifted": result.get("lifted", 0) + by})


def _throw_again(turn: Turn, character: str, roll: Event, keep: Collection[int] = ()) -> RollResult:
    move = turn.pack.moves[roll.data["move"] or ""]
    thrown = move.way.again(turn, move, roll.data["result"], keep)
    path = sheet_of(turn.state, character).at("open_roll")
    turn.set(path, turn.get(path) | {"rerolled": True}, soft=True)
    return amend(turn, roll, thrown | {"rerolled": True})


def reroll(effect: Reroll, turn: Turn, cause: Cause) -> None:
    who = cause.who(effect.reroll)
    if who and (roll := open_roll(turn, who)) and not roll.data["result"].get("rerolled"):
        if turn.parent is None:
            turn.follow(roll.id)
        after = _throw_again(turn, who, roll)
        thrown = Detail(formula=after["formula"], total=after["rolled"], dice=after["dice"])
        thrown["dice"] = [*thrown["dice"], *after.get("challenge", ())]
        audience = GM_ONLY if "dice" in roll.data.get("veiled", {}) else EVERYONE
        turn.detail(thrown | {"kind": "roll", "words": roll.data["title"]}, audience)


def _follow_open_roll(turn: Turn, character: str) -> Event:
    """The entry is for the roll's readers."""
    sheet = turn.npc(character) if turn.actor(character).is_npc else turn.able(character)
    if (roll := open_roll(turn, character)) is None:
        raise Refusal("no_open_roll", name=sheet["name"])
    turn.follow(roll.id)
    turn.readers = roll.readers
    return roll


class AdjustRoll(Rolling):
    """The GM adds to a move's roll that is still open, for a modifier that was forgotten or to overrule it."""

    type: Literal["roll.adjust"]
    character: Id
    """A character or an NPC."""
    by: Signed = 0
    """In a pool, dice."""
    lift: Annotated[int, Field(ge=-10, le=10, strict=True)] = 0
    """Makes the outcome so many steps better, or worse, whatever the dice say."""
    terms: Annotated[dict[Id, Id | Literal[""]], Field(max_length=MAX_TERMS)] = {}
    """Other options for terms that neither add nor cost anything, such as a position."""
    clock: Id | Literal[""] | None = None
    """Another clock for it to work on, or none."""

    def play(self, turn: Turn) -> None:
        roll, part = _follow_open_roll(turn, self.character), Modifier(value=self.by, words=words.message("log.gm"))
        turn.log("answer", words.message("log.adjusted"), character=roll.data.get("character"), who=turn.speaker(None))
        result, changed = roll.data["result"], RollResult()
        repicks = bool(self.terms) or self.clock is not None
        if self.by or not (self.lift or repicks):
            changed["modifiers"] = [*result["modifiers"], part]
        if self.lift:
            changed["lifted"] = result.get("lifted", 0) + self.lift
        if repicks:
            self._repick(turn, roll)
        amend(turn, turn.entry(roll.id), changed, (lambda: None) if repicks else None)

    def _repick(self, turn: Turn, roll: Event) -> None:
        cause = Cause.from_json(roll.data["cause"])
        move, picked = turn.pack.moves[cause.move or ""], dict(cause.more.get("terms", {}))
        for id_, option in self.terms.items():
            choices = move.terms[known("term", id_, move.adjustable)].choices
            picked = assign(picked, [id_], known("option", option, choices) if option else None)
        if self.terms:
            cause.more["terms"] = picked
        if self.clock and turn.clock(self.clock):
            cause.more["clock"] = self.clock
        elif self.clock is not None:
            cause.more.pop("clock", None)
        turn.set(("log", roll.id, "cause"), cause.to_json())
        turn.set(("log", roll.id, "clock"), shown_clock(turn, cause))
        turn.set(("log", roll.id, "terms_picked"), shown_terms(turn, cause) or None)


@extended("reroll")
class RerollMove(Rolling, ForCharacter):
    """Throws the dice of the character's open roll again. For the GM, `character` may be an NPC."""

    type: Literal["reroll"]
    keep: Annotated[list[Amount], Field(max_length=20)] = []
    """In a pool or against challenge dice: the dice that stay, counted from 0, the challenge dice last."""

    def play(self, turn: Turn) -> None:
        needed(turn.is_gm or turn.pack.mechanisms.let_players(turn.state, self.type))
        roll = _follow_open_roll(turn, self.character)
        if roll.data["result"].get("rerolled"):
            raise Refusal("rerolled_already")
        after = _throw_again(turn, self.character, roll, self.keep)
        data, veiled = roll.data, roll.data.get("veiled")
        title = words.message("log.reroll", move=data["title"])
        if veiled and "title" in veiled:
            veiled = veiled | {"title": words.message("log.reroll", move=veiled["title"])}
        more = Data(who=data["who"], label=data["label"], move=data["move"], character=data.get("character"))
        more["terms_picked"] = data.get("terms_picked")
        turn.log("reroll", title, **more | {"result": after | {"amended": False}, "npc": data.get("npc")})
        if veiled := {name: it for name, it in (veiled or {}).items() if name not in ("whom", "target")}:
            turn.data["veiled"] = veiled
        if data.get("character"):
            apply_extras(turn, "reroll", self.character, self)
