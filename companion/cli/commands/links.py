"""``companion links``."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.cli import greeting
from companion.cli.commands.campaign import chosen_campaign
from companion.locales import translate


def register(app: typer.Typer) -> None:
    app.command("links")(show_links)


def show_links(
    campaign: Annotated[Path | None, typer.Option(metavar="FILE", help="Left out: the last one played.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print a campaign's links, whether or not it is being served."""
    from companion.campaign.library import Library, peek
    from companion.campaign.machine import NEWS, Machine
    from companion.server.keys import Keys
    from companion.server.links import links
    from companion.server.network import Network

    machine = Machine()
    settings = peek(chosen_campaign(Library(machine), campaign))
    bases = settings.get("address") or Network(machine).bases()
    found = links(Keys(machine).all(settings["id"]), bases)
    language = greeting.pick_language(None)
    if news := machine.get(NEWS, ""):
        typer.echo(translate(language, f"server.notice.{news}"), err=True)
    if as_json:
        remote = {f"remote_{role}": found[role] | link for role, link in found.pop("remote", {}).items()}
        print(json.dumps(found | remote, indent=2))
    else:
        greeting.print_links(found, language)
