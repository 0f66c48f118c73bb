"""The ``@`` names by which a typed formula reads a sheet's numbers."""

from companion.core.state import Being, State
from companion.rules.pack import Pack


def sheet_names(pack: Pack, being: Being, state: State | None = None) -> dict[str, int | str]:
    """``@cool``, ``@stats.cool``, and Foundry's ``@stats.cool.value``. A skill that was typed has a name too."""
    data: dict[str, int | str] = {}
    for skill, level in being.get("skills", {}).items():
        name = skill.casefold().replace(" ", "_")
        data |= dict.fromkeys((name, name.upper(), f"skills.{name}", f"skills.{name}.value"), level)
    names = pack.names(being, state)
    return data | {
        name: names[name]
        for name, source in pack.sources.items()
        if name not in data or source.kind in ("stat", "track")
    }


def blank_names(pack: Pack) -> dict[str, int]:
    """Every name that any character of this game has, at 0."""
    return dict.fromkeys(pack.sources, 0)
