"""From JSON to a command or a part of one, or to a refusal that names the field."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.core import Refusal, Words, words
from companion.core.commands import Part

REASONS = {
    "string_too_long": "too_long",
    "too_long": "too_many",
    "less_than_equal": "too_high",
    "greater_than_equal": "too_low",
    "int_type": "not_whole",
    "int_from_float": "not_whole",
    "value_error": "empty",
    "too_short": "empty",
    "missing": "empty",
}
"""By Pydantic's name for the fault."""

P = TypeVar("P", bound=Part)


def parse_part(model: type[P], raw: Any) -> P:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        field = ".".join(str(step) for step in fault["loc"][:2] if "[" not in str(step) and "-int" not in str(step))
        raise Refusal("bad_field", field=field[:80], reason=_reason(fault)) from None


def _reason(fault: ErrorDetails) -> Words:
    """What people can cause from a form is said in their language. The rest is for programmers."""
    if fault["type"] not in REASONS:
        return fault["msg"]
    limit = next((value for name, value in fault.get("ctx", {}).items() if name in ("max_length", "le", "ge")), None)
    return words.message(f"reason.{REASONS[fault['type']]}", limit=limit)
