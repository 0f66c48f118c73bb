"""The likeliest way to put a fault right, which the page offers as a button beside it."""

from companion.core.faults import UNDEFINED, Fault
from companion.core.state import Json, read
from companion.editor.checking import Draft
from companion.locales import translate
from companion.rules.terms import titled

NAMED = ("stats", "tracks", "conditions", "fields", "moves")
"""A name is all that one of these needs."""


def mend(found: Fault, draft: Draft, language: str) -> Json | None:
    """A ``label``, and the ``path`` to go to. With a ``value``, that is put there first."""
    id_, section = str(found.params.get("found")), str(found.params.get("section"))
    if found.code == "exactly":
        wanted = found.params["wanted"]
        return {"label": translate(language, "games.mend.set", value=wanted), "path": found.place, "value": wanted}
    if found.code in UNDEFINED and id_ == "options" and found.place[1] == "moves":
        return {"label": translate(language, "games.mend.options"), "path": [*found.place[:3], "options"]}
    if found.params.get("needed") == "target: optional" and found.place[1] == "moves":
        label = translate(language, "games.mend.target")
        return {"label": label, "path": [*found.place[:3], "target"], "value": "optional"}
    if found.code not in (*UNDEFINED, "unknown_name"):
        return None
    sections = NAMED if found.code == "unknown_name" else section.split(", ")
    for path in (["pack", it, id_] for it in sections):
        if isinstance(old := read(draft.opened.data, path), dict) and read(draft.work, path) is None:
            label = translate(language, "games.mend.bring_back", name=old.get("name", id_))
            return {"label": label, "path": path, "value": old}
    if section in NAMED and id_.isidentifier() and read(draft.work, path := ["pack", section, id_]) is None:
        name = id_.upper() if len(id_) <= len("hp") else titled(id_)
        return {"label": translate(language, "games.mend.add", name=name), "path": path, "value": {"name": name}}
    return None
