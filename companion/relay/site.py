"""What the relay answers over HTTP. Its own files are read once, at the start, so no request names a file."""

import gzip
import re
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from urllib.parse import parse_qsl, unquote

from companion.errors import CompanionError
from companion.fonts import FACES, web_font
from companion.locales import LANGUAGES
from companion.relay import limits
from companion.relay.audience import Audience
from companion.relay.mirror import Mirror
from companion.relay.stock import Stock
from companion.relay.viewer import Viewer
from companion.serving.errors import ServerError, status_of, worded
from companion.serving.pages import TYPES, audience_files, minified, pack_part, page_html, page_words, policy
from companion.serving.polling import Polling
from companion.serving.wire import Json, bearer, decode, encode, language_of

AUTHORITY = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
JSON = "application/json"
POSTED = ("/api/polling",)
"""How the addresses that take a body begin."""
MAX_WORD_LISTS = 32


@dataclass(frozen=True)
class Reply:
    body: bytes
    headers: dict[str, str]
    status: int = 200
    zipped: bytes = b""


def kept(body: bytes, media_type: str, caching: str = "no-cache") -> Reply:
    """An answer that is made once and sent often."""
    is_text = not media_type.startswith("font/")
    headers = {
        "content-type": f"{media_type}; charset=utf-8" if media_type.startswith("text/") else media_type,
        "cache-control": caching,
        "etag": f'W/"{zlib.crc32(body):x}-{len(body):x}"',
        "vary": "accept-encoding",
    }
    return Reply(body, headers, zipped=gzip.compress(body, 6, mtime=0) if is_text else b"")


def refusal(error: CompanionError, language: str) -> Reply:
    status = 503 if error.code == "relay_waiting" else status_of(error)
    return Reply(encode(worded(error, language)), {"content-type": JSON}, status)


class Site:
    def __init__(self, mirror: Mirror, stock: Stock, audience: Audience) -> None:
        self.stock = stock
        self._mirror, self._audience = mirror, audience
        self._page = kept(page_html("watch").encode(), "text/html")
        self._polling = Polling(limits.MAX_UNSENT)
        self._word_lists: dict[tuple[str, str], Reply] = {}
        self._files = {
            f"/static/{name}": kept(minified(path), TYPES[path.suffix]) for name, path in audience_files().items()
        } | {f"/fonts/{face}.woff2": kept(web_font(face), "font/woff2", "max-age=604800") for face in FACES}

    async def answer(self, method: str, target: str, headers: dict[str, str], body: bytes) -> Reply:
        path, _, terms = target.partition("?")
        query = dict(parse_qsl(terms))
        try:
            if method == "POST":
                return await self._take(path, query, bearer(headers), body)
            if method not in ("GET", "HEAD"):
                raise ServerError("wrong_method")
            return self._files.get(path) or await self._find(unquote(path), query, headers.get("host", ""))
        except CompanionError as error:
            return refusal(error, language_of(query.get("lang")))

    async def _take(self, path: str, query: dict[str, str], ticket: str, body: bytes) -> Reply:
        match path:
            case "/api/polling":
                answer = await self._polling.open(body, Viewer(self._audience, self.stock).attend)
            case "/api/polling/receive":
                answer = await self._polling.receive(ticket, query.get("turn", ""))
            case "/api/polling/send":
                await self._polling.send(ticket, body)
                return Reply(b"", {}, 204)
            case _:
                raise ServerError("wrong_method")
        return Reply(answer, {"content-type": JSON})

    async def _find(self, path: str, query: dict[str, str], host: str) -> Reply:
        mirror = self._mirror
        match path.split("/")[1:]:
            case [""] | ["watch"]:
                rules = policy("watch", [host] if AUTHORITY.fullmatch(host) else [])
                return replace(self._page, headers=self._page.headers | {"content-security-policy": rules})
            case ["health"]:
                health = {"status": "ok", "live": mirror.online, "viewers": len(self._audience.viewers)}
                return Reply(encode(health), {"content-type": JSON})
            case ["locales", name] if name in [f"{language}.json" for language in LANGUAGES]:
                return self._words(name[:2], query.get("only", ""))
            case ["api", "pack"]:
                asked = query.get("lang") or (mirror.snapshot["campaign"] or {}).get("language")
                if (pack := await self.stock.get(f"pack/{language_of(asked)}")) is None:
                    raise ServerError("no_campaign")
                return _pack_part(pack, query.get("part", ""))
            case ["api", "pictures", picture]:
                if (data := await self.stock.get(f"picture/{picture}")) is None:
                    raise ServerError("no_such_picture")
                return Reply(data, {"content-type": "image/webp"})
        raise ServerError("no_such_page")

    def _words(self, language: str, only: str) -> Reply:
        """Once enough different lists were made, the rest get all the words, which does as well and costs nothing."""
        lists = self._word_lists
        if (language, only) not in lists:
            only = only if len(lists) < MAX_WORD_LISTS else ""
            lists[language, only] = lists.get((language, only)) or kept(encode(page_words(language, only)), JSON)
        return lists[language, only]


def _pack_part(pack: bytes, part: str) -> Reply:
    """Made-up parts share one answer, so that they cost nothing and push no real one out of the cache."""
    kind, _, item = part.partition(".")
    if kind in ("tables", "moves"):
        return _cut(pack, part if item in _read(pack)["pack"][kind] else kind)
    return _cut(pack, part if part == "overlay.nested" else kind if kind == "overlay" else "")


@lru_cache(maxsize=len(LANGUAGES))
def _read(pack: bytes) -> Json:
    return dict(decode(pack))


@lru_cache(maxsize=256)
def _cut(pack: bytes, part: str) -> Reply:
    return kept(encode(pack_part(_read(pack), part)), JSON)
