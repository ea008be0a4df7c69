"""`dealer play` and `dealer demo`."""

from pathlib import Path
from typing import Annotated

import typer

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
    from dealer.cli.opening import open_night

    settings = settings_of(sets)
    if buy_in is not None:
        settings["buy-in"] = buy_in
    if chip is not None:
        settings["chip"] = chip
    open_night(
        players=players,
        game=game,
        settings=settings,
        night=night,
        new=new,
        plain=plain,
        as_json=as_json,
        share=share,
        host=host,
        port=port,
    )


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
