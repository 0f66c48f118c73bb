"""The handout that shows what is being edited."""

from companion.core import Json
from companion.editor.trial.subject import Focused, Subject
from companion.handouts import KINDS, Options, Source, render
from companion.packs import Game
from companion.rules.pack import Pack
from companion.table.parsing import parse_part

HANDOUTS = {
    "moves": "moves",
    "groups": "moves",
    "terms": "moves",
    "playbooks": "playbooks",
    "tables": "tables",
    "notes": "tables",
    "bestiary": "foes",
    "sheets": "shared",
    "progress": "progress",
    "gm_moves": "threats",
    "dice": "odds",
    "outcomes": "odds",
    "edges": "odds",
}
"""By part of the pack. Any other part shows on the blank character sheet."""
MOST = {"moves": 24, "playbooks": 1, "tables": 12, "notes": 12, "bestiary": 6, "sheets": 2}
"""The entries of a whole part that are printed: a page or two, so that a long game keeps up with the typing."""


class Asked(Focused):
    paper: str = "a4"


def printed(game: Game, asked: Json, language: str) -> Json:
    request = parse_part(Asked, asked)
    subject = request.subject(game.pack)
    kind, only = _handout(game.pack, subject)
    source = Source(game.pack, language, gm=subject.is_secret(game.pack))
    handout = render(kind, source, Options(paper=request.paper, only=only))
    return {"kind": kind, "title": handout.title, "html": handout.text}


def _handout(pack: Pack, subject: Subject) -> tuple[str, tuple[str, ...]]:
    """Its kind, and the ids that it is narrowed to."""
    part, id_ = subject
    if books := pack.owners.get(part, {}).get(id_):
        return "playbooks", (books[0],)
    kind = HANDOUTS.get(part, "character")
    if id_ and part in MOST:
        return kind, (id_,)
    if kind == "moves":
        ids = [name for name, move in pack.moves.items() if subject.among("groups") in ("", move.group)]
        part = "moves"
    elif part in MOST:
        ids = list(getattr(pack if part == "bestiary" else pack.public, part))
    else:
        return kind if KINDS[kind].suits(pack) else "character", ()
    return (kind, tuple(ids[: MOST[part]])) if ids or kind == "foes" else ("character", ())
