"""A pack's ``mechanisms``: a field for each one in the list."""

from typing import TYPE_CHECKING

from pydantic import Field, create_model

from companion.core.mechanism import Mechanism, Switches
from companion.mechanisms import MECHANISMS


def _field(kind: type[Mechanism]) -> tuple[object, object]:
    if only := kind.model_fields.get(kind.only_setting):
        return only.annotation, Field(only.default, description=kind.__doc__)
    return kind | None, None


class _Listed(Switches):
    kinds = MECHANISMS
    upfront = " ".join(kind.key for kind in MECHANISMS if kind.common)


if TYPE_CHECKING:
    Mechanisms = _Listed
else:
    Mechanisms = create_model("Mechanisms", __base__=_Listed, **{kind.key: _field(kind) for kind in MECHANISMS})
