"""The short jobs: pictures, packs, statistics and odds."""

from functools import partial
from pathlib import Path

from companion import packs
from companion.campaign.copies import words_of
from companion.campaign.log import Moment
from companion.campaign.reader import Reader
from companion.packs import Game, folders
from companion.rules.display import describe
from companion.serving.on_screen import on_screen
from companion.serving.wire import Json
from companion.table import Seat, answer_query


def picture(upload: Path, kind: str) -> bytes:
    from companion.server.pictures import re_encode

    return re_encode(upload.read_bytes(), kind)


def statistics(campaign: Path, seat: Seat, moment: Moment, session: int | None) -> Json:
    with Reader(campaign) as reader:
        return dict(reader.statistics(seat, moment, session))


def odds(campaign: Path, seat: Seat, moment: Moment, query: Json) -> Json:
    with Reader(campaign) as reader:
        game = reader.game
        return answer_query(game.pack, moment.state, seat, query, reader.log, partial(words_of, game))


def load_game(source: str) -> Game:
    game = packs.load(source)
    _ = game.pack, game.revision  # Both are worked out on first use, and travel with it.
    return game


def describe_game(game: Game, language: str, gm: bool = False) -> tuple[Json, dict[str, str]]:
    """The pack as the pages need it, and the log's words."""
    return describe(game.translated(language), gm=gm), words_of(game, language)


def list_games(language: str) -> list[Json]:
    from companion.editor.store import Store

    return [
        {"id": source, "builtin": source in packs.builtin_ids(), "draft": Store(source).has_draft()}
        | _about(source, language)
        for source in folders.installed()
    ]


def _about(source: str, language: str) -> Json:
    try:
        game = packs.load(source)
    except packs.PackError as error:
        return {"name": source, "about": "", "look": "plain", "languages": [], "broken": on_screen(error, language)}
    pack = game.translated(written_in(game, language))
    about = {"name": pack.name, "about": pack.about, "look": pack.look, "languages": game.languages}
    return about | {"extends": pack.extends}


def written_in(game: Game, language: str) -> str:
    """The reader's language if the game has it, and otherwise English."""
    return language if language in game.languages else "en"
