"""Effects that change what a sheet is: its stats, its fields and its moves."""

from companion.core import Cause, Sheet, Turn, Words, words
from companion.core.numbers import own_moves
from companion.core.prompts import Answer, as_options, ask
from companion.rules.effects import ChangeStat, Learn, SetField
from companion.table.play.characters.parts import field_name, notice_stats, set_fields
from companion.table.play.moves.effects import decided, label, move_of, stored


def _step(turn: Turn, cause: Cause, effect: ChangeStat, stat: str, by: int) -> int:
    """How far it can go."""
    path = cause.actor.at("stats", stat)
    now, limits = turn.number(path), turn.range(path)
    most = limits.high if effect.most is None else max(now, turn.facts(cause).reckon(effect.most))
    return min(most, limits.clamp(now + by)) - now


def change_stat(effect: ChangeStat, turn: Turn, cause: Cause) -> None:
    by, own = turn.worked(cause, effect.by), turn.pack.own_stats
    if effect.stat in own:
        before = turn.character(cause.character)["stats"]
        turn.add(cause.actor.at("stats", effect.stat), _step(turn, cause, effect, effect.stat, by))
        notice_stats(turn, cause.actor, before)
    elif effect.stat == "ask":
        movable = [stat for stat in effect.among or own if stat in own and _step(turn, cause, effect, stat, by)]
        if (move := move_of(turn, cause)) and not move.way.rolls and (named := cause.more.get("stat")) in movable:
            change_stat(effect.model_copy(update={"stat": named, "by": by}), turn, cause)
        elif options := as_options((stat, words.name_of("stats", stat)) for stat in movable):
            title, kept = (
                words.message("prompt.stat", by=words.signed(by)),
                stored([effect.model_copy(update={"by": by})]),
            )
            ask(turn, "stat", cause, title, cause.character, options, kept={"effect": kept})


def stat_picked(turn: Turn, answer: Answer) -> None:
    turn.run(answer.cause, decided(answer, stat=answer.options[0]))


def learn(effect: Learn, turn: Turn, cause: Cause) -> None:
    character = turn.character(cause.character)
    book, had = turn.pack.playbook_of(character), own_moves(turn.pack, character)
    left = [move for move in book.optional_moves if move not in had] if book else []
    if count := min(effect.learn, len(left)):
        options, title = as_options((id_, words.name_of("moves", id_)) for id_ in left), "prompt.learn"
        ask(turn, "learn", cause, words.message(title), cause.character, options, count=count, least=0, optional=True)


def moves_picked(turn: Turn, answer: Answer) -> None:
    had = turn.character(answer.cause.character).get("granted", [])
    turn.set(answer.cause.actor.at("granted"), list(dict.fromkeys([*had, *answer.options])) or None)
    for move in answer.options:
        turn.chosen(words.name_of("moves", move), move)


def _field(turn: Turn, cause: Cause, ref: str) -> tuple[Sheet, str] | None:
    found = turn.pack.find("fields", ref, cause.actor)
    return found if found and found[0].id else None


def set_field(effect: SetField, turn: Turn, cause: Cause) -> None:
    if (found := _field(turn, cause, effect.field)) is None:
        return
    (sheet, id_), value = found, effect.to
    field, name = turn.pack.fields_of(sheet)[id_], field_name(turn, sheet, id_)
    if value == "ask" and field.kind != "pick":
        kept = {"field": effect.field}
        ask(turn, "field", cause, name, cause.who("self"), text=name, least=0, optional=True, kept=kept)
        return
    said: Words
    if field.kind == "number":
        value = said = turn.worked(cause, value, name)
    elif field.kind == "dice":
        value = said = turn.facts(cause).spelled(str(value))
    elif field.kind == "pick":
        value, said = str(value), turn.local_pack.parts_of(sheet).fields[id_].options.get(str(value), "")
    else:
        value = said = turn.written(label(turn, cause, str(value))) if value else ""
    if field.kind != "pick" or said:
        set_fields(turn, sheet, {id_: value}, {})
        turn.remark(words.titled(name, said), audience=turn.watchers(sheet.at("fields", id_)))


def field_written(turn: Turn, answer: Answer) -> None:
    if answer.text and (found := _field(turn, answer.cause, answer.kept("field"))):
        (sheet, id_), text = found, answer.text
        path, kind = sheet.at("fields", id_), turn.pack.fields_of(sheet)[id_].kind
        value = int(text) if kind == "number" and text.isdecimal() and len(text) < 7 else text
        set_fields(turn, sheet, {id_: f"{turn.get(path) or ''}\n{text}".strip() if kind == "long" else value}, {})
        turn.remark(text, audience=turn.watchers(path))
