"""The files of an import, from folders and ZIPs. Each is read once its size is known to be within the limits."""

import glob
import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from companion.interop.importer import limits
from companion.interop.importer.errors import DocumentError
from companion.interop.importer.limits import check_size, check_totals
from companion.interop.importer.read import suffix

SUFFIXES = {".txt", ".md", ".markdown", ".adoc", ".asciidoc", ".bbcode", ".wiki", ".html", ".htm", ".docx", ".pdf"}
SUFFIXES |= {".csv", ".tsv", ".json", ".yml", ".yaml", ".db", ".mdx", ".org", ".rst", ".textile", ".mht", ".mhtml"}


def read_files(paths: Sequence[Path]) -> list[tuple[str, bytes]]:
    try:
        found = list(dict.fromkeys(file for path in paths for file in _expanded(path)))
        sizes = [path.stat().st_size for path in found]
        for path, size in zip(found, sizes, strict=True):
            check_size(path.name, size, limits.FILE_BYTES)
        check_totals(sizes)
        files = []
        for path in found:
            with path.open("rb") as stream:  # A pipe has no size, and may have no end.
                files.append((path.name, stream.read(limits.FILE_BYTES + 1)))
    except OSError as error:
        raise DocumentError("import_unreadable", file=error.filename, reason=error.strerror) from error
    return files


def unpacked(file: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The documents in a ZIP, such as an export for Foundry; any other file as it is."""
    if suffix(file) != ".zip":
        yield file, data
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if suffix(each.filename) in SUFFIXES]
            check_totals([entry.file_size for entry in entries])
            for entry in (each for each in entries if not PurePosixPath(each.filename).name.startswith(".")):
                check_size(entry.filename, entry.file_size, limits.FILE_BYTES)
                yield entry.filename, archive.read(entry)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise DocumentError("import_damaged", file=file) from error


def _expanded(path: Path) -> Iterator[Path]:
    if path.is_dir():
        inside = (file for file in sorted(path.rglob("*")) if file.suffix.lower() in SUFFIXES and file.is_file())
        yield from (file for file in inside if not any(part[0] in ".~" for part in file.relative_to(path).parts))
    elif not path.exists() and (matches := glob.glob(str(path))):  # noqa: PTH207 (Windows' shell leaves *.md as it is)
        yield from map(Path, sorted(matches))
    else:
        yield path
