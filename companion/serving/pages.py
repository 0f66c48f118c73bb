"""The pages: their HTML, code, safety headers, words, and the parts of a pack that they ask for."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]

from companion.locales import LANGUAGES, catalogue, translate
from companion.paths import PACKAGE, templates_dir
from companion.serving.wire import Json

OVERLAY_TRACK_FIELDS = ("name", "style", "min", "segments", "high_is_bad")
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
AUDIENCE_FOLDERS = ("watch", "overlay", "shared")
HEADERS = {
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


def policy(page: str, authorities: list[str]) -> str:
    """A page's Content-Security-Policy. No page runs a script that the server did not send as a file."""
    # Older Safari does not count a WebSocket to the page's own host as 'self'.
    sockets = " ".join(f"{scheme}://{it}" for it in authorities if it and "[" not in it for scheme in ("ws", "wss"))
    rules = {
        "default-src": "'none'",
        "script-src": "'self'",
        "style-src": "'self'",
        "font-src": "'self'",
        "img-src": "'self' blob: data:",
        "connect-src": f"'self' {sockets}".strip(),
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": "'self'",
    }
    if page != "play":
        rules["style-src"] += " 'unsafe-inline'"  # The streamer's own CSS, and handouts previewed in the console.
    if page == "gm":
        rules["font-src"] += " data:"
        rules["frame-src"] = "'self' blob:"
    if page == "overlay":
        # A streamer's CSS may bring fonts and pictures, and a local file, which no source can name, frames the page.
        for kind in ("style-src", "font-src", "img-src"):
            rules[kind] += " https:" if kind != "font-src" else " https: data:"
        del rules["frame-ancestors"]
    return "; ".join(f"{name} {sources}" for name, sources in rules.items())


@cache
def _templates() -> Environment:
    folders = [templates_dir(), templates_dir() / "pages"]
    return Environment(loader=FileSystemLoader(folders), autoescape=True, undefined=StrictUndefined)


def page_html(name: str) -> str:
    kind = "obs" if name == "overlay" else "browser"
    too_old = {f"data-{language}": translate(language, f"server.too_old.{kind}") for language in LANGUAGES}
    return _templates().get_template(f"pages/{name}.html").render(too_old=too_old)


def sentence_html(text: str, language: str) -> str:
    return _templates().get_template("pages/sentence.html").render(text=text, language=language)


def page_words(language: str, only: str) -> Json:
    """``only`` lists the prefixes of the wanted keys, with commas between them."""
    prefixes, words = tuple(only.split(",")), catalogue("en") | catalogue(language)
    # The game editor's forms bring their own words.
    return {key: text for key, text in words.items() if key.startswith(prefixes) and not key.startswith("form.")}


@cache
def mechanism_files() -> dict[str, Path]:
    """The mechanisms' scripts and styles, by names such as ``bonds/sheet.js``. Nothing else of theirs is served."""
    found = sorted(PACKAGE.glob("mechanisms/*/*"))
    return {f"{path.parent.name}/{path.name}": path for path in found if path.suffix in (".js", ".css")}


@cache
def _web_files() -> dict[str, Path]:
    web = PACKAGE / "web"
    found = (path for folder in AUDIENCE_FOLDERS for path in (web / folder).rglob("*"))
    return {path.relative_to(web).as_posix(): path for path in found if path.suffix in (".js", ".css")}


def audience_files() -> dict[str, Path]:
    """What the overlay and the watch page may load, by address under ``/static/``."""
    added = {f"mechanisms/{name}": path for name, path in mechanism_files().items() if path.stem == "overlay"}
    return _web_files() | added


def minified(file: Path) -> bytes:
    """A script or a stylesheet without its comments and spacing, which are a third of the overlay's code."""
    minify = jsmin if file.suffix == ".js" else cssmin
    return bytes(minify(file.read_bytes()))


def _files_of(mechanisms: Json, stem: str = "") -> list[str]:
    on = [name for name, settings in mechanisms.items() if settings not in (None, False)]
    return [file for name in on for file in mechanism_files() if file.startswith(f"{name}/{stem}")]


def _nested(glossary: dict[str, str]) -> Json:
    """Keys are split at their dots, but not where the part before the dot is a key itself."""
    tree: Json = {}
    for key, text in sorted(glossary.items()):
        branch, rest = tree, key
        while (split := rest.partition("."))[1] and isinstance(branch.setdefault(split[0], {}), dict):
            branch, rest = branch[split[0]], split[2]
        branch[rest] = text
    return tree


def _sheet_parts(sheet: Json) -> Json:
    vital = {id_: track for id_, track in sheet["tracks"].items() if track["vital"]}
    tracks = {id_: {name: track[name] for name in OVERLAY_TRACK_FIELDS} for id_, track in vital.items()}
    tones = {id_: it.get("tone", "bad") for id_, it in sheet.get("conditions", {}).items()}
    return {"tracks": tracks, "tones": {id_: tone for id_, tone in tones.items() if tone != "bad"}}


def _on_air(pack: Json) -> Json:
    """A relay may have the pack from an older Companion, which knows no shared sheets or progress."""
    sheets = {id_: _sheet_parts(sheet) for id_, sheet in pack.get("sheets", {}).items()}
    progress = (rules := pack.get("progress")) and {"boxes": rules["boxes"], "ticks": rules["ticks"]}
    return _sheet_parts(pack) | {"sheets": sheets, "progress": progress}


def pack_part(whole: Json, part: str) -> Json:
    """``part`` is ``overlay`` for the little that the overlay needs, or ``tables.ID`` or ``moves.ID`` for one item.

    ``overlay.nested`` has the glossary as a tree, which is a fifth smaller.
    """
    kind, _, item = part.partition(".")
    if kind == "overlay":
        files = _files_of(whole["pack"]["mechanisms"], "overlay.")
        drawn = {name: it for name, it in whole["pack"]["mechanisms"].items() if f"{name}/overlay.js" in files}
        glossary = _nested(whole["glossary"]) if item == "nested" else whole["glossary"]
        return whole | {
            "pack": _on_air(whole["pack"]) | {"mechanisms": drawn},
            "mechanism_files": files,
            "glossary": glossary,
        }
    if kind in ("tables", "moves"):
        about = {name: value for name, value in whole.items() if name not in ("glossary", "mechanism_files")}
        return about | {"pack": {kind: {name: it for name, it in whole["pack"][kind].items() if name == item}}}
    return whole | {"mechanism_files": _files_of(whole["pack"]["mechanisms"])}
