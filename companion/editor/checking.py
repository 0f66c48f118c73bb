"""A draft's faults, and as much of it as can be played."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from companion.core.commands import Part
from companion.core.state import Json, read
from companion.editor.changes import Change, applied
from companion.editor.errors import EditorError
from companion.editor.excerpts import playable
from companion.editor.opening import Opened
from companion.editor.translating import faults_of
from companion.packs import Game, folders
from companion.packs.faults import Fault, fault
from companion.packs.loader import judged
from companion.packs.shape import laid_over, shaped
from companion.packs.texts import key_of, leaves, texts_of
from companion.packs.validation import salvaged, validated
from companion.rules.pack import Pack
from companion.table.commands import parse_part

KEPT = ("format", "id", "extends")
"""No form changes these."""


class Language(Part):
    machine_written: bool = False
    texts: dict[str, str] = {}


class Draft:
    """The saved game with some changes."""

    def __init__(self, opened: Opened, changes: Sequence[Change]) -> None:
        if any(change.path[0] == "pack" and change.path[1] in KEPT for change in changes):
            raise EditorError("bad_field", field="changes", reason=", ".join(KEPT))
        self.opened, self.changes = opened, changes
        self.work, self.clashes = applied(opened.data, changes)
        for language in self.work["lang"].values():
            parse_part(Language, language)
        self._games: dict[tuple[str, ...], Game | None] = {}

    @cached_property
    def _shaped(self) -> tuple[Json, list[Fault]]:
        """Most of a large game is moves that the draft has not touched, so those are shaped only once."""
        pack, known = self.work["pack"], self.opened.shaped_moves
        moves = pack["moves"] if isinstance(pack.get("moves"), dict) else {}
        saved = read(self.opened.data, ["pack", "moves"])
        untouched = {id_: known[id_] for id_, move in moves.items() if id_ in known and move is saved[id_]}
        rest = pack | {"moves": {id_: {} if id_ in untouched else it for id_, it in moves.items()}} if moves else pack
        unknown: list[Fault] = []
        data = laid_over(None, shaped(rest, Pack, unknown))
        return data | {"moves": data["moves"] | untouched} if untouched else data, unknown

    @property
    def data(self) -> Json:
        """The pack as a file would give it."""
        return self._shaped[0]

    @cached_property
    def _judged(self) -> tuple[Pack | None, list[Fault]]:
        return judged(*self._shaped)

    @cached_property
    def pack(self) -> Pack | None:
        """Without its invalid values."""
        return self._judged[0] or salvaged(self.data, validated(self.data)[1])[0]

    @cached_property
    def texts(self) -> dict[str, str]:
        return texts_of(self.pack) if self.pack else {}

    @cached_property
    def faults(self) -> list[Fault]:
        """Their places are in ``work``, and so begin with `pack` or `lang`."""
        of_pack = (Fault(it.code, ("pack", *it.place), it.params, it.known) for it in self._judged[1])
        return [*of_pack, *self._of_languages()]

    def _of_languages(self) -> Iterator[Fault]:
        saved, languages = self.opened.data, self.work["lang"]
        if len(languages) > folders.MAX_LANGUAGES:
            yield fault("too_many_languages", ("lang",), limit=folders.MAX_LANGUAGES)
        known = {key_of(place) for place, _ in leaves(saved["pack"])} if saved["lang"] else set()
        for code, language in languages.items():
            if not folders.LANGUAGE.fullmatch(code):
                yield fault("language", ("lang", code), found=code)
            elif self.opened.main and folders.stands_alone(self.opened.main):
                yield fault("stands_alone", ("lang", code), found=self.opened.main.name)
            elif code == self.data.get("language", "en"):
                yield fault("own_language", ("lang", code), found=code)
            elif self._judged[0]:
                strays = saved["lang"].get(code, {}).get("texts", {}).keys() - known
                yield from faults_of(code, language.get("texts", {}), self.texts, strays)

    def playable(self, focus: list[str]) -> Game | None:
        """For the previews, which ask again and again."""
        if (key := tuple(focus[:2])) not in self._games:
            self._games = {key: playable(self.data, focus)}
        return self._games[key]
