"""What would be affected if a part were deleted. In the game, that is whatever the checks would then complain of."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from companion.campaign.errors import CampaignError
from companion.campaign.reader import Reader
from companion.core.faults import UNDEFINED, Fault
from companion.core.state import Json, State, read
from companion.editor.changes import Change
from companion.editor.checking import Draft
from companion.editor.opening import open_game
from companion.packs import PackError


def in_game(before: Draft, path: list[str]) -> list[Json]:
    """Each place. A mere ``mention`` in a list or a map can go with the part; the others are left to mend."""
    after = Draft(before.opened, [*before.changes, Change(path=path, was=read(before.work, path))])
    known = {(it.code, it.place) for it in before.faults}
    new = [it for it in after.faults if (it.code, it.place) not in known and list(it.place[: len(path)]) != path]
    uses = [{"place": it.place, "mention": _is_mention(it, after.work)} for it in new]
    if path[1] in ("stats", "tracks") and len(path) == 3:
        naming = (key.split(".") for key, text in after.texts.items() if f"{{{path[2]}}}" in text)
        uses += [{"place": ["pack", *place], "mention": False} for place in naming]
    return uses


def _is_mention(found: Fault, work: Any) -> bool:
    """The last of a list is more than a mention: an empty list often means "any"."""
    *outer, last = found.place
    if found.code not in UNDEFINED:
        return False
    for step in outer:
        work = work[step]
    if isinstance(work, list):
        return isinstance(work[int(last)], str) and (len(work) > 1 or outer[1] == "playbooks")
    return last == found.params["found"] and last in work and work[last] != last


def in_house_rules(heirs: list[str], path: list[str]) -> Iterator[str]:
    """The names of those whose own file changes the part, or needs it."""
    for heir in heirs:
        with suppress(PackError):  # It does not load as it is.
            opened = open_game(heir, "")
            own = {"pack": opened.rules.own}
            used = in_game(Draft(opened, []), path) if read(opened.data, path) is not None else []
            places = [path, *(takewhile(lambda step: isinstance(step, str), it["place"]) for it in used)]
            if any(read(own, list(place)) is not None for place in places):
                yield str(opened.rules.own.get("name", heir))


def in_campaigns(campaigns: list[Path], path: list[str]) -> Iterator[Json]:
    """Each campaign that holds something of it, and on which sheets."""
    for file in campaigns:
        try:
            with Reader(file) as reader:
                name, holders = reader.name, list(_holders(reader.now.state, path[1:]))
        except CampaignError:
            name, holders = file.stem, ["?"]
        if holders:
            yield {"name": name, "holders": [holder for holder in holders if holder]}


def _holders(state: State, path: list[str]) -> Iterator[str]:
    if path[0] == "sheets" and read(state, path):
        yield ""
    if path[0] == "progress" and any(len(path) < 3 or path[-1] in it.values() for it in state["progress"].values()):
        yield ""
    causes = [prompt.get("cause", {}) for prompt in state["prompts"].values()]
    choosing = {cause.get("character") for cause in causes if path == ["moves", cause.get("move")]}
    for id_, being in (*state["characters"].items(), *state["npcs"].items()):
        if id_ in choosing or (len(path) > 1 and _holds(being, path)):
            yield being["name"]


def _holds(being: Mapping[str, Any], path: list[str]) -> bool:
    match path:
        case ["playbooks", id_]:
            return being.get("playbook") == id_
        case ["playbooks", book, "choices", choice, *rest]:
            picked = being.get("choices", {}).get(choice, ()) if being.get("playbook") == book else ()
            return rest[-1] in picked if rest else bool(picked)
        case ["moves", id_]:
            return id_ in (*being.get("granted", ()), *being.get("hold", ()))
        case ["gear", id_]:
            return any(item.get("gear") == id_ for item in being.get("items", {}).values())
        case ["mechanisms", "checks", _, id_]:
            return id_ in being.get("skills", ())
        case ["stats" | "tracks" | "fields" | "conditions" as section, id_]:
            return id_ in being.get(section, ())
    return False
