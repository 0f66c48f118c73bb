"""A file's data in the one form that the models want: shorthands spelled out, and scalars given their types."""

import re
from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from companion.core.model import Model
from companion.packs.document import Plain
from companion.packs.faults import Fault, Place, fault
from companion.rules.effects import KEYS

WHOLE = re.compile(r"[-+−–]?[0-9]{1,15}")
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@cache
def fields_of(model: type[Model]) -> dict[str, Any]:
    """Each key as a file writes it, with its annotation."""
    hints = get_type_hints(model, include_extras=True)
    return {field.alias or name: hints[name] for name, field in model.model_fields.items()}


@cache
def alternatives(annotation: Any) -> list[Any]:
    """The bare types that an annotation allows, None aside."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return alternatives(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [bare for inner in get_args(annotation) for bare in alternatives(inner)]
    return [] if annotation is NoneType else [annotation]


def is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Model)


def shaped(value: Any, annotation: Any, faults: list[Fault] | None, place: Place = ()) -> Any:
    """Unknown keys are reported and dropped, or kept if there is nowhere to report them.

    A None stays, for house rules to remove things with.
    """
    kinds = alternatives(annotation)
    kind, origin = kinds[0], get_origin(kinds[0])
    if value is None:
        return "" if place and isinstance(place[-1], int) and str in kinds else None
    if is_model(kind):
        return _model(value, kinds, faults, place)
    if origin is dict and isinstance(value, dict):
        return {key: shaped(inner, get_args(kind)[1], faults, (*place, key)) for key, inner in value.items()}
    if origin is list:
        # One effect or one id may be written without its list.
        nested = get_origin(alternatives(get_args(kind)[0])[0]) is list
        items = value if isinstance(value, list) else None if nested or isinstance(place[-1], int) else [value]
        if items is not None:
            return [shaped(inner, get_args(kind)[0], faults, (*place, at)) for at, inner in enumerate(items)]
    return _scalar(value, kinds, place) if isinstance(value, str) else value


def _model(value: Any, kinds: list[Any], faults: list[Fault] | None, place: Place) -> Any:
    model = kinds[0]
    value = model.spelled_out(value)
    if not isinstance(value, dict):
        return value
    if len(kinds) > 1:
        matching = [kind for kind in kinds if kind.key() in value]
        if not matching:
            if faults is None:  # The editor keeps what it does not know.
                return value
            faults.append(fault("effect", place, found=next(iter(value), ""), known=KEYS))
            return None
        model = matching[0]
    fields = fields_of(model)
    result = {}
    for key, inner in value.items():
        if known := "effects" if key == "also" and "effects" in fields else key if key in fields else None:
            result[key] = shaped(inner, fields[known], faults, (*place, key))
        elif key == "order" and not place:
            result[key] = shaped(inner, dict[str, list[str]], faults, (key,))
        elif faults is None:
            result[key] = "" if inner is None else inner
        elif inner is None and " " in key:
            faults.append(fault("comma", (*place, key), found=key))
        elif len(kinds) > 1 and key in KEYS:
            faults.append(fault("two_effects", (*place, key), found=key))
        else:
            faults.append(fault("unknown_key", (*place, key), found=key, known=fields))
    return result


def _scalar(text: str, kinds: list[Any], place: Place) -> Any:
    if bool in kinds and text.lower() in BOOLEANS:
        return BOOLEANS[text.lower()]
    counts = int in kinds or (get_origin(kinds[0]) is Literal and isinstance(get_args(kinds[0])[0], int))
    if counts and WHOLE.fullmatch(text):
        number = int(text.replace("−", "-").replace("–", "-"))
        cell = str in kinds and isinstance(place[-1], int)
        # A table prints `+1` and `07` as they were written.
        if not cell or (isinstance(text, Plain) and str(number) == text):
            return number
    return str(text).strip()


def laid_over(base: Any, rules: Any) -> Any:
    """Maps merge by key, None removes, `also` adds to `effects`, and anything else replaces."""
    if isinstance(rules, list):
        return [laid_over(None, item) for item in rules]
    if not isinstance(rules, dict):
        return rules
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in rules.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = laid_over(merged.get(key), value)
    if isinstance(merged.get("also"), list):
        own = merged.get("effects", [])
        merged["effects"] = [*(own if isinstance(own, list) else []), *merged.pop("also")]
    return merged


def in_order(entries: dict[str, Any], ids: Iterable[Any]) -> dict[str, Any]:
    """The listed entries change places among themselves. The others stay where they are."""
    listed = dict.fromkeys(id_ for id_ in ids if isinstance(id_, str) and id_ in entries)
    wanted = iter(listed)
    return {key: entries[key] for key in (next(wanted) if key in listed else key for key in entries)}
