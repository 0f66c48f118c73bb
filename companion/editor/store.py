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
MAX_CHANGED = 100
CHANGED = "changed.json"


class Kept(BaseModel):
    changes: list[Change] = []
    language: str = ""
    """The one that a built-in game was opened in."""
    edition: int = 0
    """Rises with each write, so that a second window cannot overwrite what it has not seen."""
    window: str = ""
    """The one that wrote it, which has seen it even if the answer never reached it."""
    moved_to: str = ""
    """The house rules that a built-in game's draft has just become."""


class Store:
    def __init__(self, source: str) -> None:
        name = disk.folder_name(source) if folders.ID.fullmatch(source) else handle(Path(source))
        self.folder = data_dir() / "editor" / name
        self._draft = self.folder / "draft.json"

    def draft(self) -> Kept:
        """A damaged one is set aside, and not overwritten."""
        try:
            return Kept.model_validate_json(self._draft.read_bytes())
        except FileNotFoundError:
            return Kept()
        except OSError as error:
            raise EditorError("draft_unreadable", reason=error.strerror) from error
        except ValidationError:
            with writing():
                disk.move(self._draft, aside := self.folder / f"draft-{time.time_ns()}.damaged.json")
            raise EditorError("draft_damaged", file=aside) from None

    def has_draft(self) -> bool:
        try:
            return bool(Kept.model_validate_json(self._draft.read_bytes()).changes)
        except (ValidationError, OSError):  # There is none, or opening the game will say what is wrong with it.
            return False

    def keep(self, draft: Kept) -> int:
        """Gives its new edition. A window that knows a later one than the file's has the only copy that is left."""
        known = self.draft()
        if known.changes == draft.changes and not draft.moved_to:
            return known.edition
        kept = draft.model_copy(update={"edition": max(known.edition, draft.edition) + 1})
        with writing():
            disk.write_files(
                self.folder, {self._draft.name: kept.model_dump_json(exclude_none=True).encode()}, lasting=True
            )
        return kept.edition

    def versions(self) -> list[int]:
        """Each is known by the millisecond at which it was replaced. The latest is first."""
        return sorted((int(path.stem) for path in self.folder.glob("*.zip") if path.stem.isdecimal()), reverse=True)

    def version(self, id_: int) -> Files:
        if id_ not in self.versions():
            raise EditorError("no_such_version")
        return unpacked((self.folder / f"{id_}.zip").read_bytes())

    def listed(self) -> list[Json]:
        """Each version, with the parts that were ``changed`` next."""
        return [{"id": id_, "changed": self._changed(id_)} for id_ in self.versions()]

    def _changed(self, id_: int) -> object:
        try:
            return json.loads(zipfile.Path(self.folder / f"{id_}.zip", CHANGED).read_bytes())
        except (*UNREADABLE, ValueError):
            return []  # Restoring it says that it is damaged.

    def remember(self, files: Files, changed: list[Json]) -> None:
        files = files | {CHANGED: json.dumps(changed[:MAX_CHANGED]).encode()}
        known = self.versions()
        id_ = max(time.time_ns() // 1_000_000, known[0] + 1 if known else 0)
        disk.write_files(self.folder, {f"{id_}.zip": packed(files)}, lasting=True)
        for old in known[MAX_VERSIONS - 1 :]:
            (self.folder / f"{old}.zip").unlink()
