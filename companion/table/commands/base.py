"""The path at which ``Part`` is public."""

from companion.core.commands import Part as Part
