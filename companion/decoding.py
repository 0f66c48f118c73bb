"""The one place where the bytes of people's files become text."""

from collections.abc import Sequence

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def encoding_of(data: bytes, code_pages: Sequence[str] = ()) -> str:
    """One of the code pages, or a form of Unicode. Bytes that fit none get the first, so decoding names the bad one."""
    import chardet  # With its models it takes 0.1 s and 27 MB, which a table on a built-in game never needs.

    candidates = [*code_pages, *UNICODE]
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates, no_match_encoding=None)
    return found["encoding"] or candidates[0]


def decode(data: bytes, code_pages: Sequence[str] = (), errors: str = "strict") -> str:
    return data.decode(encoding_of(data, code_pages), errors)
