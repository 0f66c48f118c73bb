"""``companion serve``."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from companion.server.hub import Hub


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    game: Annotated[
        str | None, typer.Option(metavar="ID|PATH", help="The game. Alone, it reopens its last campaign or makes one.")
    ] = None,
    campaign: Annotated[Path | None, typer.Option(metavar="FILE", help="A campaign file, made if it is new.")] = None,
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Remembered. 0 takes any free port.")] = None,
    lan: Annotated[bool | None, typer.Option("--lan/--no-lan", help="Let phones on this network in.")] = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Play a scene of a built-in game by itself.")] = False,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the GM's console in the browser.")] = False,
    lang: Annotated[str | None, typer.Option(help="en, pl, ru or de: for these messages and a new campaign.")] = None,
) -> None:
    """Run the table: the GM's console, the players' phones and the overlay."""
    gc.disable()  # Start-up makes little garbage, and looking for it took a sixth of the time.
    from companion.cli import greeting
    from companion.errors import CompanionError
    from companion.server import run
    from companion.serving.errors import ServerError

    language = greeting.pick_language(lang)

    def ready(hub: "Hub") -> None:
        gc.enable()
        console = greeting.greet(hub, language)
        if open_browser:
            import threading
            import webbrowser

            threading.Thread(target=webbrowser.open, args=(console,), daemon=True).start()

    try:
        if demo and campaign:
            raise ServerError("demo_alone")
        options = run.Options(
            game=game,
            campaign=campaign,
            host=host or None,
            port=port,
            lan=lan,
            public_url=public_url,
            demo=demo,
            language=language,
        )
        run.serve(options, ready)
    except CompanionError as error:
        typer.echo(error.message(language), err=True)
        raise typer.Exit(1) from None
    finally:
        gc.enable()
