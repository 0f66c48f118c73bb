"""The editor's requests, as its page makes them."""

from companion.core.state import read
from companion.editor import requests
from companion.packs import folders


def install(name, text, **languages):
    folder = folders.user_packs() / name
    (folder / "lang").mkdir(parents=True)
    for file, content in {"pack": text, **{f"lang/{code}": it for code, it in languages.items()}}.items():
        (folder / f"{file}.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / "pack.yaml"


def between(was, now, path=()):
    """The changes that the page would send."""
    if not (isinstance(was, dict) and isinstance(now, dict)):
        return [] if was == now else [{"path": list(path), "was": was, "now": now}]
    changes = [it for key in was | now for it in between(was.get(key), now.get(key), (*path, key))]
    moved = [key for key in was | now if key in now] != list(now)
    return changes + [{"path": list(path), "order": list(now)}] * moved


class Editing:
    def __init__(self, source, language="en"):
        self.context = requests.Context(source, language, {})
        self.open()

    def open(self, *unheard):
        self.opened = requests.answer("open", self.context, {"changes": list(unheard)})
        self.edition, self.changes = self.opened["edition"], between(self.opened["saved"], self.opened["work"])
        return self

    def set(self, path, now):
        """``path`` is a list, or the keys within the pack with dots between them."""
        path = ["pack", *path.split(".")] if isinstance(path, str) else path
        self.changes.append({"path": path, "was": read(self.opened["work"], path), "now": now})
        return self

    def ask(self, name, **body):
        return requests.answer(
            name, self.context, {"changes": self.changes, "language": self.opened["language"], **body}
        )

    def check(self, *focus):
        answer = self.ask("check", edition=self.edition, focus=list(focus))
        self.edition = answer["edition"]
        return answer

    def faults(self):
        return {".".join(map(str, it["place"])): it["message"] for it in self.check()["faults"]}

    def save(self):
        source = self.ask("save", edition=self.edition)["game"]
        self.context = self.context._replace(source=source)
        self.open()
        return source
