"""A character's sheet. All of it is public, except which phone holds it and its private fields."""

from typing import cast

from companion.core import Json, State, words
from companion.core.numbers import LARGEST, moves_of, track_range
from companion.core.prompts import as_options
from companion.core.state import Character, Choice, present
from companion.core.views import CharacterView, OpenRollView
from companion.mechanisms import MECHANISMS
from companion.rules.pack import Pack
from companion.table.orphans import orphans_of
from companion.table.views.beings import view_being


def view_character(pack: Pack, state: State, id_: str, *, gm: bool, private: bool) -> CharacterView:
    sheet = state["characters"][id_]
    ranges = {name: track_range(pack, sheet, name) for name in pack.tracks}
    tracks = {name: limits.clamp(sheet["tracks"].get(name, limits.usual)) for name, limits in ranges.items()}
    stated = (
        name
        for name, track in pack.tracks.items()
        if track.states and not (pack.harm.key and name == pack.harm.kept_on)
    )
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
        moves=moves_of(pack, state, sheet),
        granted=sheet.get("granted", []),
        hold={move: hold for move, hold in sheet["hold"].items() if move in pack.moves},
        status={**present(pack.harm.status(pack, state, id_)), "alerts": _alerts(pack, sheet, tracks)},
        **view_open_roll(pack, sheet),
        **view_being(pack, sheet, private=private),
    )
    for kind in MECHANISMS:
        cast(Json, seen).update(kind.character_view(pack, sheet))
    return present(seen)


def view_open_roll(pack: Pack, sheet: Character) -> OpenRollView:
    """The only part of a view that may depend on the open roll: ``Publication`` relies on that."""
    roll = sheet.get("open_roll", {})
    again = bool(roll) and not roll.get("rerolled") and "reroll" in pack.mechanisms.lets_players
    return present(OpenRollView(open_roll=roll.get("entry"), can_reroll=again))


def _alerts(pack: Pack, sheet: Character, tracks: dict[str, int]) -> list[Choice]:
    alerts = {id_: said for rules in pack.mechanisms.on for id_, said in rules.alerts(pack, sheet).items()}
    for name, track in pack.tracks.items():
        if track.flag_full and tracks[name] >= min(track.segments or LARGEST, track_range(pack, sheet, name).high):
            alerts[f"full:{name}"] = words.message("status.full", track=words.name_of("tracks", name))
    for kind, name in orphans_of(pack, sheet):
        alerts[f"orphan:{kind}:{name}"] = words.message("status.orphan", name=name)
    return as_options(alerts.items())
