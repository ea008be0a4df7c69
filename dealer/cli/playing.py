"""`dealer play` and `dealer demo`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from dealer.base.errors import BadFile
from dealer.cli.common import (
    AsJson,
    Chip,
    GameName,
    Players,
    Sets,
    complete_game,
    settings_of,
    warn,
)


def play(
    players: Annotated[
        str | None,
        typer.Option(metavar="Ann,Bob,Cy", help="Clockwise from the first dealer's left."),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="The first game.", autocompletion=complete_game
        ),
    ] = None,
    sets: Sets = None,
    buy_in: Annotated[
        str | None, typer.Option(metavar="N", help="Each player's stack: 100.")
    ] = None,
    chip: Chip = None,
    night: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The night to resume or start.")
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Seat a new night, though one is open.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Lines of text, and no full screen.")
    ] = False,
    as_json: AsJson = False,
    share: Annotated[
        bool, typer.Option("--share", help="Put the night on phones and a TV.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The address to share on.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")
    ] = None,
) -> None:
    """Deal a night: resume the open one, or seat a new one."""
    from dealer.session.session import Session
    from dealer.storage import saved_nights
    from dealer.ui.broadcast import Broadcast

    settings = settings_of(sets)
    if buy_in is not None:
        settings["buy-in"] = buy_in
    if chip is not None:
        settings["chip"] = chip
    is_new = new or players is not None
    try:
        path = night or (saved_nights.new_path() if is_new else saved_nights.open_or_new())
        session = Session(path)
    except BadFile as fault:
        fault.cause += " To start another night: dealer play --new"
        raise
    broadcast = Broadcast(session, host, port)
    try:
        broadcast.open(share)  # first, so that a taken port starts no night
        is_unseated = session.night.table.stage == "seating"
        if is_unseated and players is not None:
            session.begin(players, settings, game)
        elif is_unseated:
            session.plan_ahead(settings, game)
        elif players is None and not night and (game or settings):
            warn(["The open night is resumed as it was. For a new one, add --new."])
        if plain or as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            from dealer.ui.plain.lines import play_night

            warn(session.warnings)
            play_night(session, broadcast, as_json, share)
        else:
            from dealer.ui.terminal.app import run_app

            run_app(session, broadcast, share)
    finally:
        broadcast.close()
        with closing(session):
            if mended := session.make_sure_it_is_saved():
                warn([mended])


def demo(
    game: GameName,
    players: Players = None,
    sets: Sets = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed deals the same.")
    ] = None,
    lively: Annotated[bool, typer.Option("--lively", help="Raise and fold at random.")] = False,
    as_json: AsJson = False,
) -> None:
    """Watch a game dealt from a shuffled deck until the pot is won."""
    from dealer.config.library import Library
    from dealer.simulate.demo import Demo
    from dealer.ui.plain.watching import play_demo

    library = Library()
    shown = Demo(library, game, players, settings_of(sets), seed, lively)
    warn(library.warnings)
    play_demo(shown, as_json)
