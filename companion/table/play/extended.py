"""The common commands, with the fields that mechanisms add to them."""

from collections.abc import Callable
from typing import TypeVar, cast

from pydantic import Field, create_model

from companion.core import Extra, Json, Turn
from companion.core.commands import Part
from companion.mechanisms import MECHANISMS

P = TypeVar("P", bound=type[Part])


def extras_of(*places: str) -> list[Extra]:
    return [extra for kind in MECHANISMS for extra in kind.extras if extra.to in places]


def extended(*places: str) -> Callable[[P], P]:
    def extend(model: P) -> P:
        added: Json = {
            it.name: (it.kind | None if it.default is None else it.kind, Field(it.default, description=it.about))
            for it in extras_of(*places)
        }
        return cast(
            P, create_model(model.__name__, __base__=model, __doc__=model.__doc__, __module__=model.__module__, **added)
        )

    return extend


def apply_extras(turn: Turn, place: str, subject: object, command: Part) -> None:
    for extra in extras_of(place):
        if (value := getattr(command, extra.name)) != extra.default:
            extra.apply(turn, subject, value)
