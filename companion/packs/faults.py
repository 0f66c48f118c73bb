"""Why a pack cannot be played."""

from collections.abc import Iterable

from companion.core.faults import Fault as Fault
from companion.core.faults import Place as Place
from companion.core.faults import fault as fault
from companion.errors import CompanionError
from companion.locales import translate


class PackError(CompanionError):
    """A pack cannot be played. ``faults`` holds every reason found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("pack_invalid", count=len(self.faults))

    def message(self, language: str = "en", most: int | None = 20) -> str:
        lines = [found.message(language) for found in self.faults[:most]]
        if more := len(self.faults) - len(lines):
            lines.append(translate(language, "pack.more_faults", number=more))
        return "\n".join([super().message(language), *lines] if self.faults[0].file else lines)
