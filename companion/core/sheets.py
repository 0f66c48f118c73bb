"""Putting things on a sheet and taking them off: injuries, bonuses, conditions, and whole NPCs."""

from companion.core.errors import found, room_for
from companion.core.harm import Blow, armour_stops
from companion.core.state import Bonus, Exposure, Injury, Marked, Npc, NpcKind, Sheet, in_order, next_order, present
from companion.core.turn import Turn

MAX_INJURIES = 50
MAX_BONUSES = 30
MAX_CONDITIONS = 30
MAX_NPCS = 2_000


def add_injury(turn: Turn, sheet: Sheet, injury: Injury, id_: str | None = None) -> None:
    """An NPC's list just stops growing, since a refusal would tell of it."""
    had = sheet.of(turn.state).get("injuries", {})
    if not sheet.is_npc:
        room_for(had, MAX_INJURIES)
    if len(had) < MAX_INJURIES:
        turn.set(sheet.at("injuries", id_ or turn.stamp.new_id()), present(injury))


def wound(turn: Turn, character: str, blow: Blow, id_: str) -> int:
    """Makes an injury of the step that gets past the armour, and gives that step."""
    if step := min(turn.pack.harm.worst_injury, armour_stops(turn, Sheet(character), blow)):
        add_injury(turn, Sheet(character), Injury(step=step, stepped=True, name=blow.name or None), id_)
    return step


def set_injury(turn: Turn, sheet: Sheet, id_: str, injury: Injury, step: int) -> None:
    """One step below the lightest is no injury."""
    kept = injury | {"step": min(step, turn.pack.harm.worst_injury or 1)}
    turn.set(sheet.at("injuries", id_), kept if step > 0 else None)


def treat(turn: Turn, character: str, id_: str, amount: int) -> int:
    """Gives the steps healed."""
    injury = found("injury", id_, turn.character(character)["injuries"].get(id_))
    set_injury(turn, Sheet(character), id_, injury, injury["step"] - amount)
    return min(amount, injury["step"])


def grant_bonus(turn: Turn, holder: Sheet, bonus: Bonus) -> None:
    """A lasting bonus does not add to itself. Past the limit, the oldest lapses."""
    bonuses, bonus = holder.of(turn.state)["bonuses"], present(bonus)
    if bonus["lasts"] != "next" and any(other == bonus | {"order": other["order"]} for other in bonuses.values()):
        return
    if len(bonuses) >= MAX_BONUSES:
        turn.set(holder.at("bonuses", in_order(bonuses)[0]), None)
    turn.set(holder.at("bonuses", turn.stamp.new_id()), bonus | {"order": next_order(bonuses.values())})


def set_condition(turn: Turn, sheet: Sheet, id_: str, marked: Marked | None) -> None:
    """``marked`` is empty for one of the pack's, and None to clear it."""
    listed = turn.pack.parts_of(sheet).conditions.get(id_)
    if marked is not None and listed and listed.tone != "bad":
        marked = marked | {"tone": listed.tone}
    everyone = turn.party() if listed and listed.shared and sheet.collection == "characters" else ()
    for each in dict.fromkeys((sheet, *map(Sheet, everyone))):
        _set_condition(turn, each, id_, marked, quiet=bool(listed and listed.quiet))


def _set_condition(turn: Turn, sheet: Sheet, id_: str, marked: Marked | None, *, quiet: bool) -> None:
    had = sheet.of(turn.state).get("conditions", {})
    if marked is not None and id_ not in had:
        room_for(had, MAX_CONDITIONS, "too_many_conditions")
    usual = had.get(id_) or Marked(order=next_order(had.values()))
    if marked is not None or id_ in had:
        turn.set(sheet.at("conditions", id_), None if marked is None else usual | marked, quiet=quiet)


def add_npc(turn: Turn, id_: str, name: str, kind: NpcKind, visibility: Exposure) -> None:
    order = next_order(turn.state["npcs"].values())
    npc = Npc(name=name, kind=kind, visibility=visibility, order=order, stats={}, bonuses={})
    if turn.pack.harm.counts_down:
        npc["max_hp"] = turn.pack.harm.npc_points(turn.pack)
    turn.set(("npcs", id_), npc)
