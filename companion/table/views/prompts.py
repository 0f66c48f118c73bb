"""Open prompts, as the table sees them."""

from companion.core import Pack, State, words
from companion.core.prompts import as_options
from companion.core.seats import Seat
from companion.core.state import Choice, Clock, Prompt, in_order, present
from companion.core.views import PromptView
from companion.mechanisms import MECHANISMS

DIFFICULTY = {"dv", "difficulty"}
BINDING = {*DIFFICULTY, "number", "injury"}
"""The terms of an asked move that only the GM may change."""


def running_clocks(state: State) -> list[tuple[str, Clock]]:
    clocks = state["clocks"]
    return [(id_, clocks[id_]) for id_ in in_order(clocks) if not clocks[id_].get("archived")]


def is_live(state: State, prompt: Prompt) -> bool:
    """False once the making of its character has been undone."""
    return all(not id_ or id_ in state["characters"] for id_ in (prompt["cause"]["character"], prompt.get("answerer")))


def options_of(state: State, prompt: Prompt) -> list[Choice]:
    """Some lists follow the table while the prompt is open."""
    if prompt["kind"] != "clocks":
        character = state["characters"].get(prompt["cause"]["character"])
        return [
            it for it in prompt["options"] if all(kind.still_offers(prompt, character, it["id"]) for kind in MECHANISMS)
        ]
    clocks = running_clocks(state)
    tags = sorted({tag for _, clock in clocks for tag in clock.get("tags", ())}) if prompt["count"] > 1 else []
    by_tag = as_options((f"tag:{tag}", words.message("prompt.tag", tag=tag)) for tag in tags)
    tied = {clock.get("threat") for _, clock in clocks} if prompt["count"] > 1 else ()
    threats = [(id_, it["name"]) for id_, it in state["threats"].items() if id_ in tied and not it.get("archived")]
    by_threat = as_options((f"threat:{id_}", words.message("prompt.threat", name=name)) for id_, name in threats)
    return by_threat + by_tag + as_options((id_, words.clock(id_)) for id_, _ in clocks)


def _fixed(prompt: Prompt, *, gm: bool) -> list[str]:
    """The terms that this seat's form must not offer to change. A blow has made its injury already."""
    fixed: set[str] = set()
    if not (gm or prompt["cause"].get("roll")):  # Those of a move that another roll offers are only a start.
        fixed = (BINDING & prompt["roll"].keys()) | {f"terms.{id_}" for id_ in prompt["roll"].get("terms", ())}
    if prompt["cause"].get("blow") and not prompt["cause"].get("roll"):
        fixed.add("injury")
    return sorted({*fixed, *prompt.get("fixes", ())})


def view_prompt(pack: Pack, state: State, prompt: Prompt, seat: Seat, seen: frozenset[str]) -> PromptView | None:
    gm = seat.role == "gm"
    if not (gm or (seat.at_table and not seen.isdisjoint(prompt["readers"]))) or not is_live(state, prompt):
        return None
    cause, answerer, clocks = prompt["cause"], prompt.get("answerer"), prompt["kind"] == "clocks"
    holder = state["characters"][answerer].get("player") if answerer else None
    options = options_of(state, prompt) if gm or not clocks else []
    move = prompt["roll"]["move"] if "roll" in prompt else cause.get("move")
    context = [words.character(cause["character"])] if cause["character"] else []
    if cause.get("move") and (cause["move"] != move or "roll" not in prompt):
        context.append(words.name_of("moves", cause["move"]))
    if "about" in prompt:
        context.append(prompt["about"])
    dismisses = prompt.get("optional") or (
        holder == seat.player and pack.mechanisms.let_players(state, "prompt.dismiss")
    )
    shown = PromptView(
        character=answerer or cause["character"] or None,
        move=move,
        entry=prompt["entry"],
        order=prompt["order"],
        by="player" if answerer else "gm",
        answerer=answerer,
        mine=holder == seat.player,
        secret=(gm and clocks) or not {"public", "table"} & set(prompt["readers"]),
        title=prompt["title"],
        context=context,
        optional=bool(prompt.get("optional")),
        least=prompt["least"],
        count=min(prompt["count"], max(1, len(options) + ("text" in prompt))) if clocks else prompt["count"],
        options=options,
        text=prompt.get("text"),
        number=prompt.get("number"),
        roll=prompt.get("roll"),
        fixed=_fixed(prompt, gm=gm) if "roll" in prompt else None,
        rolls=prompt.get("rolls"),
        opposed=prompt.get("opposed"),
        # A prompt that needs no pick is declined by answering it with none.
        can=["dismiss"] if gm or (dismisses and prompt["least"]) else [],
    )
    return present(shown) | {"character": shown["character"], "move": move}
