"""What a pack says about projects, and what a character keeps of them."""

from typing import Literal, NotRequired, TypedDict

from pydantic import Field

from companion.core.mechanism import Mechanism
from companion.core.model import Id
from companion.core.state import Character


class Settings(Mechanism):
    key = "projects"

    move: Id
    """The move that runs them."""
    operations: int = Field(2, ge=1, le=100)
    """How many a new character can run at once."""


class Project(TypedDict):
    name: str
    result: NotRequired[Literal["profit", "catastrophe"]]


class Operator(Character, total=False):
    projects: dict[str, Project]
    operations: int
