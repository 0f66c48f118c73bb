"""Writes docs/schemas/ and the reference in docs/protocol.md: python docs/make_protocol.py"""

import inspect
import json
import re
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from companion.mechanisms import MECHANISMS
from companion.server.messages import OlderLog, RunAction, Signal, Statistics
from companion.table.commands import COMMANDS
from companion.table.queries import QUERIES as TABLE_QUERIES

DOCS = Path(__file__).parent
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*?(?=<!-- /generated -->)", re.DOTALL)
QUERIES = TABLE_QUERIES | {"log": OlderLog, "statistics": Statistics}

# What each command is for, where its model's docstring does not say so.
PURPOSES = {
    "Rolling and talking": {
        "roll": "Rolls a formula.",
        "chat": "",
        "table.draw": "Rolls on one of the pack's tables.",
        "bridge.roll": "",
    },
    "Moves and prompts": {
        "move": "Makes one of the pack's moves.",
        "reroll": "",
        "roll.adjust": "",
        "roll.request": "",
        "prompt.answer": "Answers an open prompt.",
        "prompt.dismiss": "Closes a prompt unanswered.",
        "hold.spend": "Spends one hold of a move.",
    },
    "Fights": dict.fromkeys(
        ("attack", *(f"turns.{it}" for it in ("start", "next", "join", "leave", "move", "end"))), ""
    ),
    "Items and conditions": dict.fromkeys(
        (*(f"item.{it}" for it in ("add", "set", "step", "use", "give", "remove")), "condition.set", "orphans.forget"),
        "",
    ),
    "Harm": {
        "harm": "Deals a blow to a character.",
        "heal": "Heals a character.",
        "injury.set": "Renames, worsens, eases or removes an injury.",
        "character.revive": "Brings a character back.",
        "character.die": "Lets a character die.",
    },
    "Taking back and revealing": dict.fromkeys(("undo", "redo", "entry.reveal", "entry.apply", "entry.strike"), ""),
    "Characters": {
        "character.create": "Adds a character.",
        "character.set": "Changes a sheet.",
        "character.step": "",
        "character.toggle": "",
        "character.retire": "Takes a character out of play, or back in.",
        "track.change": "Moves a track up or down.",
        "bonus.grant": "Gives a bonus or penalty to the next roll, or an ongoing one.",
        "bonus.remove": "Ends a bonus.",
    },
    "Players": {
        "character.claim": "Takes a free character.",
        "character.request": "",
        "request.answer": "Grants or refuses a player's request for a character.",
        "character.release": "Frees a character.",
        "player.remove": "Removes a player.",
    },
    "Clocks": {
        "clock.create": "Adds a clock, public and of six segments unless said otherwise.",
        "clock.set": "Changes or archives a clock.",
        "clock.tick": "Moves a clock by a signed step. It stops at its ends.",
        "clock.reveal": "Makes a clock public.",
        "clock.move": "Reorders the clocks.",
    },
    "NPCs and threats": {
        "npc.create": "Adds an NPC, a group or a vehicle.",
        "npc.set": "Changes or archives an NPC.",
        "npc.harm": "Deals a blow to an NPC.",
        "npc.copy": "",
        "threat.create": "",
        "threat.set": "",
        "threat.portent": "",
    },
    "Shared sheets and progress": dict.fromkeys(("sheet.set", "progress.create", "progress.set", "progress.mark"), ""),
    "Notes and the evening": {
        "note.create": "Adds a note, in Markdown.",
        "note.set": "Changes or archives a note.",
        "show": "",
        "show.clear": "Takes down whatever is being shown.",
        "session.start": "Starts the next game session.",
        "session.end": "Ends the game session.",
        "story.mark": "Starts an act, a sequence or a scene.",
        "settings.set": "Changes the table's settings.",
        "xcard": "Raises the X-card.",
        "xcard.clear": "Puts the X-card down.",
        "action.save": "",
        "action.delete": "Deletes a saved action.",
    },
    "Mechanisms": {name: "" for kind in MECHANISMS for name, model in COMMANDS.items() if model in kind.commands},
}


class Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema):
        return False


def schema_of(title, models):
    """``models`` is by name, and each one's schema is under that name in ``$defs``."""
    _, found = models_json_schema([(model, "validation") for model in models.values()], schema_generator=Untitled)
    shared = found["$defs"]
    named = {name: shared.pop(model.__name__) for name, model in models.items()}
    choices = [{"$ref": f"#/$defs/{name}"} for name in named]
    return {"$schema": Untitled.schema_dialect, "title": title, "anyOf": choices, "$defs": named | shared}


def purpose(name):
    stated = next((group[name] for group in PURPOSES.values() if name in group), None)
    words = " ".join(f"{stated or ''} {inspect.cleandoc(COMMANDS[name].__doc__ or '')}".split())
    if stated is None or not words:
        raise SystemExit(f"The command {name} is undocumented: add it to PURPOSES in {Path(__file__).name}.")
    return words


def command_schema():
    schema = schema_of("A command to Companion", COMMANDS)
    for name, model in COMMANDS.items():
        schema["$defs"][name] |= {"description": purpose(name), "x-seats": sorted(model.seats)}
    return schema


def request_schema():
    """The server reads ``id``, ``type`` and the query's name before it picks the model."""
    schema = schema_of("A query, signal or saved action", QUERIES | {"signal": Signal, "action.run": RunAction})
    for name in (*QUERIES, "signal", "action.run"):
        fixed = {"type": "query", "query": name} if name in QUERIES else {"type": name}
        model = schema["$defs"][name]
        model["properties"] |= {"id": {"type": ["string", "integer"]}}
        model["properties"] |= {field: {"const": value} for field, value in fixed.items()}
        model["required"] = sorted({*model.get("required", ()), "query" if name in QUERIES else "type"})
    return schema


def type_of(field, shared):
    if "$ref" in field:
        members = shared[field["$ref"].rpartition("/")[2]]["properties"]
        return "{" + ", ".join(f"`{name}`" for name in members) + "}"
    if "anyOf" in field:
        return " or ".join(type_of(one, shared) for one in field["anyOf"] if one.get("type") != "null")
    if "enum" in field or "const" in field:
        return " or ".join(f"`{json.dumps(value)}`" for value in field.get("enum", [field.get("const")]))
    if field["type"] == "array":
        return f"list of {type_of(field['items'], shared)}"
    if field["type"] == "object":
        values = next(iter(field.get("patternProperties", {}).values()), field.get("additionalProperties"))
        return f"map to {type_of(values, shared)}" if isinstance(values, dict) else "object"
    if "pattern" in field:
        return "#rrggbb" if field["pattern"].startswith("^#") else "id"
    if field.get("maximum", 1_000) < 1_000:
        return f"{field['minimum']} to {field['maximum']}"
    return field["type"]


def reference(schema):
    lines = []
    for heading, group in PURPOSES.items():
        lines += [f"### {heading}", "", "| command | seats | does | fields |", "|---|---|---|---|"]
        for name in group:
            model, fields = schema["$defs"][name], []
            required = model["required"]
            for key, field in sorted(model["properties"].items(), key=lambda item: item[0] not in required):
                if key not in ("id", "type"):
                    text = f"**`{key}`**" if key in required else f"`{key}`"
                    text += f": {type_of(field, schema['$defs'])}"
                    text += f", default `{json.dumps(field['default'])}`" if field.get("default") else ""
                    explained = "description" in field and key != "faces"  # The page explains faces once.
                    fields.append(text + (f". {field['description']}" if explained else ""))
            lines.append(_row(f"`{name}`", ", ".join(model["x-seats"]), model["description"], "<br>".join(fields)))
        lines.append("")
    return "\n".join(lines)


def _row(*cells):
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"


def generated():
    """Each file's text as it should be."""
    commands = command_schema()
    schemas = {"commands.json": commands, "queries.json": request_schema()}
    files = {DOCS / "schemas" / name: json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}
    page = (DOCS / "protocol.md").read_text(encoding="utf-8")
    return files | {DOCS / "protocol.md": GENERATED.sub(lambda _: reference(commands), page)}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
