"""What a move asks for besides its roll: its terms, its number, and the track or clock that it works on."""

from companion.core import Cause, Refusal, Turn, Words, words
from companion.core.errors import found, known
from companion.core.events import PickedTerm
from companion.core.mechanism import Effect
from companion.core.rolling import Plan, Terms
from companion.core.seats import EVERYONE, clock_audience
from companion.rules.terms import TICKED, TermOption, titled


def asked_number(plan: Plan, terms: Terms) -> int | None:
    if (asked := plan.move.number) is None or plan.move.way.number_range:
        return terms.number
    # Left out, it is 0, unless it is all that there is to roll.
    usual = asked.usual if plan.move.modifier == "@number" and not terms.stat else max(asked.min, min(asked.max, 0))
    value = usual if terms.number is None else terms.number
    if not asked.min <= value <= asked.max:
        said = words.name_of("moves", plan.cause.move or "", "number")
        raise Refusal("out_of_range", name=said, low=asked.min, high=asked.max)
    if asked.spends:
        plan.costs[asked.spends] = max(0, value)
    return value


def name_things(turn: Turn, plan: Plan, terms: Terms) -> None:
    move, more = plan.move, plan.cause.more
    if "number" in move.reads and terms.number:
        more["number"] = terms.number
    asked_for = turn.state["prompts"][plan.prompt]["roll"] if plan.prompt else {}
    if terms.clock and move.names_clock:
        clock = turn.state["clocks"].get(terms.clock)
        if clock and not clock.get("archived") and turn.sees(clock_audience(clock, progress=False)):
            more["clock"] = terms.clock
        elif terms.clock != asked_for.get("clock"):  # One that was asked for may be gone by now.
            raise Refusal("no_such_clock", name=terms.clock)
    if terms.progress and move.takes_progress:
        if not move.suits(found("progress", terms.progress, turn.state["progress"].get(terms.progress))):
            plan.missing = Refusal("progress_unfit", name=words.progress(terms.progress))
        more["progress"] = terms.progress
    elif move.needs_progress:
        plan.missing = Refusal("needs_progress")


def shown_clock(turn: Turn, cause: Cause) -> str | None:
    """A card names its clock only if everybody sees that."""
    clock = turn.state["clocks"].get(id_ := cause.more.get("clock", ""))
    return id_ if clock and clock_audience(clock, progress=False) == EVERYONE else None


def take_terms(turn: Turn, plan: Plan, terms: Terms) -> None:
    """A default that is not on offer lapses."""
    listed = turn.pack.terms_of(plan.cause.move)
    given = {known("term", id_, listed): option for id_, option in terms.terms.items()}
    if not listed:
        return
    wanted = {id_: given.get(id_, term.default) for id_, term in listed.items()}
    picked = plan.cause.more["terms"] = {
        id_: known("option", option, listed[id_].choices)
        for id_, option in wanted.items()
        if option and (option != "no" or "no" in listed[id_].options)
    }
    facts = plan.facts(turn)
    for id_, term in listed.items():
        offered = [key for key, option in term.choices.items() if facts.allow(term) and facts.allow(option)]
        plan.open_terms |= {id_: offered} if offered else {}
        if id_ in picked and picked[id_] not in offered:
            if id_ in given:
                plan.missing = Refusal("term_not_now", name=_words(turn, plan.cause, id_, picked[id_]))
            del picked[id_]


def _picked(turn: Turn, cause: Cause) -> list[tuple[str, str, TermOption]]:
    listed, picks = turn.pack.terms_of(cause.move), cause.more.get("terms", {}).items()
    return [(id_, it, listed[id_].choices[it]) for id_, it in picks if id_ in listed and it in listed[id_].choices]


def _words(turn: Turn, cause: Cause, id_: str, option: str) -> Words:
    term, move = turn.pack.terms_of(cause.move)[id_], cause.move or ""
    path = ("moves", move, "terms", id_) if id_ in turn.pack.moves[move].terms else ("terms", id_)
    if term.options:
        return words.name_of(*path, "options", option)
    return words.name_of(*path) if term.name and option == TICKED else titled(id_)


def add_terms(turn: Turn, plan: Plan) -> None:
    for id_, key, option in _picked(turn, plan.cause):
        if option.adds:
            plan.add(plan.facts(turn).reckon(option.adds), _words(turn, plan.cause, id_, key))


def shown_terms(turn: Turn, cause: Cause) -> list[PickedTerm]:
    """Those that add to the roll are among its modifiers."""
    return [
        PickedTerm(id=id_, option=key, words=_words(turn, cause, id_, key), tone=option.tone)
        for id_, key, option in _picked(turn, cause)
        if not (option.adds and turn.pack.moves[cause.move or ""].way.modified)
    ]


def term_effects(turn: Turn, cause: Cause) -> list[Effect]:
    return [effect for _, _, option in _picked(turn, cause) for effect in option.effects]
