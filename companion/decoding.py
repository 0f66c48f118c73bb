"""The one place where the bytes of people's files become text."""

from collections.abc import Iterable

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def encoding_of(data: bytes, code_pages: Iterable[str] = ()) -> str:
    """A form of Unicode, or one of the code pages. Bytes that fit none are called UTF-8, and fail to decode."""
    import chardet  # With its models it takes 0.1 s and 27 MB, which a table on a built-in game never needs.

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=[*UNICODE, *code_pages], no_match_encoding="utf-8"
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, code_pages: Iterable[str] = (), errors: str = "strict") -> str:
    return data.decode(encoding_of(data, code_pages), errors)
