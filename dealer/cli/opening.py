"""Opening a night in one of the front ends."""

import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from dealer.errors import BadFile
from dealer.session.session import Session
from dealer.storage import saved_nights
from dealer.ui.outlets import Outlets


def _warn(warnings: Iterable[str]) -> None:
    from dealer.cli.common import warn  # it needs Typer, and the app does not

    warn(warnings)


def open_night(
    *,
    players: str | None = None,
    game: str | None = None,
    settings: dict[str, str] | None = None,
    night: Path | None = None,
    new: bool = False,
    plain: bool = False,
    as_json: bool = False,
    share: bool = False,
    host: str | None = None,
    port: int | None = None,
) -> None:
    settings = settings or {}
    is_new = new or players is not None
    try:
        path = night or (saved_nights.new_path() if is_new else saved_nights.open_or_new())
        session = Session(path)
    except BadFile as fault:
        fault.cause += " To start another night: dealer play --new"
        raise
    outlets = Outlets(session, host, port)
    try:
        outlets.open(share)  # first, so that a taken port starts no night
        is_unseated = session.night.table.stage == "seating"
        if is_unseated and players is not None:
            session.begin(players, settings, game)
        elif is_unseated:
            session.plan_ahead(settings, game)
        elif players is None and not night and (game or settings):
            _warn(["The open night is resumed as it was. For a new one, add --new."])
        if plain or as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
            from dealer.ui.plain.lines import play_night

            _warn(session.warnings)
            play_night(session, outlets, as_json, share)
        else:
            from dealer.ui.terminal.main import run_app

            run_app(session, outlets, share)
    finally:
        outlets.close()
        with closing(session):
            if mended := session.make_sure_it_is_saved():
                _warn([mended])
