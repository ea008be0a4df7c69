"""Options and printing that the commands share."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from dealer import files, home
from dealer.errors import DiskFault

if TYPE_CHECKING:
    from dealer.rows import Row

_STYLES = {"title": "1", "heading": "1", "dim": "2", "aside": "2", "now": "7"}
T = TypeVar("T")
_PROGRESS_EVERY = 0.25  # seconds


def complete_game(incomplete: str) -> list[str]:
    ids = files.toml_files_below(home.shipped("variants"))
    with suppress(DiskFault):
        ids |= files.toml_files(home.own("variants"))
    return sorted(game for game in ids if game.startswith(incomplete.lower()))


GameName = Annotated[
    str,
    typer.Argument(metavar="GAME", help="An id, a name or an alias.", autocompletion=complete_game),
]
Sets = Annotated[
    list[str] | None, typer.Option("--set", metavar="K=V", help="Set an option. May be repeated.")
]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many play.")]
Chip = Annotated[
    str | None, typer.Option("--chip", metavar="N", help="The smallest chip, such as 0.25.")
]
Force = Annotated[bool, typer.Option("--force", help="Write over FILE if it is there.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_of(sets: list[str] | None) -> dict[str, str]:
    from dealer.rules.loading.options import read_setting

    return dict(map(read_setting, sets or ()))


def width() -> int:
    return min(shutil.get_terminal_size().columns, 100) - 1


def print_rows(rows: Iterable["Row"]) -> None:
    wants_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    styled = sys.stdout.isatty() and not wants_plain
    lines = (
        f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if styled and style in _STYLES else text
        for text, style in rows
    )
    typer.echo("\n".join(lines))


def print_json(value: Any) -> None:
    from dealer.json_text import json_text

    print(json_text(value))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(warning, file=sys.stderr)


def with_progress(items: Sequence[T], what: str) -> Iterator[T]:
    """Once the work has taken a moment, a line at a terminal counts it."""
    shows, last, line = sys.stderr.isatty(), time.monotonic() + _PROGRESS_EVERY, ""
    try:
        for number, item in enumerate(items, 1):
            if shows and time.monotonic() > last + _PROGRESS_EVERY:
                last, line = time.monotonic(), f"{what} {number:,} of {len(items):,}"
                print(f"{line}\r", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
