"""What a pack says about bonds. A game without the mechanism may still set them, within the usual limit."""

from pydantic import Field

from companion.core.mechanism import Ties

USUAL_LIMIT = 3


class Settings(Ties):
    key = "bonds"

    limit: int = Field(USUAL_LIMIT, ge=1, le=100)
    """Bonds run from minus this to plus this."""
    rollover: bool = False
    """Past the limit a bond returns to +1 or -1, and marks experience."""
    from_harm: bool = False
    """Each segment marked or healed adds to the victim's or the healer's bond."""
