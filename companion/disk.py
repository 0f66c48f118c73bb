"""Files, in the ways that Windows, macOS and Linux all need."""

import contextlib
import io
import os
import re
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from filelock import lock_descriptor

DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
"""Names that no file or folder may have on Windows."""
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if sys.platform == "win32" else ()
SCRATCH = re.compile(r"\.[0-9a-f]{12}\.partial")
REPLACING = ".saving"


def folder_name(game: str) -> str:
    """For a pack's id."""
    return f"game-{game}" if DEVICES.fullmatch(game) else game


def move(source: Path, target: Path) -> None:
    """Replaces ``target``. Windows moves no open file, and a virus scanner or the indexer opens each new one."""
    for pause in PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def sync_file(path: Path) -> None:
    with path.open("rb+") as written:
        os.fsync(written.fileno())
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.fcntl(written, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Makes a new name in it outlast a power cut. Windows and some network disks cannot."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class FileLock:
    """The operating system's lock, so a kill releases it. Raises ``BlockingIOError`` if it is held already.

    Unlike filelock's own class, it keeps what the file holds, and leaves no file behind.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        while True:
            with contextlib.ExitStack() as stack:
                self.file = stack.enter_context(io.FileIO(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "r+"))
                if not lock_descriptor(self.file.fileno(), blocking=False):
                    raise BlockingIOError(path)
                self._stat = os.fstat(self.file.fileno())
                # With no link, its last holder removed the file just as this opened it.
                if sys.platform == "win32" or self._stat.st_nlink:
                    stack.pop_all()
                    return

    def is_in_place(self) -> bool:
        return stat_if_same(self.path, self._stat) is not None

    def release(self) -> None:
        # Windows removes no file that is open; elsewhere it must go while the lock is still held.
        if sys.platform == "win32":
            self.file.close()
        if self.is_in_place():
            with contextlib.suppress(OSError):
                self.path.unlink()
        self.file.close()


def stat_or_none(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def stat_if_same(path: Path, known: os.stat_result) -> os.stat_result | None:
    """None if the path leads to no file, or to another."""
    found = stat_or_none(path)
    # Windows swaps no open file, and not all its drives keep a file's number steady.
    return found if found and (sys.platform == "win32" or os.path.samestat(found, known)) else None


@contextlib.contextmanager
def scratch(beside: Path | None = None) -> Iterator[Path]:
    """A folder for unfinished files, in ``beside`` or among the system's. One that a kill leaves is swept later."""
    parent = beside or temporary_folder()
    sweep(parent)
    lock = None
    while lock is None:
        folder = parent / f".{secrets.token_hex(6)}.partial"
        with contextlib.suppress(BlockingIOError):  # Another sweep took the new lock for an abandoned one.
            lock = FileLock(parent / f"{folder.name}.lock")
    try:
        # On Windows, a file that is moved out of an owner-only folder keeps those rights.
        folder.mkdir(mode=0o777 if beside else 0o700)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()


def temporary_folder() -> Path:
    return Path(tempfile.gettempdir()).resolve()


def sweep(folder: Path) -> None:
    """Removes the scratch folders that nobody holds, and the scratch files of earlier versions."""
    for leftover in list(folder.glob(".*.partial*")):
        if named := SCRATCH.match(leftover.name):
            with contextlib.suppress(OSError), contextlib.ExitStack() as stack:  # It is in use, or another user's.
                stack.callback(FileLock(folder / f"{named[0]}.lock").release)
                if leftover.is_dir():
                    shutil.rmtree(leftover)
                elif leftover.suffix != ".lock":
                    leftover.unlink()


@contextlib.contextmanager
def making(folder: Path) -> Iterator[None]:
    """Makes a folder, and afterwards takes back those that it made if they are still empty."""
    new = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for path in new:
            with contextlib.suppress(OSError):
                path.rmdir()


def write_files(folder: Path, files: Mapping[str, bytes], *, lasting: bool = False) -> None:
    """None of them appears until all are written. ``lasting`` ones outlast a power cut."""
    with making(folder), scratch(folder) as staging:
        for name, data in files.items():
            (staging / name).parent.mkdir(exist_ok=True)
            (staging / name).write_bytes(data)
            if lasting:
                sync_file(staging / name)
        for name in files:
            (folder / name).parent.mkdir(exist_ok=True)
            move(staging / name, folder / name)


def replace_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Either none is replaced, or ``finish_replacing`` can replace the rest after a crash. An empty one is removed."""
    finish_replacing(folder)
    olds = {name: _content(folder / name) for name in files}
    with scratch(folder) as staging:
        write_files(staging / REPLACING, files, lasting=True)
        move(staging / REPLACING, folder / REPLACING)
    sync_folder(folder)
    try:
        finish_replacing(folder, meanwhile=False)
    except OSError:  # Windows refuses a file that is open or read-only, so those before it are put back.
        replaced = {name: old for name, old in olds.items() if _content(folder / name) != old}
        write_files(folder, replaced, lasting=True)
        for name in [name for name, old in replaced.items() if not old]:
            (folder / name).unlink()
        shutil.rmtree(folder / REPLACING)
        raise


def _content(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""


def finish_replacing(folder: Path, *, meanwhile: bool = True) -> None:
    """A file that was changed ``meanwhile`` stays."""
    waiting = folder / REPLACING
    for new in [path for path in waiting.rglob("*") if path.is_file()]:
        target = folder / new.relative_to(waiting)
        if meanwhile and (old := stat_or_none(target)) and old.st_mtime_ns > new.stat().st_mtime_ns:
            continue
        if new.stat().st_size:
            target.parent.mkdir(exist_ok=True)
            move(new, target)
        else:
            target.unlink(missing_ok=True)
    shutil.rmtree(waiting, ignore_errors=True)
