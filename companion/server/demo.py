"""A short scene that plays by itself, over and over, to show the overlay and to set OBS up against."""

# Each built-in game has a demo.yaml beside its pack.yaml, with these keys:
#
#   cast     Character id to the fields of its `character.create`. They are made first.
#   opening  Plain commands that are played once: gear, clocks, foes, `session.start`.
#   scene    Steps that are played over and over. Give the moves their `faces`, so that the story holds together.
#   reset    Steps that follow each scene, once its open prompts are dismissed. They leave the table as the opening
#            did, which tests/server/test_demo.py checks, as it does that no command is refused.
#
# A step is one of these. Each may have a `pause`: the seconds to wait after each command that it sends.
#
#   {type: clock.tick, clock: alarm, by: 2}   Any command of docs/protocol.md, sent by the GM.
#   {type: bonus.remove, character: io, each: {bonus: characters.io.bonuses}}
#                                             For random ids: once for each id at that place in the GM's view.
#   {answer: first}                           Answers every open prompt that has options with its first ones.
#   {answer: {value: 2, faces: [4]}}          Answers the oldest open prompt with these fields of `prompt.answer`.
#
# Any text may be given by language, as {en: The docks, pl: Doki}. English stands in for a language that is left out.

import asyncio
import contextlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ruamel.yaml import YAML

from companion.campaign.live import Campaign, new_id
from companion.errors import CompanionError
from companion.locales import LANGUAGES
from companion.packs import folders
from companion.serving.errors import ServerError
from companion.table import Seat, view

GAME = folders.builtin_ids()[0]
GM = Seat("gm")
DISMISS_ALL = {"type": "prompt.dismiss", "each": {"prompt": "prompts"}}

Json = dict[str, Any]
Beat = tuple[Json, float]
"""A command, and the seconds until the next."""


@cache
def script(game: str, language: str) -> Json:
    """A built-in game's demo.yaml, with its texts in one language."""
    if game not in folders.builtin_ids():
        raise ServerError("demo_game", games=", ".join(folders.builtin_ids()))
    text = (folders.GAMES / game / "demo.yaml").read_text(encoding="utf-8")
    return dict(_worded(YAML(typ="safe").load(text), language))  # PyYAML would read the field `on` as true.


def _worded(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_worded(inner, language) for inner in value]
    if not isinstance(value, dict):
        return value
    if "en" in value and value.keys() <= set(LANGUAGES):
        return value.get(language, value["en"])
    return {key: _worded(inner, language) for key, inner in value.items()}


def opening(language: str, game: str = GAME) -> Iterator[Beat]:
    written = script(game, language)
    for name, sheet in written["cast"].items():
        yield {"type": "character.create", "character": name, **sheet}, 0
    yield from map(_beat, written["opening"])


def scene(campaign: Campaign) -> Iterator[Beat]:
    """It ends as it began. Each beat is to be played before the next is asked for, since answers read the table."""
    written = script(campaign.settings.get("began_with", campaign.game.source), campaign.language)
    yield from _beats(campaign, [*written["scene"], DISMISS_ALL, *written["reset"]])


def _beat(step: Json) -> Beat:
    return {key: value for key, value in step.items() if key != "pause"}, step.get("pause", 0)


def _beats(campaign: Campaign, steps: Iterable[Json]) -> Iterator[Beat]:
    for command, pause in map(_beat, steps):
        if "answer" in command:
            for fields in _answers(_seen(campaign, "prompts"), command["answer"]):
                yield {"type": "prompt.answer", **fields}, pause
        elif "each" in command:
            [(field, path)] = command.pop("each").items()
            for id_ in _seen(campaign, path):
                yield command | {field: id_}, pause
        else:
            yield command, pause


def _answers(prompts: Json, answer: str | Json) -> Iterator[Json]:
    if isinstance(answer, dict):
        yield {"prompt": min(prompts, key=lambda name: prompts[name]["order"], default=""), **answer}
        return
    for name, prompt in prompts.items():
        if options := [option["id"] for option in prompt["options"]][: prompt["count"]]:
            yield {"prompt": name, "options": options}


def _seen(campaign: Campaign, path: str) -> Json:
    """A part of the GM's view, or nothing if it is gone."""
    part: Json = dict(view(campaign.game.pack, campaign.now.state, GM))
    for key in path.split("."):
        part = part.get(key, {})
    return part


async def play(campaign: Campaign) -> None:
    """The GM may join in. What their changes make impossible is passed over."""
    beats = opening(campaign.language, campaign.game.source)
    while True:
        for command, pause in beats:
            with contextlib.suppress(CompanionError):
                await campaign.submit(GM, command | {"id": new_id()})
            await asyncio.sleep(pause)
        beats = scene(campaign)
