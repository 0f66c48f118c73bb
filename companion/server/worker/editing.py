"""The game editor's jobs. Only a worker imports the editor, which keeps the server small."""

from pathlib import Path
from typing import Any

from companion.serving.wire import decode, encode


def form(language: str) -> bytes:
    from companion.editor.forms import forms

    return encode(forms(language))


def request(name: str, source: str, language: str, campaigns: dict[Path, str], body: bytes) -> bytes:
    from companion.editor import requests

    return encode(requests.answer(name, requests.Context(source, language, campaigns), decode(body or b"{}")))


def shelve(name: str, *terms: object) -> Any:
    """Calls a function of ``editor.shelf``."""
    from companion.editor import shelf

    return getattr(shelf, name)(*terms)
