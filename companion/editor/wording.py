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
        """A model may word a key in its own way. ``add`` names what a list or a map gains."""
        owners = [*(f"{base.__name__}.{key}" for base in model.__mro__), f"key.{key}"]
        label, hint, add = (self.find(*(owner + part for owner in owners)) for part in ("", ".hint", ".add"))
        return {"label": label or titled(key), "hint": hint if label else " ".join(about.split()), "add": add}

    def of_value(self, key: str, value: str | int) -> Json:
        word = str(value).lower()
        owners = (f"value.{key}.{word}", f"value.{word}")
        return {"id": value, "label": self.find(*owners) or titled(word), "hint": self.find(f"{owners[0]}.hint")}

    def of_effect(self, kind: type[Effect]) -> Json:
        """In its ``sentence``, a key in braces stands for that key's control."""
        name, key = kind.__name__, kind.key()
        sentence = self.find(f"{name}.sentence") or f"{titled(key)} {{{key}}}"
        return {"label": self.find(name) or titled(key), "hint": self.find(f"{name}.hint"), "sentence": sentence}

    def of_fault(self, found: Fault, pack: Json) -> str:
        params = {name: self._param(name, value, pack) for name, value in found.params.items()}
        code = "blank" if found.params.get("found") == "" else found.code
        text = self.find(f"fault.{code}", **params) or translate(self.language, f"pack.fault.{code}", **params)
        if code == "unknown_name" and (close := difflib.get_close_matches(params["found"], found.known, n=1)):
            text += " " + translate(self.language, "pack.did_you_mean", name=f"@{close[0]}")
        return text

    def _param(self, name: str, value: Any, pack: Json) -> str:
        if isinstance(value, CompanionError):
            return value.message(self.language)
        if name not in NAMING_KEYS:
            return str(value)[:100]
        path, _, word = str(value).partition(": ")
        key = path.rpartition(".")[2]
        outcome = pack["outcomes"].get(key) if isinstance(pack.get("outcomes"), dict) else None
        label = self.find(f"Mechanisms.{key}" if path == f"mechanisms.{key}" else "", f"key.{key}")
        label = label or (outcome.get("name", key) if isinstance(outcome, dict) else key)
        return f"{label}: {self.of_value(key, word)['label']}" if word else label
