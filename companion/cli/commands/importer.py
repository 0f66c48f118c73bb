"""``companion import``."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.locales import translate


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)


def import_files(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Documents, sheets, Foundry files, or folders.")
    ],
    out: Annotated[Path | None, typer.Option(help="The pack's folder. Without it, only the report is shown.")] = None,
    name: Annotated[str | None, typer.Option(help="The game's name, in place of the document's title.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a pack that is already there.")] = False,
    language: Annotated[str, typer.Option("--lang", help="The report's language: en, pl, ru or de.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Make a playable pack from text, Markdown, AsciiDoc, BBCode, HTML, .docx, PDF, CSV or Foundry files."""
    from companion.interop.importer import import_documents
    from companion.interop.importer.build.result import as_text
    from companion.interop.importer.read.files import read_files

    documents = read_files(files)
    imported = import_documents(documents, name=name or (out.absolute().name if out and len(documents) > 1 else None))
    written = imported.write(out, overwrite=overwrite, language=language) if out else None
    report = imported.report(language)
    if as_json:
        print(json.dumps(report | {"pack": str(written) if written else None}, ensure_ascii=False))
        return
    print(as_text(report), end="")
    if written:
        key = "importer.written" if report["counts"]["moves"] else "importer.written_no_moves"
        print("\n" + translate(language, key, path=written, folder=written.parent.absolute()))
