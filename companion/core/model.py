"""What every pack model shares."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from companion.dice import DiceError, parse


class Translatable:
    """Marks the fields that ``lang/xx.yaml`` may replace."""


def _formula(text: str) -> str:
    try:
        parse(text)
    except DiceError as error:
        raise ValueError(str(error)) from error
    return text


def _sheet_formula(text: str) -> str:
    """Which names there are depends on the rest of the pack, so they are checked with it."""
    _formula(re.sub(r"@[\w.]+", "1", text))
    return text


Text = Annotated[str, Translatable, Field(max_length=100_000)]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Formula = Annotated[str, AfterValidator(_formula)]
SheetFormula = Annotated[str, AfterValidator(_sheet_formula)]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Tone = Literal["good", "mixed", "bad", "neutral"]


class Model(BaseModel):
    """``shorthand`` names the field that a bare string stands for."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, populate_by_name=True, use_attribute_docstrings=True, defer_build=True
    )
    shorthand: ClassVar[str] = ""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return {cls.shorthand: value} if cls.shorthand and isinstance(value, str) else value

    def __copy__(self) -> Self:
        """``model_copy`` may change the fields, so what was worked out from them is left behind."""
        copied = super().__copy__()
        for cached in copied.__dict__.keys() - type(self).model_fields.keys():
            del copied.__dict__[cached]
        return copied

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        described = handler(schema)
        if cls.shorthand:
            handler.resolve_ref_schema(described)["type"] = ["object", "string"]
        return described


class Named(Model):
    shorthand = "name"

    name: Text
    text: Text = ""
