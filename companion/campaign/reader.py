"""Reading a campaign, whether or not a server is playing it. Everything passes the table's gate."""

from itertools import takewhile
from pathlib import Path
from typing import Self

from companion.campaign import copies, file
from companion.campaign.log import Json, Log, Moment
from companion.core.views import Entry
from companion.table import Seat, statistics, view, visible_pictures
from companion.table.statistics import Statistics
from companion.table.views.whole import departed


class Reader:
    """The campaign as it was when this was opened. Use it from one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._connection = file.connect_read_only(self.path)
        self.log = Log(self._connection)
        self._glossaries: dict[str, dict[str, str]] = {}
        try:
            with file.reading(self.path):
                self._connection.execute("BEGIN")
                self.settings = file.read_settings(self._connection)
                self.game = copies.read(self._connection, self.settings)
                self.now = self.log.replay()
                self._connection.execute("COMMIT")
        except BaseException:
            self._connection.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    @property
    def name(self) -> str:
        return str(self.settings["name"])

    @property
    def language(self) -> str:
        return str(self.settings["language"])

    def nearest_language(self, asked: str) -> str:
        """That one if the game has it, or else English, or else the game's own."""
        return next(code for code in (asked, "en", *self.game.languages) if code in self.game.languages)

    def view(self, seat: Seat, moment: Moment | None = None) -> Json:
        """The state as a seat may see it, with the newest entries as its ``log``."""
        moment = moment or self.now
        page = self.log.page(seat, moment)
        return view(self.game.pack, moment.state, seat) | {"log": page["entries"] if page else []}

    def story_view(self, seat: Seat) -> Json:
        """For handouts, which name the foes of past fights too."""
        seen = self.view(seat)
        return seen | {"npcs": departed(self.now.state) | seen["npcs"]}

    def entries(self, seat: Seat, session: int | None = None) -> list[Entry]:
        """The whole log as a seat may see it, or one game session of it. Oldest first."""
        found = self.log.entries(seat, self.now) if session is None else self.log.of_sessions(seat, self.now, [session])
        return list(found)[::-1]

    def statistics(self, seat: Seat, moment: Moment, session: int | None) -> Statistics:
        """Of the whole campaign, or of one game session since it was last started."""
        entries = self.log.entries(seat, moment)
        if session is not None:
            up_to = self.log.of_sessions(seat, moment, range(session + 1))
            entries = takewhile(lambda entry: entry["session"] == session, up_to)
        return statistics(self.game.pack, list(entries)[::-1])

    def glossary(self, language: str) -> dict[str, str]:
        """The words for the log, with those that only the campaign's older packs had."""
        if language not in self._glossaries:
            self._glossaries[language] = self.older_words(language) | copies.words_of(self.game, language)
        return self._glossaries[language]

    def older_words(self, language: str) -> dict[str, str]:
        return copies.older_words(self._connection, language)

    def picture(self, picture: str, seat: Seat, moment: Moment | None = None) -> bytes | None:
        """A WebP picture, if the seat sees it or sent it."""
        row = self._connection.execute("SELECT owner, data FROM pictures WHERE id = ?", (picture,)).fetchone()
        if row and (row[0] == seat.id or picture in visible_pictures(self.game.pack, (moment or self.now).state, seat)):
            return bytes(row[1])
        return None


def check_whole(path: Path) -> None:
    """Reads every page, and then opens the campaign as the GM's console would."""
    file.check_pages(path)
    with Reader(path) as reader, file.reading(path):
        reader.view(Seat("gm"))
