"""A game as one file: a ZIP of its pack.yaml and lang/xx.yaml. No name in it is ever used as a path."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from companion.editor.errors import EditorError
from companion.packs import folders

Files = dict[str, bytes]
"""By name within the game's folder."""

MAIN = "pack.yaml"
MAX_MEMBERS = 1_000
MAX_UNPACKED = 20_000_000
# A system's own "compress" puts the folder around the files.
MEMBER = re.compile(r"(?:[^/\\.][^/\\]*[/\\])??(?:pack|lang[/\\](?P<code>[a-z]{2,3}))\.ya?ml", re.IGNORECASE)
UNREADABLE = (zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError, EOFError, OSError)


def language_file(code: str) -> str:
    return f"lang/{code}.yaml"


def places(main: Path) -> dict[str, Path]:
    """Where each of a game's files is, whatever it is called there."""
    return {MAIN: main} | {language_file(code): file for code, file in folders.language_files(main).items()}


def files_of(main: Path) -> Files:
    return {name: folders.bytes_of(file, main.parent) for name, file in places(main).items()}


def packed(files: Files) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def unpacked(data: bytes) -> Files:
    """Anything else that the ZIP holds is left out. A file that is no ZIP is taken for a pack.yaml."""
    if not data.startswith(b"PK"):
        return {MAIN: data}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: _content(archive, member) for name, member in _members(archive).items()}
    except (*UNREADABLE, ValueError) as error:
        raise EditorError("game_file_damaged") from error


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(folders.MAX_BYTES + 1)


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    named = ((MEMBER.fullmatch(member.filename), member) for member in archive.infolist()[:MAX_MEMBERS])
    ours = [(language_file(found["code"].lower()) if found["code"] else MAIN, it) for found, it in named if found]
    sizes = [member.file_size for _, member in ours]
    too_many = len(archive.infolist()) > MAX_MEMBERS or len(ours) > folders.MAX_LANGUAGES + 1
    if too_many or sum(sizes) > MAX_UNPACKED or max(sizes, default=0) > folders.MAX_BYTES:
        limits = {"each": folders.MAX_BYTES // 10**6, "all": MAX_UNPACKED // 10**6, "languages": folders.MAX_LANGUAGES}
        raise EditorError("game_file_too_large", **limits)
    # Only these two methods can be stopped at a limit.
    plain = all(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for _, member in ours)
    if not plain or MAIN not in dict(ours) or len(dict(ours)) < len(ours):
        raise EditorError("not_a_game_file")
    return dict(ours)
