"""The pack's dice alone."""

from companion.core.rolling import Way


class FlatRoll(Way):
    """The dice alone."""

    name = "flat"
