"""The folder that handouts are exported to.

A manifest records each file that was written there, with a digest of its bytes. That is how the index page can list
earlier exports, and how a file that is somebody else's, or was edited since, is known and left alone.
"""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from companion import disk
from companion.handouts.errors import HandoutError

MANIFEST = ".companion-export.json"
INDEX = "index.html"


class Listing(BaseModel):
    """A file's line in the manifest."""

    digests: list[str] = []
    """Of the file's bytes. While it is replaced both old and new are listed, so either is known after a crash."""
    game: str = ""
    look: str = "plain"
    language: str = ""
    kind: str = ""
    title: str = ""
    paper: str = ""
    style: str = ""
    made_from: str = ""
    """For a PDF, the digest of its page."""


LISTINGS = TypeAdapter(dict[str, Listing])


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def is_shareable(folder: Path) -> bool:
    """Whether an export was made to this folder, or to one that holds it."""
    return any((place / MANIFEST).exists() for place in (folder.resolve(), *folder.resolve().parents))


class Folder:
    """Files wait in memory, so that a killed export leaves none, and are moved in only once all are on the disk.

    Until then they are written to a scratch folder in ``staging``.
    """

    def __init__(self, root: Path, staging: Path, manifest: str) -> None:
        self.root = root
        self.kept: list[Path] = []
        """Files that stood in the way and are not ours to replace."""
        self._staging = staging
        self._manifest = root / manifest
        self._staged: dict[str, tuple[bytes, Listing]] = {}
        try:
            listed = LISTINGS.validate_json(self._manifest.read_bytes())
        except (FileNotFoundError, ValidationError):
            listed = {}
        self._listed = {name: entry for name, entry in listed.items() if _is_inside(name) and (root / name).is_file()}

    @property
    def listings(self) -> dict[str, Listing]:
        """All that the folder will hold."""
        return dict(sorted((self._listed | {name: entry for name, (_, entry) in self._staged.items()}).items()))

    def add(self, name: str, data: bytes, listing: Listing) -> None:
        path, ours = self.root / name, self._listed.get(name, Listing()).digests
        if (
            path.is_symlink()
            or path.is_dir()
            or (path.exists() and digest(path.read_bytes()) not in [*ours, digest(data)])
        ):
            self.kept.append(path)
            return
        self._staged[name] = data, listing.model_copy(update={"digests": [digest(data)]})

    def commit(self) -> list[Path]:
        either = self.listings
        for name in self._staged.keys() & self._listed.keys():
            either[name] = either[name].model_copy(
                update={"digests": either[name].digests + self._listed[name].digests}
            )
        files = [(self.root / name, data) for name, (data, _) in self._staged.items()]
        self._replace([(self._manifest, _dumped(either)), *files, (self._manifest, _dumped(self.listings))])
        return [path for path, _ in files]

    def _replace(self, files: Sequence[tuple[Path, bytes]]) -> None:
        with ExitStack() as stack:
            scratch = stack.enter_context(disk.scratch(self._staging))
            for number, (path, data) in enumerate(files):
                stack.enter_context(disk.making(path.parent))
                (scratch / str(number)).write_bytes(data)
                disk.sync_file(scratch / str(number))  # Unsynced, the file could be empty after a power cut.
            for number, (path, _) in enumerate(files):
                disk.move(scratch / str(number), path)


def _dumped(listings: dict[str, Listing]) -> bytes:
    return LISTINGS.dump_json(listings, indent=1, exclude_defaults=True) + b"\n"


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


@contextmanager
def open_folder(root: Path, manifest: str = MANIFEST) -> Iterator[Folder]:
    """Nothing changes unless ``commit`` is reached. A fault of the disk is put into words."""
    try:
        with disk.making(root):
            tempfile.TemporaryFile(dir=root).close()  # A folder that takes no file is refused before the long work.
            yield Folder(root, root, manifest)
    except OSError as error:
        path = error.filename2 or error.filename or root
        raise HandoutError("handout_not_saved", path=path, reason=error.strerror or str(error)) from error
