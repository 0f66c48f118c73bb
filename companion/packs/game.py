"""A loaded game: its rules, and its texts in every language that it has."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from pydantic import ValidationError

from companion.packs.faults import PackError, fault
from companion.packs.texts import Json, Texts, as_data, reworded, texts_of, with_names
from companion.rules.pack import FORMAT, Pack

Stamp = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True)
class Translation:
    texts: Texts
    machine_written: bool = False


@dataclass(eq=False)
class Game:
    written: Pack
    """As its files have it, house rules applied, with names still in braces."""
    translations: Mapping[str, Translation] = field(default_factory=dict)
    source: str = ""
    """The id or path that loads it again."""
    stamp: Stamp = ()
    """Its files' times and sizes when they were last found to match it."""
    _packs: dict[str, Pack] = field(default_factory=dict, init=False, repr=False)

    def __getstate__(self) -> Json:
        """A copy, since one thread may fill the caches while another pickles."""
        return self.__dict__ | {"_packs": self._packs.copy()}

    @property
    def pack(self) -> Pack:
        """What the table plays."""
        return self.translated(self.written.language)

    @property
    def languages(self) -> list[str]:
        """Its own language first."""
        return [self.written.language, *self.translations]

    @cached_property
    def texts(self) -> Texts:
        return texts_of(self.written)

    def translated(self, language: str) -> Pack:
        """The same ids and numbers. Whatever this language lacks stays as it was written."""
        if language not in self.translations:
            language = self.written.language
        if language not in self._packs:
            own = self.translations[language].texts if language in self.translations else {}
            data = reworded(as_data(self.written), with_names(self.texts | own))
            self._packs[language] = Pack.model_validate(data | {"language": language})
        return self._packs[language]

    def machine_written(self, language: str) -> bool:
        return language in self.translations and self.translations[language].machine_written

    def untranslated(self, language: str) -> list[str]:
        """The keys of the texts that this translation lacks."""
        return [key for key in self.texts if key not in self.translations[language].texts]

    @cached_property
    def revision(self) -> str:
        """Changes with any rule, text or order, and not with comments, layout or the folder."""
        return hashlib.sha256(json.dumps(self.to_json() | {"source": ""}).encode()).hexdigest()[:16]

    def to_json(self) -> Json:
        """All of it, for a campaign to keep. The order of keys matters."""
        translations = {
            language: {"machine_written": translation.machine_written, "texts": dict(sorted(translation.texts.items()))}
            for language, translation in self.translations.items()
        }
        return {"format": FORMAT, "source": self.source, "pack": as_data(self.written), "translations": translations}

    @classmethod
    def from_json(cls, kept: Json) -> Self:
        try:
            if kept["format"] > FORMAT:
                raise PackError([fault("newer_format", found=kept["format"], format=FORMAT)])
            translations = {
                language: Translation(dict(entry["texts"]), entry["machine_written"])
                for language, entry in kept["translations"].items()
            }
            return cls(Pack.model_validate(kept["pack"]), translations, kept["source"])
        except (ValidationError, KeyError, TypeError, AttributeError) as error:
            raise PackError([fault("damaged_copy")]) from error
