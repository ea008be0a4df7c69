"""`dealer replay`."""

from pathlib import Path
from typing import Annotated

import typer

from dealer.base.errors import BadFile, Refused
from dealer.base.files import shown
from dealer.base.text import tidy
from dealer.cli.common import AsJson, print_json, warn, with_progress


def replay(
    paths: Annotated[
        list[Path], typer.Argument(metavar="FILE.phh...", help="PHH files, or .phhs.")
    ],
    as_json: AsJson = False,
) -> None:
    """Play PHH hand histories through the engine, and give the finishing stacks."""
    from dealer.games.loading.catalogue import Catalogue
    from dealer.phh import parsing, report
    from dealer.phh.replay import replay as play_through

    catalogue, faults = Catalogue(own=False), []
    for path in paths:
        try:
            hands = parsing.read_hands(path)
        except Refused as fault:
            faults.append(str(fault))
            continue
        for heading, fields in with_progress(list(hands.items()), "Hand"):
            where = f"{shown(path)} [{tidy(heading)}]" if heading else shown(path)
            try:
                history = parsing.history_of(fields, catalogue)
                played = play_through(history)
            except Refused as fault:
                faults.append(f"{where}: {fault}")
                continue
            if as_json:
                origin = {"file": str(path), "hand": heading or None}
                print_json(origin | report.as_json(history, played))
                if played.missing:
                    warn([f"{where}: {report.unfinished(played)}"])
            else:
                title = f"{where}: {played.hand.game.name}"
                print(title, *report.lines(history, played), sep="\n  ")
    if faults:
        raise BadFile("\n".join(faults))
