"""The `dealer` command, and the list of those under it."""

from typing import Annotated

import typer

from dealer import __version__
from dealer.cli import books, judging, lookup, odds, own, playing, replaying, tournaments
from dealer.cli.completion import mend_zsh_script

mend_zsh_script()
app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def dealer(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An assistant for whoever deals at a home poker game. With no command, it opens the app."""
    if version:
        print(f"dealer {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        playing.play()


for command in (
    playing.play,
    lookup.games,
    lookup.rules,
    judging.showdown,
    odds.odds,
    playing.demo,
    replaying.replay,
    tournaments.chips,
    tournaments.blinds,
    tournaments.icm,
    tournaments.league,
    books.settle,
    books.history,
    books.rename,
    books.export,
    own.house,
    own.new,
    own.check,
):
    app.command()(command)
