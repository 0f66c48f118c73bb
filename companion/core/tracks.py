"""Tracks that move in play: what blocks them, and what they set off as they fill or empty."""

from companion.core import words
from companion.core.events import Detail, SetOff
from companion.core.prompts import Cause
from companion.core.state import Sheet, Words
from companion.core.turn import Turn

MAX_SET_OFF = 50
"""How often tracks may fill or empty in one command."""


def shift(
    turn: Turn, cause: Cause, sheet: Sheet, name: str, by: int, why: Words = None, *, by_hand: bool = False
) -> int:
    """Gives how far the track moved, before anything that this set off. An edit ``by_hand`` is no new harm."""
    path, track = sheet.at("tracks", name), turn.pack.parts_of(sheet).tracks[name]
    lacked = not (sheet.is_shared or turn.pack.has(sheet.of(turn.state), "tracks", name))
    if lacked or (by > 0 and _is_blocked(turn, sheet, name)):
        return 0
    limits, value = turn.range(path), turn.beyond.get(path, turn.number(path)) + by
    effects = track.full if by > 0 and value >= limits.high else track.empty if by < 0 and value <= limits.low else ()
    step = limits.clamp(value) - turn.number(path)
    why = why or (words.signed(by) if effects and step != by and path not in turn.beyond else None)
    plain = sheet.is_shared or by_hand
    moved = turn.add(path, step, why) if plain else turn.pack.harm.change_track(turn, sheet.id, name, step, why)
    if path in turn.beyond:
        turn.beyond[path] = value
        return moved
    roll, amount = cause.roll or next(iter(turn.outcome_of), None), turn.last_amount
    own = Cause(cause.character if sheet.is_shared else sheet.id, roll=roll)
    if effects:
        turn.detail(Detail(kind="set_off", words=None, track=SetOff(path=list(path), full=by > 0)))
    while effects and _may_set_off(turn):
        turn.beyond[path], outer, turn.for_everyone = value, turn.for_everyone, False
        turn.run(own, effects)
        turn.for_everyone = outer
        was, value = value, turn.beyond.pop(path)
        if not (limits.high <= value < was if by > 0 else was < value <= limits.low):
            break  # Only what is carried over fills it again.
    turn.last_amount = amount
    return moved


def _may_set_off(turn: Turn) -> bool:
    turn.set_off += 1
    if turn.set_off == MAX_SET_OFF + 1:
        turn.remark(words.message("log.chain_stopped", limit=MAX_SET_OFF), "mixed")
    return turn.set_off <= MAX_SET_OFF


def _is_blocked(turn: Turn, sheet: Sheet, name: str) -> bool:
    """A shared track is blocked by anybody's condition."""
    pack = turn.pack
    for holder in (sheet, *map(Sheet, turn.living())) if sheet.is_shared else (sheet,):
        listed = pack.parts_of(holder).conditions
        for id_ in holder.of(turn.state).get("conditions", ()):
            if id_ in listed and any(pack.find("tracks", it, holder) == (sheet, name) for it in listed[id_].blocks):
                track, condition = words.part(sheet, "tracks", name), words.part(holder, "conditions", id_)
                said = words.message("log.blocked", track=track, condition=condition)
                turn.remark(words.titled(sheet.name, said), "mixed")
                return True
    return False


def keep_under_maxima(turn: Turn) -> None:
    """A maximum that has fallen takes its track down, so that the track stays there when the maximum recovers."""
    if not turn.pack.has_moving_maxima:
        return
    touched = dict.fromkeys(change.path[:2] for change in turn.changes if change.path[0] in ("characters", "sheets"))
    for collection, id_ in touched:
        for name, value in (turn.get((collection, id_, "tracks")) or {}).items():
            if (most := turn.number(path := (collection, id_, "tracks", name))) < value:
                turn.set(path, most)
