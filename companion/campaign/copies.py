"""The campaign's copies of its pack: the latest plays on if the folder is gone, and older ones word old entries."""

import sqlite3
from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json, to_json

from companion.campaign.file import write_settings
from companion.packs import Game, PackError
from companion.rules.display import glossary


def settings_for(game: Game) -> dict[str, Any]:
    """``stamp`` lets a later start see that the files are unchanged without parsing them."""
    stamp = [list(file) for file in game.stamp]
    return {"game": game.source, "game_name": game.pack.name, "revision": game.revision, "stamp": stamp}


def read(connection: sqlite3.Connection, settings: Mapping[str, Any]) -> Game:
    (body,) = connection.execute("SELECT body FROM packs WHERE revision = ?", (settings["revision"],)).fetchone()
    try:
        game = Game.from_json(from_json(body))
    except PackError as error:
        raise ValueError("the pack's copy cannot be read") from error
    game.source = settings["game"]
    game.stamp = tuple((name, time, size) for name, time, size in settings.get("stamp", ()))
    return game


def words_of(game: Game, language: str) -> dict[str, str]:
    return glossary(game.pack, game.translated(language))


def glossaries(game: Game) -> bytes:
    """What is kept of a pack's words once another version replaces it."""
    return to_json({language: words_of(game, language) for language in game.languages})


def write(connection: sqlite3.Connection, game: Game, replaced_words: bytes | None = None) -> None:
    connection.execute("UPDATE packs SET glossaries = ? WHERE used = (SELECT max(used) FROM packs)", (replaced_words,))
    connection.execute(
        "INSERT OR REPLACE INTO packs VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM packs), ?, NULL)",
        (game.revision, to_json(game.to_json())),
    )
    write_settings(connection, settings_for(game))


def older_words(connection: sqlite3.Connection, language: str) -> dict[str, str]:
    merged: dict[str, str] = {}
    for (body,) in connection.execute("SELECT glossaries FROM packs WHERE glossaries NOT NULL ORDER BY used"):
        by_language = from_json(body)
        merged |= by_language.get(language) or next(iter(by_language.values()))
    return merged
