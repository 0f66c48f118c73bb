"""The result of an import: its pack, its report of what was found and what is unsure, and writing both to a folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion import disk
from companion.interop.importer.errors import DocumentError
from companion.locales import translate
from companion.packs.writing import as_yaml
from companion.rules.pack import Pack

HEADINGS = ("found", "unsure", "text")
PACK_FILE, REPORT_FILE = "pack.yaml", "import-report.txt"


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the report."""

    heading: str
    code: str
    file: str
    line: int
    end: int
    page: int | None
    name: str
    id: str
    params: dict[str, object]

    def worded(self, language: str) -> dict[str, Any]:
        place = translate(language, "importer.page", page=self.page) + ", " if self.page else ""
        lines = "importer.line" if self.line == self.end else "importer.lines"
        return {
            "code": self.code,
            "file": self.file,
            "line": self.line,
            "end": self.end,
            "page": self.page,
            "place": place + translate(language, lines, line=self.line, end=self.end),
            "id": self.id or None,
            "name": self.name,
            "message": translate(language, f"importer.entry.{self.code}", **self.params),
        }


def as_text(report: dict[str, Any]) -> str:
    lines = [report["summary"], *filter(None, [report["warning"]])]
    for heading in filter(report.get, HEADINGS):
        lines += ["", f"{report['titles'][heading]}:"]
        lines += [f"  {each['file']}, {each['place']}: {each['name']} – {each['message']}" for each in report[heading]]
    return "\n".join(lines) + "\n"


@dataclass(frozen=True, slots=True)
class Imported:
    pack: Pack
    data: dict[str, Any]  # The pack as it is written: only the fields that say something.
    entries: tuple[Entry, ...]

    def report(self, language: str = "en") -> dict[str, Any]:
        """JSON-ready: ``summary``, ``warning``, ``counts``, ``titles``, and lists ``found``, ``unsure``, ``text``."""
        codes = [entry.code for entry in self.entries]
        moves = codes.count("move") + codes.count("text_move")
        counts = {"moves": moves, "tables": codes.count("table"), "notes": codes.count("note")}
        summary = ", ".join(translate(language, f"importer.count.{key}", count=counts[key]) for key in counts)
        lists = {name: [each.worded(language) for each in self.entries if each.heading == name] for name in HEADINGS}
        titles = {name: translate(language, f"importer.heading.{name}") for name in HEADINGS}
        warning = None if moves else translate(language, "importer.no_moves")
        return {"summary": summary, "warning": warning, "counts": counts, "titles": titles} | lists

    def yaml(self) -> str:
        return as_yaml(self.data)

    def write(self, folder: Path | str, *, overwrite: bool = False, language: str = "en") -> Path:
        """Write the pack and its report, and give the pack's path. No other file in the folder is touched."""
        folder = Path(folder)
        files = {PACK_FILE: self.yaml(), REPORT_FILE: as_text(self.report(language))}
        try:
            # The loader also takes pack.yml and pack.yaml.txt, which a new pack.yaml would hide.
            taken = [path for path in sorted(folder.glob("*")) if path.name.lower().startswith(("pack.y", REPORT_FILE))]
            if taken and not overwrite:
                raise DocumentError("import_exists", path=str(taken[0]))
            disk.write_files(folder, {name: text.encode(errors="replace") for name, text in files.items()})
        except OSError as error:
            raise DocumentError("import_unwritable", path=str(folder), reason=error.strerror or "") from error
        return folder / PACK_FILE
