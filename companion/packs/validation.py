"""Data into a ``Pack``, with pydantic's complaints put as faults."""

import copy
import re
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import takewhile
from typing import Any

from pydantic import ValidationError

from companion.dice import DiceError
from companion.packs.faults import Fault, Place, fault
from companion.packs.texts import Json
from companion.rules.pack import FORMAT, Pack

SALVAGE_ROUNDS = 4
WANTED = {
    "string_type": "want_text",
    "int_type": "want_number",
    "int_parsing": "want_number",
    "int_parsing_size": "want_number",
    "bool_type": "want_boolean",
    "bool_parsing": "want_boolean",
    "list_type": "want_list",
    "dict_type": "want_map",
    "model_type": "want_map",
    "unknown_effect": "want_effect",
    "too_short": "empty",
}
LIMITS = {
    "greater_than_equal": "too_low",
    "less_than_equal": "too_high",
    "too_long": "too_long",
    "string_too_long": "too_long",
}


def validated(data: Json) -> tuple[Pack | None, list[Fault]]:
    try:
        return Pack.model_validate(data), []
    except ValidationError as error:
        faults: dict[Place, Fault] = {}
        for detail in error.errors(include_url=False):
            found = _fault(detail, data)
            # A union complains once for each of its types. Dice say the most, of what may be meant as a formula.
            formula = found.code == "dice" and re.search(r"[\d@]", str(detail["input"]))
            if found.place not in faults or (formula and faults[found.place].code == "want_number"):
                faults[found.place] = found
        return None, list(faults.values())


def salvaged(data: Json, faults: list[Fault]) -> tuple[Pack | None, list[Place]]:
    """The pack without the entries that hold these faults, and the places of those entries."""
    data = copy.deepcopy(data)
    removed: list[Place] = []
    for _ in range(SALVAGE_ROUNDS):
        for found in faults:
            place = found.place[:-1] if found.code == "missing" else found.place
            keys = tuple(map(str, takewhile(lambda step: isinstance(step, str), place)))
            holder = reduce(lambda outer, key: outer.get(key, {}), keys[:-1], data)
            if keys and isinstance(holder, dict):
                holder.pop(keys[-1], None)
                removed.append(keys)
        pack, faults = validated({"format": FORMAT, "id": "-", "name": "-"} | data)
        if pack:
            return pack, removed
    return None, removed


def _fault(detail: Mapping[str, Any], data: Json) -> Fault:
    kind, context, found = detail["type"], detail.get("ctx", {}), detail["input"]
    place = _place(detail["loc"], data)
    if kind == "missing":
        return fault("missing", (*place, detail["loc"][-1]), found=detail["loc"][-1])
    if kind in WANTED:
        return fault("want_text" if place[2:3] == ("rows",) and len(place) == 5 else WANTED[kind], place, found=found)
    if kind in LIMITS:
        return fault(LIMITS[kind], place, limit=context.get("ge", context.get("le", context.get("max_length"))))
    if kind == "literal_error":
        return fault(
            "not_allowed", place, found=found, known=re.findall(r"\w+", context["expected"].replace(" or ", " "))
        )
    if kind == "string_pattern_mismatch":
        return fault("language" if place == ("language",) else "id", place, found=found)
    if isinstance(cause := getattr(context.get("error"), "__cause__", None), DiceError):
        return fault("dice", place, problem=cause)
    return fault("invalid", place, problem=detail["msg"])


def _place(location: Iterable[str | int], data: Any) -> Place:
    """Pydantic's location, without the names that it gives to a union's types."""
    place: list[str | int] = []
    steps = iter(location)
    for step in steps:
        if isinstance(data, list) and isinstance(step, int):
            if place[-1] in ("effects", "then", "otherwise", "first", "full", "empty"):
                next(steps, None)
        elif not isinstance(data, dict) or step not in data:
            break
        place.append(step)
        data = data[step]
    return tuple(place)
