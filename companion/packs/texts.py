"""A pack's texts by key, such as ``moves.help.name``: what a translation may replace."""

import copy
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args

from companion.core.model import Model, Translatable
from companion.packs.faults import Place
from companion.packs.shape import fields_of
from companion.rules.pack import Pack

Json = dict[str, Any]
Texts = dict[str, str]
NAME = re.compile(r"\{([\w-]+)\}")


def key_of(place: Place) -> str:
    return ".".join(map(str, place))


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*place, key))
    else:
        yield place, value


def texts_of(pack: Pack) -> Texts:
    return {key_of(place): text for place, text in _texts(pack, (), translatable=False)}


def _texts(value: Any, place: Place, *, translatable: bool) -> Iterator[tuple[Place, str]]:
    if isinstance(value, Model):
        for name, key, holds_text in _keys(type(value)):
            if inner := getattr(value, name):
                yield from _texts(inner, (*place, key), translatable=holds_text)
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*place, step), translatable=translatable)
    elif translatable and value and isinstance(value, str):
        yield place, value


@cache
def _keys(model: type[Model]) -> list[tuple[str, str, bool]]:
    """Each field's name, its key in a file, and whether it holds text."""
    fields = zip(model.model_fields, fields_of(model).items(), strict=True)
    return [(name, key, _holds_text(annotation)) for name, (key, annotation) in fields]


def _holds_text(annotation: Any) -> bool:
    return annotation is Translatable or any(map(_holds_text, get_args(annotation)))


def as_data(pack: Pack) -> Json:
    """As a file would write it. The usual outcomes are spelled out, since house rules and translations change them."""
    data = pack.model_dump(mode="json", by_alias=True, exclude_unset=True)
    bands = {name: band.model_dump(by_alias=True, exclude_unset=True) for name, band in pack.outcomes.items()}
    return data | {"outcomes": bands}


def reworded(data: Json, texts: Mapping[str, str]) -> Json:
    data = copy.deepcopy(data)
    for key, text in texts.items():
        *steps, last = key.split(".")
        holder: Any = data
        for step in steps:
            holder = holder[int(step) if isinstance(holder, list) else step]
        holder[int(last) if isinstance(holder, list) else last] = text
    return data


def with_names(texts: Texts) -> Texts:
    """Puts each stat's and track's name where a text has its id in braces."""

    def name(found: re.Match[str]) -> str:
        return texts.get(f"tracks.{found[1]}.name", texts.get(f"stats.{found[1]}.name", found[0]))[:100]

    return {key: NAME.sub(name, text)[:100_000] for key, text in texts.items()}
