"""What the editor keeps beside a game: its draft, and its earlier versions."""

import json
import time
import zipfile
from pathlib import Path

from pydantic import BaseModel, ValidationError

from companion import disk
from companion.campaign.names import handle
from companion.core.state import Json
from companion.editor.bundles import UNREADABLE, Files, packed, unpacked
from companion.editor.changes import Change
from companion.editor.errors import EditorError, writing
from companion.packs import folders
from companion.paths import data_dir

MAX_VERSIONS = 50
CHANGED = "changed.json"


class Kept(BaseModel):
    changes: list[Change] = []
    language: str = ""
    """The one that a built-in game was opened in."""
    edition: int = 0
    """Rises with each write, so that a second window cannot overwrite what it has not seen."""


class Store:
    def __init__(self, source: str) -> None:
        name = disk.folder_name(source) if folders.ID.fullmatch(source) else handle(Path(source))
        self._folder = data_dir() / "editor" / name
        self._draft = self._folder / "draft.json"

    def draft(self) -> Kept:
        """One that cannot be read is set aside, and not overwritten."""
        try:
            return Kept.model_validate_json(self._draft.read_bytes())
        except FileNotFoundError:
            return Kept()
        except (ValidationError, OSError):
            with writing():
                disk.move(self._draft, aside := self._folder / f"draft-{time.time_ns()}.damaged.json")
            raise EditorError("draft_damaged", file=aside) from None

    def keep(self, changes: list[Change], language: str) -> int:
        """Gives the draft's new edition."""
        known = self.draft()
        if (known.changes, known.language) == (changes, language) or not (known.changes or changes):
            return known.edition
        kept = Kept(changes=changes, language=language, edition=known.edition + 1)
        with writing():
            disk.write_files(
                self._folder, {self._draft.name: kept.model_dump_json(exclude_none=True).encode()}, lasting=True
            )
        return kept.edition

    def versions(self) -> list[int]:
        """Each is known by the millisecond at which it was replaced. The latest is first."""
        return sorted((int(path.stem) for path in self._folder.glob("*.zip") if path.stem.isdecimal()), reverse=True)

    def version(self, id_: int) -> Files:
        if id_ not in self.versions():
            raise EditorError("no_such_version")
        return unpacked((self._folder / f"{id_}.zip").read_bytes())

    def listed(self) -> list[Json]:
        """Each version, with the first few parts that were ``changed`` next."""
        return [{"id": id_, "changed": self._changed(id_)} for id_ in self.versions()]

    def _changed(self, id_: int) -> object:
        try:
            return json.loads(zipfile.Path(self._folder / f"{id_}.zip", CHANGED).read_bytes())
        except (*UNREADABLE, ValueError):
            return []  # Restoring it says that it is damaged.

    def remember(self, files: Files, changed: list[list[str]]) -> None:
        parts = list(dict.fromkeys(tuple(path[: 3 if path[0] == "pack" else 2]) for path in changed))
        files = files | {CHANGED: json.dumps(parts[:5]).encode()}
        known = self.versions()
        id_ = max(time.time_ns() // 1_000_000, known[0] + 1 if known else 0)
        disk.write_files(self._folder, {f"{id_}.zip": packed(files)}, lasting=True)
        for old in known[MAX_VERSIONS - 1 :]:
            (self._folder / f"{old}.zip").unlink()
