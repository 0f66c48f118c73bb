"""Effects that put a choice or a yes-or-no question to a person."""

from companion.core import Cause, Turn, words
from companion.core.prompts import YES_OR_NO, Answer, agreed, as_options, ask
from companion.rules.effects import Ask, Choose, ClearCondition
from companion.rules.moves import OptionList
from companion.rules.side_rolls import may_roll, option_effects
from companion.table.play.moves.effects import label, move_of, restored, stored


def _answerer(cause: Cause, by: str) -> str | None:
    return {"player": cause.who("self"), "target": cause.target}.get(by)


def _in_order(listed: OptionList | None, picked: list[str]) -> list[str]:
    """As they were picked, but those that clear a condition first, since it may block the others."""
    options = listed.options if listed else {}
    clearing = {id_ for id_, it in options.items() if any(isinstance(effect, ClearCondition) for effect in it.effects)}
    return sorted(picked, key=lambda id_: id_ not in clearing)


def pick(turn: Turn, cause: Cause, source: str, picked: list[str]) -> bool:
    """Lets options happen, and tells whether one stops what would follow."""
    (move_id, listed), stops = turn.pack.list_of(cause.move, source), False
    for id_ in _in_order(listed, picked):
        turn.chosen(words.option(move_id, source, id_), id_)
        if listed and (option := listed.options.get(id_)):
            turn.run(cause, option.effects)
            stops |= option.stops
    return stops


def choose(effect: Choose, turn: Turn, cause: Cause) -> None:
    move_id, listed = turn.pack.list_of(cause.move, effect.source)
    if listed is None:
        return
    offered = [id_ for id_, option in listed.options.items() if turn.allows(cause, option)]
    if effect.choose == "all":
        if not pick(turn, cause, effect.source, offered):
            turn.run(cause, effect.then)
        return
    if (count := min(turn.worked(cause, effect.choose), len(offered) + listed.own)) < 1:
        return
    title = words.message("prompt.may_choose" if effect.optional else "prompt.choose", count=count)
    if listed.name:
        title = words.titled(words.name_of(*(("moves", move_id) if move_id else ()), "lists", effect.source), title)
    move = move_of(turn, cause)
    ask(
        turn,
        "choose",
        cause,
        title,
        _answerer(cause, effect.by),
        as_options((id_, words.option(move_id, effect.source, id_)) for id_ in offered),
        count=count,
        least=0 if effect.optional else count,
        optional=effect.optional,
        text=words.message("prompt.own_words") if listed.own else None,
        kept={"source": effect.source, "then": stored(effect.then)},
        rolls=may_roll(turn.pack, move, [*option_effects(turn.pack, move, effect.source), *effect.then]) or None,
    )


def options_picked(turn: Turn, answer: Answer) -> None:
    stops = pick(turn, answer.cause, answer.kept("source"), answer.options)
    if answer.text:
        turn.chosen(answer.text)
    if (answer.options or answer.text) and not stops:
        turn.run(answer.cause, restored(answer.kept("then")))


def ask_yes_or_no(effect: Ask, turn: Turn, cause: Cause) -> None:
    question, answerer = label(turn, cause, effect.ask), _answerer(cause, effect.by)
    kept = {"then": stored(effect.then), "otherwise": stored(effect.otherwise)}
    rolls = may_roll(turn.pack, move_of(turn, cause), [*effect.then, *effect.otherwise]) or None
    ask(turn, "ask", cause, question, answerer, YES_OR_NO, kept=kept, rolls=rolls)


def yes_or_no_answered(turn: Turn, answer: Answer) -> None:
    turn.run(answer.cause, restored(answer.kept("then" if agreed(turn, answer) else "otherwise")))
