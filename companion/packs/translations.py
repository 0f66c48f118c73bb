"""``lang/xx.yaml``: the pack's own outline, holding only texts."""

from collections.abc import Iterator
from typing import Any

from companion.packs.document import Document
from companion.packs.faults import Fault, Place, fault
from companion.packs.game import Game, Translation
from companion.packs.shape import BOOLEANS, shaped
from companion.packs.texts import Texts, as_data, key_of
from companion.rules.pack import Pack
from companion.rules.tables import span_of


def read_translation(document: Document, game: Game) -> tuple[Translation, list[Fault]]:
    written = {} if document.data is None else document.data
    if not isinstance(written, dict):
        return Translation({}), [fault("want_map")]
    faults: list[Fault] = []
    mark = str(written.get("machine_written") or "false").lower()
    if mark not in BOOLEANS:
        faults.append(fault("want_boolean", ("machine_written",), found=mark))
    own = {key: value for key, value in written.items() if key not in ("machine_written", "language")}
    texts: Texts = {}
    faults += _collect(shaped(own, Pack, faults), as_data(game.written), (), game, texts)
    return Translation(texts, BOOLEANS.get(mark, False)), faults


def _collect(value: Any, original: Any, place: Place, game: Game, texts: Texts) -> Iterator[Fault]:
    if value is None or value == "":
        return
    if isinstance(value, str) and isinstance(original, dict) and "name" in original:
        value = {"name": value}
    if isinstance(original, dict) and isinstance(value, dict):
        for key, inner in value.items():
            if key in original or key_of((*place, key)) in game.texts:
                yield from _collect(inner, original.get(key, ""), (*place, key), game, texts)
            elif inner is not None:
                yield fault("not_in_pack", (*place, key), found=key, known=original)
    elif isinstance(original, list) and isinstance(value, list):
        if len(value) != len(original):
            yield fault("other_shape", place, found=len(value), wanted=len(original))
            return
        for at, inner in enumerate(value):
            yield from _collect(inner, original[at], (*place, at), game, texts)
    elif isinstance(original, dict | list):
        yield fault("want_map" if isinstance(original, dict) else "want_list", place)
    elif isinstance(value, dict | list):
        yield fault("want_text", place)
    elif key_of(place) not in game.texts or changes_number(place, original, value):
        if str(value) != str(original):
            yield fault("changes_rules", place, wanted=original)
    else:
        texts[key_of(place)] = str(value)


def changes_number(place: Place, original: str, value: object) -> bool:
    """A cell such as `4-6` is text, but a translation may only respell it."""
    return place[2:3] == ("rows",) and span_of(original) is not None and span_of(original) != span_of(str(value))


def inherited(parent: Game, language: str, texts: Texts) -> dict[str, Translation]:
    """The parent's other languages, for each text that house rules in ``language`` left as it was."""
    base = parent.texts | (parent.translations[language].texts if language in parent.translations else {})
    kept = {key for key, text in texts.items() if base.get(key) == text}
    languages = {parent.written.language: Translation(parent.texts), **parent.translations}
    return {
        code: Translation({key: text for key, text in other.texts.items() if key in kept}, other.machine_written)
        for code, other in languages.items()
        if code != language
    }
