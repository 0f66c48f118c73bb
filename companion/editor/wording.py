"""Keys, values and faults in a GM's words, with no YAML in them."""

import difflib
from typing import Any

from companion.core.faults import Fault
from companion.core.mechanism import Effect
from companion.core.model import Model
from companion.core.state import Json
from companion.errors import CompanionError
from companion.locales import catalogue, translate
from companion.rules.terms import titled

NAMING_KEYS = ("needed", "other", "section")
"""A fault's parameters that may hold keys, as in `target: optional` or `mechanisms.luck`."""


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def find(self, *keys: str, **params: object) -> str:
        """The first of these that has words."""
        found = next((f"form.{key}" for key in keys if f"form.{key}" in catalogue("en")), "")
        return found and translate(self.language, found, **params)

    def of_key(self, model: type[Model], key: str, about: str) -> Json:
        """A model may word a key in its own way, and then takes no hint from a more general one.

        ``add`` names what a list or a map gains, and ``unset`` what it means to pick nothing.
        """
        owners = [*(f"{base.__name__}.{key}" for base in model.__mro__), f"key.{key}"]
        add, unset = (self.find(*(f"{owner}.{part}" for owner in owners)) for part in ("add", "unset"))
        for owner in owners:
            if label := self.find(owner):
                return {"label": label, "hint": self.find(f"{owner}.hint"), "add": add, "unset": unset}
        return {"label": titled(key), "hint": " ".join(about.split()), "add": add, "unset": unset}

    def of_value(self, key: str, value: str | int) -> Json:
        word = str(value).lower()
        owners = (f"value.{key}.{word}", f"value.{word}")
        return {"id": value, "label": self.find(*owners) or titled(word), "hint": self.find(f"{owners[0]}.hint")}

    def of_name(self, name: str) -> str:
        """One that a formula reads from the move. `name.stat` would word every stat of the sheet."""
        return self.find(f"name.move.{name}", f"name.{name}")

    def of_effect(self, kind: type[Effect]) -> Json:
        """In its ``sentence``, a key in braces stands for that key's control."""
        name, key = kind.__name__, kind.key()
        sentence = self.find(f"{name}.sentence") or f"{titled(key)} {{{key}}}"
        return {"label": self.find(name) or titled(key), "hint": self.find(f"{name}.hint"), "sentence": sentence}

    def of_fault(self, found: Fault, pack: Json) -> str:
        """A code may have words of its own for one key that it speaks of, as `needs.target` has."""
        code = "blank" if found.params.get("found") == "" else found.code
        of_outcome = {"other": self._outcome(str(found.params["other"]), pack)} if code == "same_bound" else {}
        params = {name: of_outcome.get(name) or self._param(name, value) for name, value in found.params.items()}
        subject = next((str(found.params[name]) for name in ("needed", "other", "found") if name in found.params), "")
        special = (f"fault.{code}.{key}" for key in reversed(subject.partition(": ")[0].split(".")))
        text = self.find(*special, f"fault.{code}", **params)
        text = text or translate(self.language, f"pack.fault.{code}", **params)
        if code == "unknown_name" and (close := difflib.get_close_matches(params["found"], found.known, n=1)):
            text += " " + translate(self.language, "pack.did_you_mean", name=f"@{close[0]}")
        return text

    def _param(self, name: str, value: Any) -> str:
        if isinstance(value, CompanionError):
            return value.message(self.language)
        return ", ".join(map(self._label, str(value).split(", "))) if name in NAMING_KEYS else str(value)[:100]

    def _label(self, written: str) -> str:
        """A path is called after the section, or the mechanism, that it leads into."""
        path, _, word = written.partition(": ")
        steps = path.removeprefix("mechanisms.").split(".")
        first, key = steps[0], steps[-1]
        label = self.find(f"Mechanisms.{first}", f"Pack.{first}", f"key.{key}", f"Move.{key}", f"when.{key}")
        label = label or titled(key)
        return f"{label}: {self.of_value(key, word)['label']}" if word else label

    def _outcome(self, id_: str, pack: Json) -> str:
        outcome = pack["outcomes"].get(id_) if isinstance(pack.get("outcomes"), dict) else None
        name = outcome.get("name") if isinstance(outcome, dict) else None
        return str(name or self.of_value("outcome", id_)["label"])
