"""What is added to a move's dice on top of its base, each part with its source."""

from companion.core import Refusal, Sheet, Turn, Words, words
from companion.core.checks import CheckRules
from companion.core.errors import known
from companion.core.model import names_in
from companion.core.numbers import LARGEST, tags_of, worn
from companion.core.rolling import Plan, Terms
from companion.core.state import Bonus
from companion.rules.modifies import ALL
from companion.table.play.moves.picks import add_terms


def subtract_target(turn: Turn, plan: Plan) -> None:
    if (track := plan.move.less_target) and (other := plan.cause.other):
        if not (turn.is_gm or turn.in_the_open(other, "numbers")):
            raise Refusal("gm_must_see")
        value = turn.number(other.at("harm") if other.is_npc else other.at("tracks", track))
        plan.add(-value, words.named(words.name_of("tracks", track), other.name))


def add_modifiers(turn: Turn, plan: Plan, terms: Terms) -> None:
    move = plan.move
    if move.modifier:
        asked = ("number",) if move.number and move.modifier == "@number" else ()
        if (value := plan.facts(turn).reckon(move.modifier)) or (asked and not plan.stat):
            plan.add(value, words.name_of("moves", plan.cause.move or "", *asked))
    add_terms(turn, plan)
    if not move.unmodified:
        _add_circumstances(turn.pack.checks, plan, terms)
        for rules in turn.pack.mechanisms.on:
            rules.modify(turn, plan)
        _add_bonuses(turn, plan, terms)
    _add_conditions(turn, plan)
    if terms.modifier:
        plan.add(terms.modifier, words.message("mod.modifier"))


def _add_circumstances(checks: CheckRules, plan: Plan, terms: Terms) -> None:
    counted: dict[str, str] = {}
    for id_ in terms.circumstances:
        case = checks.circumstances[known("option", id_, checks.circumstances)]
        group = f"group {case.group}" if case.group else id_
        if group not in counted or case.value < checks.circumstances[counted[group]].value:
            counted[group] = id_
    for id_ in counted.values():
        plan.add(checks.circumstances[id_].value, checks.name_of("circumstances", id_))


def _add_conditions(turn: Turn, plan: Plan) -> None:
    """And equipped items. A move that takes no modifiers still takes one that names it."""
    being, pack = plan.cause.actor.of(turn.state), turn.pack
    sources = [(words.item(item), item["modifies"]) for item in worn(being).values() if "modifies" in item]
    for item in worn(being).values() if pack.tags else ():
        tags = (pack.tags[tag] for tag in tags_of(item) if tag in pack.tags)
        sources += [(words.item(item), tag.modifies) for tag in tags if tag.modifies and plan.facts(turn).allow(tag)]
    for sheet in (Sheet(id_, "sheets") for id_ in pack.sheets if plan.cause.character):
        listed = pack.sheets[sheet.id].conditions
        marks = (id_ for id_ in sheet.of(turn.state).get("conditions", ()) if id_ in listed)
        sources += [(words.part(sheet, "conditions", id_), listed[id_].modifies) for id_ in marks]
    for id_, marked in being.get("conditions", {}).items():
        usual = pack.conditions[id_].modifies if id_ in pack.conditions else {}
        sources.append((words.condition(id_, marked), marked.get("modifies", usual)))
    names = [plan.cause.move] if plan.move.unmodified else [plan.cause.move, plan.skill, plan.stat, ALL]
    if plan.skill:  # A skill that was typed answers to the catalogue's id too.
        sources = [
            (said, {pack.checks.skill_key(being, name): by for name, by in it.items()} | it) for said, it in sources
        ]
    dice, room = [], _room_below(turn, plan)
    for said, modifies in sources:
        name = next((name for name in names if name in modifies), None)
        change = modifies[name] if name else 0
        if isinstance(change, str) and not names_in(change):
            dice.append((said, change))
            continue
        value = change if isinstance(change, int) else plan.facts(turn).reckon(change)
        if name == plan.stat:
            value = max(value, -room)
            room += value
        if value:
            plan.add(value, said)
    if plan.move.way.banded:
        _change_dice(turn, plan, dice)


def _room_below(turn: Turn, plan: Plan) -> int:
    """How far what a score adds can still fall."""
    stat = turn.pack.stats.get(plan.stat or "")
    return plan.facts(turn).sheet.stat(plan.stat or "") - min(stat.adds.values()) if stat and stat.adds else LARGEST


def _change_dice(turn: Turn, plan: Plan, changes: list[tuple[Words, str]]) -> None:
    """The first that calls for other dice has them, unless the roller picked a different edge: those two cancel."""
    edges, usual, added = turn.pack.edges, plan.move.dice or turn.pack.dice, ""
    picked, imposed = plan.dice, None
    for said, change in changes:
        dice = edges[change].dice if change in edges else change
        if dice.startswith(("+", "-")):
            added += dice
        elif imposed is None:
            imposed = dice
        elif dice != imposed:
            continue
        plan.add(0, words.named(said, words.name_of("edges", change) if change in edges else change))
    if imposed or added:
        plan.dice = (usual if picked and imposed and picked != imposed else imposed or picked or usual) + added


def _usually_applies(bonus: Bonus) -> bool:
    """A lasting bonus that a move gives "when you act on it", or against somebody, is for the player to claim."""
    by_hand = isinstance(bonus["words"], str) and not bonus.get("imposed")
    return "against" not in bonus and (bonus["lasts"] == "next" or by_hand or "moves" in bonus or "stats" in bonus)


def _add_bonuses(turn: Turn, plan: Plan, terms: Terms) -> None:
    bonuses, other = plan.cause.actor.of(turn.state)["bonuses"], plan.cause.target or plan.cause.npc
    for id_, bonus in sorted(bonuses.items(), key=lambda item: item[1]["order"]):
        against = bonus.get("against")
        moves, stats = bonus.get("moves"), bonus.get("stats")
        if (
            (plan.unasked and bonus["lasts"] == "next")
            or (moves and plan.cause.move not in moves)
            or (stats and plan.stat not in stats)
            or (against and other and against != other)
        ):
            continue
        automatic = bonus.get("automatic") or (against and against == other)
        ticked = _usually_applies(bonus)
        if not automatic:
            plan.offers.append({"id": id_, "value": bonus["value"], "words": bonus["words"], "ticked": ticked})
        if automatic or id_ in terms.bonuses or (ticked and terms.unticked is not None and id_ not in terms.unticked):
            plan.add(bonus["value"], bonus["words"], helper=bonus.get("helper"), miss_marks=bonus.get("miss_marks"))
            plan.bonuses.append(id_)
    for id_ in terms.bonuses:
        if id_ not in plan.bonuses:
            plan.missing = Refusal("no_such_bonus", name=id_)
