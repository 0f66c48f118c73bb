"""``companion pack``: writing and checking a game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.greeting import printable
from companion.locales import translate

GameName = Annotated[str, typer.Argument(metavar="ID|PATH", help="A game's id, or a pack's folder or pack.yaml.")]


def register(app: typer.Typer) -> None:
    pack = typer.Typer(no_args_is_help=True, help="Write, check and inspect a game's pack.")
    for command in (new, check, show, schema):
        pack.command()(command)
    pack.command("list")(list_games)
    app.add_typer(pack, name="pack")


def new(
    folder: Annotated[Path, typer.Argument(metavar="PATH", help="The folder to make.")],
    extends: Annotated[str | None, typer.Option(metavar="ID", help="Start house rules for this game.")] = None,
    install: Annotated[bool, typer.Option("--install", help="Make it among your games, for the console.")] = False,
) -> None:
    """Write a small, commented, playable pack. Nothing is overwritten."""
    from companion.errors import CompanionError
    from companion.packs import folders
    from companion.packs.starter import write_starter

    if install:
        if taken := folders.installed().get(folder.name):
            raise CompanionError("pack_exists", path=taken.parent)
        if not folders.ID.fullmatch(str(folder)):
            raise typer.BadParameter(translate("en", "pack.fault.id", found=folder))
        folder = folders.user_packs() / folder
    write_starter(folder.expanduser(), extends)
    # A bare name that is also a game's id would load that game.
    game = folder.name if install else f'"{folder.absolute()}"'
    print(
        f"Wrote {folder / 'pack.yaml'}. Edit it, then:\n  companion pack check {game}\n  companion serve --game {game}"
    )


def check(
    game: GameName,
    lang: Annotated[str, typer.Option(help="The language of the report: en, pl, ru or de.")] = "en",
) -> None:
    """Report every fault, with its file, its line and what to try."""
    from companion.packs import PackError, load, warnings

    try:
        loaded = load(game)
    except PackError as error:
        print(error.message(lang, most=None))
        raise typer.Exit(1) from error
    for warning in warnings(loaded):
        print(translate(lang, "pack.warning", warning=warning.message(lang)))
    pack, languages = loaded.pack, ", ".join(loaded.languages)
    counts = {"moves": len(pack.moves), "tables": len(pack.tables), "languages": languages}
    print(translate(lang, "pack.playable", name=printable(pack.name), **counts))


def show(
    game: GameName,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Annotated[str, typer.Option(help="One of the pack's languages. Its own if left out.")] = "",
) -> None:
    """List a game's stats, tracks, moves and tables, with their ids."""
    from companion.packs import load
    from companion.packs.summary import summary

    loaded = load(game)
    if lang and lang not in loaded.languages:
        raise typer.BadParameter(f"This pack has: {', '.join(loaded.languages)}.", param_hint="--lang")
    brief = summary(loaded.translated(lang))
    if as_json:
        print(json.dumps(brief | {"languages": loaded.languages}))
        return
    print(f"{printable(brief['name'])} ({brief['id']}): {brief['dice']}; {', '.join(loaded.languages)}")
    sections = {
        "Stats": [[stat["id"], stat["name"]] for stat in brief["stats"]],
        "Tracks": [[track["id"], track["name"], f"{track['min']} to {track['max']}"] for track in brief["tracks"]],
        "Moves": [[m["id"], m["name"], m["stat"] or m["roll"], " ".join(m["outcomes"])] for m in brief["moves"]],
        "Tables": [[t["id"], t["name"], f"rows: {len(t['rows'])}", t["roll"] or ""] for t in brief["tables"]],
    }
    for title, rows in sections.items():
        if rows:
            print(f"\n{title}\n{_aligned(rows)}")


def list_games() -> None:
    """List the built-in games and your installed ones."""
    from companion.packs import available, user_packs

    print(_aligned([[game.source, next(iter(game.names.values())), ", ".join(game.names)] for game in available()]))
    print(f"\nTo install a pack, put its folder in {user_packs()}")


def schema() -> None:
    """Print the JSON Schema of pack.yaml, for an editor."""
    from companion.packs.schema import json_schema

    print(json.dumps(json_schema(), indent=1))


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "\n".join(f"  {printable(line)}".rstrip() for line in lines)
