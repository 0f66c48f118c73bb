"""``companion export``."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from companion.campaign.reader import Reader
    from companion.handouts import Source
    from companion.handouts.export import Report
    from companion.packs import Game

Option = typer.Option


def register(app: typer.Typer) -> None:
    app.command("export")(export_handouts)


def export_handouts(
    game: Annotated[
        str | None, typer.Argument(help="A game's id, or a pack's folder. Default: every built-in game.")
    ] = None,
    lang: Annotated[str | None, Option(metavar="L", help="Such as pl, or en,ru. Default: each of the pack's.")] = None,
    paper: Annotated[str, Option(metavar="a4|letter", help="The paper size.")] = "a4",
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write to. It is safe to share.")] = Path("exports"),
    pdf: Annotated[bool, Option("--pdf", help="Also print PDFs, through Chrome, Edge or Chromium.")] = False,
    style: Annotated[str, Option(metavar="standard|ink|large", help="Ink-saving, or large print.")] = "standard",
    only: Annotated[
        list[str] | None, Option(metavar="ID,ID", help="Put just these tables and moves on a sheet.")
    ] = None,
    kind: Annotated[
        list[str] | None, Option(metavar="KIND,KIND", help="Just these kinds, such as moves,cards.")
    ] = None,
    campaign: Annotated[Path | None, Option(metavar="FILE", help="Fill in its sheets, and add its recap.")] = None,
    session: Annotated[int | None, Option(metavar="N", min=0, help="Recap this game session alone.")] = None,
    gm_copy: Annotated[
        bool, Option("--gm-copy", help="Also write the GM's copies, with foes, threats and secrets, elsewhere.")
    ] = False,
    gm_out: Annotated[
        Path | None, Option(metavar="DIR", help="Where the GM's copies go. Default: the data folder.")
    ] = None,
    templates: Annotated[Path | None, Option(metavar="DIR", help="Your own templates, searched first.")] = None,
    browser: Annotated[str | None, Option(metavar="PROGRAM", help="The browser for --pdf.")] = None,
) -> None:
    """Write printable handouts: moves, tables, a GM screen, cards, sheets, playbooks, foes, odds and recaps."""
    from companion.campaign.reader import Reader
    from companion.handouts import KINDS, HandoutError, Options
    from companion.handouts.export import check_private, export, plan, plan_apart
    from companion.handouts.pdf import find_browser
    from companion.handouts.source import split_ids
    from companion.paths import data_dir

    options = Options(
        paper=paper.lower(),
        style=style.lower(),
        only=split_ids(",".join(only or ())),
        session=session,
        templates=templates.expanduser() if templates else None,
    )
    kinds, languages = split_ids(",".join(kind or ()).lower()), split_ids((lang or "").lower())
    out, private = out.expanduser(), (gm_out or data_dir() / "gm-copies").expanduser()
    gm_copy = gm_copy or gm_out is not None
    if only is not None and not options.only:
        raise HandoutError("handout_nothing_picked")
    if not campaign and session is not None:
        raise HandoutError("handout_needs_campaign", kind="--session")
    secrets = gm_copy or any(KINDS[name].gm_only for name in kinds if name in KINDS)
    if secrets:
        check_private(private, out)
    program = find_browser(browser) if pdf else None

    with ExitStack() as stack:
        reader = stack.enter_context(Reader(campaign)) if campaign else None
        public = _sources(game, languages, reader, "watch", session)
        if secrets:
            gms = _sources(game, languages, reader, "gm", session)
            jobs, secret = plan_apart(public, gms, options, kinds, whole=gm_copy)
        else:
            jobs, secret = plan(public, options, kinds), []
        with _progress(len(jobs) + len(secret), slow=pdf) as advance:
            shared = export(jobs, out, browser=program, progress=advance) if jobs or not secret else None
            own = export(secret, private, browser=program, private=True, progress=advance) if secret else None
    if shared:
        _tell(shared, f"Open {(out / 'index.html').resolve()}")
    if own:
        _tell(own, f"The GM's copies hold secrets, so they are apart, in {private.resolve()}")


def _sources(
    name: str | None, languages: Sequence[str], reader: "Reader | None", role: str, session: int | None
) -> "list[Source]":
    from companion.handouts import HandoutError, Played, Source
    from companion.packs import builtin_ids, load
    from companion.table import Seat

    if reader and name == reader.settings.get("began_with"):  # The console has given it house rules since.
        name = None
    games: list[Game] = [load(name)] if name else [reader.game] if reader else list(map(load, builtin_ids()))
    if reader and games[0].pack.id != reader.game.pack.id:
        raise HandoutError("handout_other_game", game=games[0].pack.id, played=reader.game.pack.id)
    sources = []
    for game in games:
        usual = [reader.language] if reader and reader.language in game.languages else game.languages
        for language in languages or usual:
            if language not in game.languages:
                known = ", ".join(game.languages)
                raise HandoutError("handout_no_language", game=game.pack.name, language=language[:40], known=known)
            played = None
            if reader:
                seat = Seat("gm" if role == "gm" else "watch")
                view, glossary, entries = (
                    reader.story_view(seat),
                    reader.glossary(language),
                    reader.entries(seat, session),
                )
                played = Played(reader.name, view, glossary, entries, partial(reader.picture, seat=seat))
            pack, by_machine = game.translated(language), game.machine_written(language)
            sources.append(Source(pack, language, by_machine, played, gm=role == "gm"))
    return sources


@contextmanager
def _progress(total: int, *, slow: bool) -> Iterator[Callable[[str], None]]:
    """A bar on a terminal. Elsewhere, a line for each file of a slow export."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def advance(name: str) -> None:
            bar.update(task, advance=1, description=name)
            if slow and not console.is_terminal:
                print(f"{bar.tasks[0].completed:.0f}/{total} {name}", file=sys.stderr)

        yield advance


def _tell(report: "Report", ending: str) -> None:
    for path in report.kept:
        print(f"Left {path} as it is: it was edited, or no export wrote it. Move it to get a new one.", file=sys.stderr)
    count = len(report.written)
    print(f"Wrote {count} {'file' if count == 1 else 'files'}. {ending}")
