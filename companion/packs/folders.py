"""Where packs are, and their files as text. Nothing outside a pack's folder is read."""

import os
import re
import unicodedata
from pathlib import Path

from companion.decoding import decode
from companion.packs.document import Document, parse
from companion.packs.faults import Fault, PackError, fault
from companion.paths import data_dir

GAMES = Path(__file__).parent / "games"
MAX_BYTES = 2_000_000
MAX_LANGUAGES = 30
SUFFIXES = (".yaml", ".yml")
ID = re.compile(r"[\w-]{1,64}")
LANGUAGE = re.compile(r"[a-z]{2,3}")
STATED_LANGUAGE = re.compile(rb"""(?:^|\r)language: *["']?([a-z]+)""", re.MULTILINE)
CODE_PAGES = {"cp1250": ("pl", "cs", "hu"), "cp1251": ("ru", "uk"), "cp1252": ("de", "fr", "es", "it", "pt", "nl")}
LAYOUT = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
FENCE = re.compile(r"^```(?:ya?ml)? *$", re.MULTILINE)


def builtin_ids() -> list[str]:
    """The default game comes first: the one that ``order.txt`` begins with."""
    return (GAMES / "order.txt").read_text(encoding="utf-8").split()


def user_packs() -> Path:
    return data_dir() / "packs"


def installed() -> dict[str, Path]:
    """The main file of each game that an id can name."""
    found = {name: GAMES / name / "pack.yaml" for name in builtin_ids()}
    for folder in _children(user_packs()):
        name = unicodedata.normalize("NFC", folder.name)  # Finder stores a letter and its accent apart.
        if ID.fullmatch(name) and (file := _main_file(folder)):
            found.setdefault(name, file)
    return found


def find(id_or_path: str | Path) -> tuple[Path, str]:
    """A pack's main file, and the id or absolute path that finds it again from anywhere."""
    games = installed()
    if isinstance(id_or_path, str) and (name := unicodedata.normalize("NFC", id_or_path)) in games:
        return games[name], name
    try:
        path = Path(os.path.abspath(Path(id_or_path).expanduser()))  # noqa: PTH100 (resolve() would follow a link out)
        file = path if path.is_file() else _main_file(path)
    except (OSError, ValueError, RuntimeError):
        file = None
    if file is None or not str(id_or_path):
        raise PackError([fault("not_found", found=id_or_path, known=games)])
    return file, str(file.parent if file == _main_file(file.parent) else file)


def stands_alone(main: Path) -> bool:
    """A file with another name than pack.yaml takes no translations from its neighbours."""
    return main.stem.lower() != "pack"


def language_files(main: Path) -> dict[str, Path]:
    if stands_alone(main):
        return {}
    files = (file for file in _children(main.parent / "lang") if file.suffix.lower() in SUFFIXES)
    found = {file.stem.lower(): file for file in files if not file.name.startswith((".", "~"))}
    if len(found) > MAX_LANGUAGES:
        raise PackError([Fault("too_many_languages", params={"limit": MAX_LANGUAGES}, file=str(main.parent / "lang"))])
    return found


def read(file: Path, folder: Path, language: str = "") -> Document:
    return parse(text_of(file, folder, language), str(file))


def bytes_of(file: Path, folder: Path) -> bytes:
    try:
        if not file.resolve().is_relative_to(folder.resolve()):
            raise PackError([Fault("outside", file=str(file))])
        if not file.is_file():
            raise PackError([Fault("not_a_file", file=str(file))])
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PackError([Fault("unreadable", params={"reason": reason}, file=str(file))]) from error
    if len(raw) > MAX_BYTES:
        raise PackError([Fault("too_large", params={"limit": MAX_BYTES // 1_000_000}, file=str(file))])
    return raw


def text_of(file: Path, folder: Path, language: str = "") -> str:
    raw = bytes_of(file, folder)
    try:
        text = raw.decode("utf-8") if folder.parent == GAMES else decode(raw, _code_pages(raw, language))
    except UnicodeDecodeError as error:
        raise PackError([Fault("encoding", file=str(file), line=raw.count(b"\n", 0, error.start) + 1)]) from error
    text = re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\x00"))
    # Text copied from a web page brings its code fence along, and no-break spaces in its layout.
    text = LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), FENCE.sub("", text))
    return unicodedata.normalize("NFC", text)


def _code_pages(raw: bytes, language: str) -> list[str]:
    """Notepad's "ANSI" is the code page of the writer's language. Without a stated language it would be a guess."""
    stated = STATED_LANGUAGE.search(raw)
    language = language or (stated[1].decode() if stated else "")
    return [page for page, languages in CODE_PAGES.items() if language in languages]


def _main_file(folder: Path) -> Path | None:
    # Notepad adds .txt, and Explorer hides it.
    files = {file.name.lower(): file for file in _children(folder)}
    return next((files[name] for name in ("pack.yaml", "pack.yml", "pack.yaml.txt") if name in files), None)


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
