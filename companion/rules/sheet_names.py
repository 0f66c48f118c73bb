"""The ``@`` names by which a formula reads a character's numbers."""

from collections.abc import Mapping

from companion.rules.pack import Pack

Values = Mapping[str, int]


def sheet_names(pack: Pack, stats: Values, tracks: Values, skills: Values, armor: int) -> dict[str, int]:
    """``@cool``, ``@stats.cool``, and Foundry's ``@stats.cool.value``. What is left out is 0."""
    typed = {name.casefold().replace(" ", "_"): level for name, level in skills.items()}
    groups = {
        "skills": dict.fromkeys(pack.checks.skills, 0) | typed,
        "tracks": {name: tracks.get(name, 0) for name in pack.tracks},
        "stats": {name: stats.get(name, 0) for name in pack.stats},
    }
    data = {"armor": armor}
    for group, numbers in groups.items():
        for name, value in numbers.items():
            data |= dict.fromkeys((name, name.upper(), f"{group}.{name}", f"{group}.{name}.value"), value)
    return data


def blank_names(pack: Pack) -> dict[str, int]:
    """Every name that any character of this game has, at 0."""
    return sheet_names(pack, {}, {}, {}, 0)
