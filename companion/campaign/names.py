"""What a campaign is called in a URL and on a disk."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from companion.disk import DEVICES


def handle(path: Path) -> str:
    """Names a campaign to the pages without telling where it is. Two copies of one file differ."""
    return hashlib.sha256(str(path).encode("utf-8", "replace")).hexdigest()[:16]


def numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name}-{number}" for number in count(1))


def file_stem(name: str, kind: str = "campaign") -> str:
    """A name that every file system takes."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).lower())[:48].strip("-")
    return f"{kind}-{stem}".strip("-") if not stem or DEVICES.fullmatch(stem) else stem
