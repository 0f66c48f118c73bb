"""A character's sheet. All of it is public, except which phone holds it and its private fields."""

from typing import cast

from companion.core import Cause, Json, Sheet, State, Words, words
from companion.core.facts import Facts
from companion.core.model import names_in
from companion.core.names import Names
from companion.core.numbers import LARGEST, moves_of
from companion.core.prompts import as_options
from companion.core.state import Character, Choice, present
from companion.core.views import CharacterView, OpenRollView
from companion.mechanisms import MECHANISMS
from companion.rules.pack import Pack
from companion.table.orphans import orphans_of
from companion.table.views.beings import view_being


def view_character(pack: Pack, state: State, id_: str, *, gm: bool, private: bool) -> CharacterView:
    sheet = state["characters"][id_]
    names = pack.names(sheet, state)
    ranges = {name: names.range(name) for name in pack.tracks if pack.has(sheet, "tracks", name)}
    tracks = {name: limits.clamp(sheet["tracks"].get(name, limits.usual)) for name, limits in ranges.items()}
    stated = (name for name in tracks if pack.tracks[name].states and not (pack.harm.key and name == pack.harm.kept_on))
    seen = CharacterView(
        name=sheet["name"],
        colour=sheet["colour"],
        portrait=sheet.get("portrait"),
        order=sheet["order"],
        retired=bool(sheet.get("retired")),
        claimed="player" in sheet,
        player=sheet.get("player") if gm else None,
        tracks=tracks,
        maxima={name: limits.high for name, limits in ranges.items()},
        track_states=present({name: words.track_state(pack, name, tracks[name]) for name in stated}),
        playbook=sheet.get("playbook"),
        choices=sheet.get("choices"),
        adds=_adds(pack, names) or None,
        moves=moves_of(pack, state, sheet),
        granted=sheet.get("granted", []),
        hold={move: hold for move, hold in sheet["hold"].items() if move in pack.moves},
        status={**present(pack.harm.status(pack, state, id_)), "alerts": _alerts(pack, state, id_, names, tracks)},
        **view_open_roll(pack, state, sheet),
        **view_being(pack, sheet, private=private),
    )
    if pack.sheets:  # A derived stat may read one.
        seen["stats"] = {name: names.score(name) for name in pack.stats}
    for kind in MECHANISMS:
        cast(Json, seen).update(kind.character_view(pack, sheet))
    return present(seen)


def view_open_roll(pack: Pack, state: State, sheet: Character) -> OpenRollView:
    """The only part of a view that may depend on the open roll: ``Publication`` relies on that."""
    roll = sheet.get("open_roll", {})
    again = bool(roll) and not roll.get("rerolled") and pack.mechanisms.let_players(state, "reroll")
    return present(OpenRollView(open_roll=roll.get("entry"), can_reroll=again))


def _adds(pack: Pack, names: Names) -> dict[str, int]:
    adds = {name: names.stat(name) for name, stat in pack.stats.items() if stat.adds}
    for id_, marked in names.being.get("conditions", {}).items() if adds else ():
        for name, by in marked.get("modifies", pack.conditions[id_].modifies if id_ in pack.conditions else {}).items():
            if name in adds and (isinstance(by, int) or names_in(by)):
                adds[name] = max(min(pack.stats[name].adds.values()), adds[name] + names.reckon(by))
    return adds


def track_alerts(names: Names, sheet: Sheet, tracks: dict[str, int]) -> dict[str, Words]:
    alerts: dict[str, Words] = {}
    for name, value in tracks.items():
        track, said = names.pack.parts_of(sheet).tracks[name], words.part(sheet, "tracks", name)
        if track.flag_full and value >= min(
            track.segments or LARGEST, names.range(name, sheet.id if sheet.is_shared else None).high
        ):
            alerts[f"full:{name}"] = words.message("status.full", track=said)
        if track.flag_over is not None and value > (most := names.reckon(track.flag_over)):
            alerts[f"over:{name}"] = words.message("status.over", track=said, most=most)
    return alerts


def _alerts(pack: Pack, state: State, character: str, names: Names, tracks: dict[str, int]) -> list[Choice]:
    sheet = state["characters"][character]
    alerts = {id_: said for rules in pack.mechanisms.on for id_, said in rules.alerts(pack, sheet).items()}
    alerts |= track_alerts(names, Sheet(character), tracks)
    for name in (it for it in pack.due_moves if not sheet.get("dead") and it in moves_of(pack, state, sheet)):
        if Facts(pack, state, Cause(character, name)).hold(pack.moves[name].due):
            alerts[f"move:{name}"] = words.name_of("moves", name)
    for kind, name in orphans_of(pack, sheet):
        alerts[f"orphan:{kind}:{name}"] = words.message("status.orphan", name=words.name_of(f"{kind}s", name))
    return as_options(alerts.items())
