"""What a preview is of."""

from typing import Annotated, NamedTuple

from pydantic import Field

from companion.core.commands import MAX_LINE, Part
from companion.rules.pack import Pack


class Subject(NamedTuple):
    """A part of the pack, such as ``moves``, and perhaps one of its entries."""

    part: str = ""
    id: str = ""

    def among(self, part: str) -> str:
        """Its id, if it is an entry of that part."""
        return self.id if self.part == part else ""

    def is_secret(self, pack: Pack) -> bool:
        if self.id:
            return self.id not in getattr(pack.public, self.part)
        return self.part in ("bestiary", "gm_moves")


class Focused(Part):
    focus: Annotated[list[Annotated[str, Field(max_length=MAX_LINE)] | int], Field(max_length=32)] = []
    """The path of what is being edited, in the pack's data. It may lead to nothing yet."""
    secrets: bool = False
    """Whether the GM's part of the pack may be shown. The console says no while it is on air."""

    def subject(self, pack: Pack) -> Subject:
        part, id_, *_ = map(str, [*self.focus, "", ""])
        if part not in Pack.model_fields:
            return Subject()
        entries = getattr(pack, part)
        subject = Subject(part, id_ if isinstance(entries, dict) and id_ in entries else "")
        return subject if self.secrets or not subject.is_secret(pack) else Subject()
