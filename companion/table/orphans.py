"""What a campaign uses and its pack no longer has. It is kept, and returns with the pack's next edit."""

from companion.core import State
from companion.core.state import Character
from companion.rules.pack import Pack


def orphans(pack: Pack, state: State) -> list[tuple[str, str]]:
    own = {orphan for character in state["characters"].values() for orphan in orphans_of(pack, character)}
    asked = {prompt["cause"].get("move") for prompt in state["prompts"].values()}
    return sorted(own | {("move", move) for move in asked if move and move not in pack.moves})


def orphans_of(pack: Pack, character: Character) -> list[tuple[str, str]]:
    moves = dict.fromkeys((*character.get("granted", ()), *character["hold"]))
    listed = (name for name, marked in character.get("conditions", {}).items() if "name" not in marked)
    return [
        *(("stat", name) for name in character["stats"] if name not in pack.stats),
        *(("track", name) for name in character["tracks"] if name not in pack.tracks),
        *(("move", name) for name in moves if name not in pack.moves),
        *(("field", name) for name in character.get("fields", ()) if name not in pack.sheet_fields),
        *(("condition", name) for name in listed if name not in pack.conditions),
    ]
