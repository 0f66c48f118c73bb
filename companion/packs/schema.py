"""The JSON Schema that gives editors completion for pack.yaml."""

from typing import Any

from pydantic import TypeAdapter

from companion.packs.texts import Json
from companion.rules.pack import Pack

ALSO = "In house rules: effects added to those of the game that they extend."
ORDER = "In house rules: the ids of a map, such as `moves` or `moves.dive.options`, in their new order."


def json_schema() -> Json:
    """A whole game must have its required keys. House rules may leave any out, and remove any with `null`."""
    whole = _one_or_many(Pack.model_json_schema())
    models = whole.pop("$defs")
    partial = {f"Partial{name}": _partial(model) for name, model in models.items()}
    house_rules = _partial(whole) | {"required": ["id"]}
    house_rules["properties"]["order"] = TypeAdapter(dict[str, list[str]]).json_schema() | {"description": ORDER}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Companion pack",
        "if": {"required": ["extends"]},
        "then": house_rules,
        "else": whole,
        "$defs": models | partial,
    }


def _one_or_many(schema: Any) -> Any:
    """One id may be written without its list."""
    if not isinstance(schema, dict):
        return [_one_or_many(inner) for inner in schema] if isinstance(schema, list) else schema
    of_ids = schema.get("type") == "array" and "pattern" in schema.get("items", {})
    return {key: _one_or_many(inner) for key, inner in schema.items()} | (
        {"type": ["array", "string"]} if of_ids else {}
    )


def _partial(schema: Any) -> Any:
    """Lists are replaced whole, so what is inside them stays strict."""
    if not isinstance(schema, dict):
        return schema
    loose = {key: value for key, value in schema.items() if key != "required"}
    if "$ref" in loose:
        loose["$ref"] = loose["$ref"].replace("$defs/", "$defs/Partial")
    if "anyOf" in loose:
        loose["anyOf"] = [_partial(inner) for inner in loose["anyOf"]]
    for key in ("properties", "patternProperties"):
        if key in loose:
            loose[key] = {name: _or_null(inner) for name, inner in loose[key].items()}
    if isinstance(loose.get("additionalProperties"), dict):
        loose["additionalProperties"] = _or_null(loose["additionalProperties"])
    if "effects" in schema.get("properties", ()):
        loose["properties"]["also"] = schema["properties"]["effects"] | {"title": "Also", "description": ALSO}
    return loose


def _or_null(schema: Json) -> Json:
    described = {"description": schema["description"]} if "description" in schema else {}
    return {"anyOf": [_partial(schema), {"type": "null"}], **described}
