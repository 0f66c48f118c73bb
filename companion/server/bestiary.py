"""The GM's saved foes: a JSON file each, in the data folder, for every campaign of the same game."""

import base64
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import Base64Bytes, BaseModel, ValidationError

from companion import disk
from companion.rules.pack import Pack
from companion.serving.errors import ServerError
from companion.serving.wire import Json

MAX_SAVED = 500


class SavedFoe(BaseModel):
    format: Literal[1] = 1
    fields: Json
    """Those of `npc.create`."""
    portrait: Base64Bytes | None = None


class Bestiary:
    def __init__(self, home: Path, pack: Pack) -> None:
        """House rules share the foes of the game that they extend."""
        self._folder = home / "bestiary" / disk.folder_name(pack.extends or pack.id)

    def _paths(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._folder.glob("[!.]*.json"))}

    def _path(self, id_: str) -> Path:
        if (path := self._paths().get(id_)) is None:
            raise ServerError("no_such_foe")
        return path

    def read(self, id_: str) -> SavedFoe:
        return _read(self._path(id_))

    def listed(self) -> list[Json]:
        """A file that cannot be read is listed by its name, as ``broken``."""
        found: list[Json] = []
        for id_, path in self._paths().items():
            try:
                fields = _read(path).fields
                found.append({"id": id_, "name": str(fields.get("name", id_)), "kind": fields.get("kind", "npc")})
            except ServerError:
                found.append({"id": id_, "name": path.name, "broken": True})
        return sorted(found, key=lambda foe: foe["name"].casefold())

    def save(self, fields: Json, portrait: bytes | None) -> str:
        """It replaces the one of the same name."""
        id_ = hashlib.sha256(fields["name"].casefold().encode()).hexdigest()[:16]
        if len(self._paths().keys() - {id_}) >= MAX_SAVED:
            raise ServerError("too_many_foes", limit=MAX_SAVED)
        foe = SavedFoe(fields=fields, portrait=portrait and base64.b64encode(portrait))
        with _writing():
            disk.write_files(self._folder, {f"{id_}.json": foe.model_dump_json(indent=1).encode()})
        return id_

    def remove(self, id_: str) -> None:
        with _writing():
            self._path(id_).unlink()


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ServerError("foe_not_saved", reason=error.strerror) from error


def _read(path: Path) -> SavedFoe:
    try:
        return SavedFoe.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeError, OSError):
        raise ServerError("foe_damaged", name=path.name) from None
