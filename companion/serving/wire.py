"""JSON on the wire."""

from codecs import BOM_UTF8
from collections.abc import Mapping
from itertools import chain
from typing import Any

from pydantic_core import from_json, to_json
from websockets.frames import Frame, Opcode

from companion.locales import LANGUAGES
from companion.serving.errors import ServerError

Json = dict[str, Any]

DEEPEST = 80
"""Pydantic reads 200 levels, but on Windows it writes only 99."""


def decode(data: bytes | str, deepest: int = DEEPEST) -> Any:
    try:
        value = from_json(data.removeprefix(BOM_UTF8) if isinstance(data, bytes) else data, allow_inf_nan=False)
    except ValueError as error:
        raise ServerError("bad_json", reason=str(error)[:120]) from None
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(deepest):
        inside = chain.from_iterable(it.values() if isinstance(it, dict) else it for it in level)
        if not (level := [it for it in inside if isinstance(it, (dict, list))]):
            return value
    raise ServerError("bad_json", reason="recursion limit exceeded")


def encode(message: object) -> bytes:
    return to_json(message, inf_nan_mode="null")


def text_frame(text: bytes) -> bytes:
    """A whole WebSocket frame. Without compression, the same bytes suit every socket."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def framed(message: object) -> bytes:
    return text_frame(encode(message))


def signal(name: str, **fields: object) -> Json:
    return {"type": "signal", "signal": name, **fields}


def language_of(asked: object, default: str = "en") -> str:
    code = asked[:2].lower() if isinstance(asked, str) else ""
    return code if code in LANGUAGES else default


def bearer(headers: Mapping[str, str]) -> str:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def id_of(message: object) -> Json:
    """The ``id`` field for an answer, if the message had one that is fit to send back."""
    found = message.get("id") if isinstance(message, dict) else None
    return {"id": found if isinstance(found, int) or (isinstance(found, str) and len(found) <= 256) else None}
