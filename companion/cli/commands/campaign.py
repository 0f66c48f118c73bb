"""``companion campaign``."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.greeting import printable

if TYPE_CHECKING:
    from companion.campaign.library import Library

Named = Annotated[Path | None, typer.Argument(metavar="[CAMPAIGN]", help="Its file. Left out: the last one played.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace a file that is in the way.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="List, back up, export and restore campaigns, also during play.")
    group.command("list")(list_campaigns)
    for command in (backup, export, restore):
        group.command()(command)
    app.add_typer(group, name="campaign")


def list_campaigns(
    backups: Annotated[bool, typer.Option("--backups", help="List every backup, and not only the newest.")] = False,
) -> None:
    """List the campaigns on this computer, latest first."""
    from companion.campaign.errors import CampaignError

    library = _library()
    if not (paths := library.paths()):
        raise CampaignError("no_campaign_yet")
    for shelved in map(library.describe, paths):
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(shelved.played))
        if shelved.fault:
            print(shelved.fault)
        else:
            name, game = (printable(shelved.settings[key]) for key in ("name", "game_name"))
            print(f"{name} ({game}), played {played}{', archived' if shelved.settings.get('archived') else ''}")
        print(f"  {shelved.path}")
        for made, ahead in library.offered_backups(shelved.path)[: None if backups else 1]:
            remark = ", with entries that the campaign lacks" if ahead else ""
            print(f"  backup of {made.local_time}{remark}: {made.path}")


def backup(
    campaign: Named = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="A file or a folder. Left out: among the automatic backups.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy a campaign to one file, check the copy, and print its path."""
    from companion.campaign import file
    from companion.campaign.reader import Reader, check_whole

    library = _library()
    path = chosen_campaign(library, campaign)
    with library.advising(path):
        if out is None:
            with Reader(path) as reader:
                campaign_id, events = reader.settings["id"], reader.now.seq
            target = library.backups(path).make(campaign_id, events).path
        else:
            check_whole(path)
            target = _target(path, out, file.SUFFIX, overwrite)
            file.copy(path, target)
    print(target)


def export(
    campaign: Named = None,
    out: Annotated[Path, typer.Option("--out", "-o", help="A file or a folder.")] = Path(),
    overwrite: Overwrite = False,
) -> None:
    """Write a whole campaign, secrets included, as JSON Lines, and print the file's path."""
    from companion.campaign import jsonl

    library = _library()
    path = chosen_campaign(library, campaign)
    target = _target(path, out, jsonl.SUFFIX, overwrite)
    with library.advising(path):
        jsonl.export(path, target)
    print(target)


def restore(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, a copy or an export.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="The campaign file to make. Left out: a new one in the list.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the campaign at --out, which is kept under another name.")
    ] = False,
    edited: Annotated[bool, typer.Option("--edited", help="Accept an export that was changed on purpose.")] = False,
) -> None:
    """Make a campaign from a backup or an export, and print its path."""
    from companion.campaign import file, restoring
    from companion.campaign.names import file_stem

    def place(name: str) -> Path:
        if out is None:
            return _library().free_path(name)
        wanted = out.expanduser().resolve()
        return wanted / f"{file_stem(name)}{file.SUFFIX}" if wanted.is_dir() else wanted

    source, taken = source.expanduser().resolve(), _library().names() if out is None else set()
    target, aside = restoring.restore(source, place, overwrite=overwrite, edited=edited, taken=taken)
    print(target)
    if aside:
        typer.echo(f"The file that was there is now {aside}", err=True)
    typer.echo(f'To play it: companion serve --campaign "{target}"', err=True)


def _library() -> "Library":
    from companion.campaign.library import Library
    from companion.campaign.machine import Machine

    return Library(Machine())


def chosen_campaign(library: "Library", campaign: Path | None) -> Path:
    from companion.campaign.errors import CampaignError

    if path := campaign.expanduser().resolve() if campaign else library.last():
        return path
    raise CampaignError("no_campaign_yet")


def _target(campaign: Path, out: Path, suffix: str, overwrite: bool) -> Path:
    """In a folder, the name carries the time."""
    from companion.campaign import file
    from companion.campaign.errors import CampaignError
    from companion.campaign.lock import Lock

    target = out.expanduser().resolve()
    if target.is_dir() or not (target.suffix or target.exists()):
        target /= f"{campaign.stem}-{time.strftime('%Y-%m-%d-%H%M%S')}{suffix}"
    if not file.is_new(target):
        if campaign.exists() and target.samefile(campaign):
            raise CampaignError("onto_itself", file=target)
        if not overwrite:
            raise CampaignError("file_exists", file=target)
        Lock(target).release()  # It may be a campaign that is being played.
    return target
