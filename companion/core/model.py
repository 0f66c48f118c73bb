"""What every pack model shares."""

import ast
import inspect
import re
import sys
from functools import cache, lru_cache
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from companion.dice import DiceError, parse
from companion.dice.tree import has_dice

NAME = re.compile(r"@(?:\{([\w.-]+)\}|([\w.-]+))")


class Translatable:
    """Marks the fields that ``lang/xx.yaml`` may replace."""


class Among:
    """Marks an id with the maps of the pack that it is found in, so that the editor can offer them by name.

    In a path, `*` is every entry, `~` the entry that the id itself stands in, `$key` what is written beside it under
    that key, and a leading `.` its own part. `@outcomes` are those that the rules give there. ``words`` are allowed
    too, and with ``free`` so is any other text. ``having`` is a key that an entry must have.
    """

    def __init__(self, *paths: str, words: tuple[str, ...] = (), free: bool = False, having: str = "") -> None:
        self.paths, self.words, self.free, self.having = paths, words, free, having


def _formula(text: str) -> str:
    try:
        parse(text)
    except DiceError as error:
        raise ValueError(str(error)) from error
    return text


def _sheet_formula(text: str) -> str:
    """Which names there are depends on the rest of the pack, so they are checked with it."""
    _formula(NAME.sub("1", text))
    return text


class Worked(str):
    """A formula in the place of a number. Its type lets the pack's checks find it, wherever it stands."""

    __slots__ = ()


def names_in(formula: int | str | None) -> list[str]:
    return (
        [found[1] or found[2] for found in NAME.finditer(formula.partition("#")[0])] if isinstance(formula, str) else []
    )


@lru_cache(maxsize=2048)
def throws_dice(formula: int | str) -> bool:
    """Its names count as numbers."""
    try:
        return isinstance(formula, str) and has_dice(parse(NAME.sub("1", formula)).tree)
    except DiceError:
        return False


def _texts(value: object) -> object:
    values = value if isinstance(value, list) else [value]
    return [str(it).lower() if isinstance(it, bool | int) else it for it in values]


Text = Annotated[str, Translatable, Field(max_length=100_000)]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Formula = Annotated[str, AfterValidator(_formula)]
SheetFormula = Annotated[str, AfterValidator(_sheet_formula)]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Reckoning = Annotated[str, AfterValidator(_sheet_formula), AfterValidator(Worked)]
Value = Number | Reckoning
Ref = Annotated[str, Field(pattern=r"^[\w-]+(\.[\w-]+)?$", max_length=129)]
"""An id, or one on a shared sheet, as in `crew.coin`. Counted repeats would make the compiled pattern 10 MB."""
SKILLS = ("mechanisms.checks.skills", "mechanisms.checks.catalogue")
StatId = Annotated[Id, Among("stats")]
TrackId = Annotated[Id, Among("tracks")]
MoveId = Annotated[Id, Among("moves")]
TableId = Annotated[Id, Among("tables")]
GearId = Annotated[Id, Among("gear")]
SkillId = Annotated[Id, Among(*SKILLS)]
ConditionId = Annotated[Id, Among("conditions")]
FieldId = Annotated[Id, Among("fields", words=("pronouns", "look", "notes"))]
TrackRef = Annotated[Ref, Among("tracks", "sheets.*.tracks")]
ConditionRef = Annotated[Ref, Among("conditions", "sheets.*.conditions")]
Label = Annotated[str, Among("moves.~.texts", "texts", free=True)]
Wanted = Annotated[
    list[str], BeforeValidator(_texts), WithJsonSchema({"type": ["array", "string", "integer", "boolean"]})
]
When = Annotated[dict[Ref, Wanted], Field(max_length=20)]
"""Every key must hold, for one of its values."""
Tone = Literal["good", "mixed", "bad", "neutral"]


@cache
def _field_docstrings(model: type) -> dict[str, str]:
    module = ast.parse(inspect.getsource(sys.modules[model.__module__]))
    bodies = (node.body for node in module.body if isinstance(node, ast.ClassDef) and node.name == model.__name__)
    return {
        ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(below.value))
        for field, below in pairwise(next(bodies, ()))
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }


def docstrings(model: type) -> dict[str, str]:
    """Of its fields. A class's own goes before that of its base."""
    ours = (base for base in reversed(model.__mro__) if base.__module__.startswith("companion."))
    return {name: text for base in ours for name, text in _field_docstrings(base).items()}


class Described(BaseModel):
    """Its schema quotes the docstring below each field. Pydantic's own way reads them all at every start."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        described = handler(schema)
        properties = handler.resolve_ref_schema(described)["properties"]
        for name, text in docstrings(cls).items():
            if field := cls.model_fields.get(name):
                properties[field.alias or name].setdefault("description", text)
        return described


class Model(Described):
    """``shorthand`` names the field that a bare string stands for."""

    model_config = ConfigDict(populate_by_name=True)
    shorthand: ClassVar[str] = ""
    written_as: ClassVar[tuple[str, ...]] = ("object", "string")
    """Its types in the schema, if it has a shorthand."""
    upfront: ClassVar[str] = ""
    """The keys that the editor shows unasked, in order, if not all. The required ones are shown anyway."""

    @classmethod
    def spelled_out(cls, value: Any) -> Any:
        return {cls.shorthand: value} if cls.shorthand and isinstance(value, str) else value

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return cls.spelled_out(value)

    def __copy__(self) -> Self:
        """``model_copy`` may change the fields, so what was worked out from them is left behind."""
        copied = super().__copy__()
        for cached in copied.__dict__.keys() - type(self).model_fields.keys():
            del copied.__dict__[cached]
        return copied

    def __getstate__(self) -> dict[str, Any]:
        """A copy, since one thread may cache a property while another pickles. Private caches may still grow."""
        kept = {name: it for name, it in self.__dict__.copy().items() if not name.startswith("_")}
        return super().__getstate__() | {"__dict__": kept}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        described = super().__get_pydantic_json_schema__(schema, handler)
        if cls.shorthand:
            handler.resolve_ref_schema(described)["type"] = list(cls.written_as)
        return described


class Conditional(Model):
    when: When = {}
    """It counts only if all of these hold."""
    unless: When = {}
    """It does not count if all of these hold."""


class Named(Model):
    shorthand = "name"

    name: Text
    text: Text = ""
