"""Terms: named choices that are made before a roll."""

from typing import Annotated, Any

from pydantic import Field

from companion.core import Id
from companion.core.model import Among, Conditional, Named, Number, Text, Tone, Value
from companion.rules.effects import AnyEffect

TICKED = "yes"


class TermOption(Named, Conditional):
    upfront = "name adds effects"

    adds: Value = 0
    """To the roll."""
    value: Number = 1
    """What the term's `@` name is while this is picked."""
    tone: Tone = "neutral"
    effects: list[AnyEffect] = []
    """What picking it costs or brings, whatever the result."""


class Term(TermOption):
    """Without `options`, it is a box to tick. A bare list of ids stands for them."""

    written_as = ("object", "string", "array")

    upfront = "name adds options effects"

    name: Text = ""
    options: dict[Id, TermOption] = Field({}, max_length=30)
    default: Annotated[Id, Among(".options", words=(TICKED,))] | None = None
    """Left out: none need be picked. For a box that starts ticked, `yes`."""

    @classmethod
    def spelled_out(cls, value: Any) -> Any:
        if isinstance(value, list) and all(isinstance(id_, str) for id_ in value):
            return {"options": {id_: {"name": titled(id_)} for id_ in value}}
        return super().spelled_out(value)

    @property
    def choices(self) -> dict[str, TermOption]:
        return self.options or {TICKED: self}

    def value_of(self, picked: str | None) -> int:
        return self.choices[picked].value if picked in self.choices else 0


def titled(id_: str) -> str:
    return id_.replace("_", " ").capitalize()
