"""The pack's dice alone."""

from companion.core.rolling import Way


class FlatRoll(Way):
    name = "flat"
