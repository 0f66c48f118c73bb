"""What every command shares, and the limits on its fields."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from companion.core.model import Described, Id
from companion.core.turn import Turn

MAX_NAME = 80
MAX_LINE = 200
MAX_MESSAGE = 2_000
MAX_NOTE = 20_000
MAX_ITEMS = 200


def _tidy(text: str) -> str:
    """Control characters would break terminals and spreadsheets, and a bidi override turns what follows around."""
    kept = (
        letter
        for letter in unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
        if letter in "\n\t" or (unicodedata.category(letter) not in ("Cc", "Cs") and not "\u202a" <= letter <= "\u202e")
    )
    return "".join(kept).strip()


def _line(text: str) -> str:
    return " ".join(_tidy(text).split())


def _filled(text: str) -> str:
    if not text:
        raise ValueError("must not be empty")
    return text


Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_line), AfterValidator(_filled)]
Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(_line)]
Message = Annotated[str, Field(max_length=MAX_MESSAGE), AfterValidator(_tidy), AfterValidator(_filled)]
Prose = Annotated[str, Field(max_length=MAX_NOTE), AfterValidator(_tidy)]
DiceText = Annotated[str, Field(max_length=MAX_MESSAGE), AfterValidator(_line)]
Signed = Annotated[int, Field(ge=-1_000_000, le=1_000_000, strict=True)]
Amount = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]
Ids = Annotated[list[Id], Field(max_length=MAX_ITEMS)]
Numbers = Annotated[dict[Id, Signed], Field(max_length=MAX_ITEMS)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Mode = Literal["public", "gm", "blind", "self"]

GM: frozenset[str] = frozenset({"gm"})
AT_TABLE: frozenset[str] = frozenset({"gm", "player"})
PLAYER: frozenset[str] = frozenset({"player"})


class Part(Described):
    """A command, a query, or a part of one."""


class Query(Part):
    """A question about the table. It passes the same gate as a command, and is never stored."""

    seats: ClassVar[frozenset[str]] = AT_TABLE

    def answer(self, turn: Turn) -> Iterator[Mapping[str, object]]:
        """The parts add up to the result. Each is little work, so that a server can do other things between them."""
        raise NotImplementedError


class Command(Part):
    """``seats`` may send it. A player acts only for the characters that they hold."""

    seats: ClassVar[frozenset[str]] = GM

    id: Annotated[str, Field(min_length=1, max_length=128)] | Annotated[int, Field(strict=True)]
    """Made by the sender, and never used again for another command."""
    type: str

    def play(self, turn: Turn) -> None:
        raise NotImplementedError


class ForCharacter(Command):
    seats = AT_TABLE

    character: Id


class Rolling(Command):
    faces: Annotated[list[Signed], Field(max_length=MAX_ITEMS)] = []
    """Real dice, used in order for every die that the command rolls."""
