"""The nights in the user's folder."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dealer.base import files, home
from dealer.base.errors import BadFile, DiskFault, NotFound, Refused
from dealer.base.text import did_you_mean, quoted
from dealer.night.table import Table
from dealer.storage import night_file
from dealer.storage.replay import between_hands
from dealer.storage.timeline import Timeline


def nights() -> list[Path]:
    """Oldest first. A night's name is when it began."""
    found = (path for path in files.listing(home.nights()) if path.suffix == ".jsonl")
    return sorted(found, key=lambda path: path.stem)


def new_path() -> Path:
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (stamp if n == 1 else f"{stamp}-{n}" for n in count(1))
    paths = (home.nights() / f"{name}.jsonl" for name in names)
    return next(path for path in paths if not path.exists())


def timeline(path: Path) -> Timeline:
    """For reading only, so it needs no lock."""
    found = night_file.read(path)
    return Timeline(found.lines, path, found.version, found.started)


def stored_table(path: Path) -> Table:
    return between_hands(timeline(path))[0]


class _Span(NamedTuple):
    """When a night began and when it was last played, as they are ordered among nights."""

    begun: int
    played: int
    lines: int = 0


def _milliseconds(time: str) -> int:
    return int(1000 * datetime.fromisoformat(time).timestamp())


def _span(path: Path) -> _Span:
    """By what is inside it: a backup or a sync tool changes the file's own times."""
    try:
        with suppress(BadFile, ValueError):
            header, last = night_file.read_ends(path)
            begun = header.order or _milliseconds(header.started)
            played = last and (last.order or (last.at and _milliseconds(last.at)))
            return _Span(begun, max(begun, played or 0), last.n if last else 0)
        changed = int(1000 * path.stat().st_mtime)
        return _Span(changed, changed)
    except OSError as error:
        if path.is_dir() or isinstance(error, FileNotFoundError):
            return _Span(0, 0)
        raise DiskFault(f"Cannot read {files.shown(path)}: {files.reason(error)}.") from None


def latest_order() -> int:
    """A new line comes after this, even if the computer's clock has been wrong."""
    with suppress(DiskFault):
        return max((_span(path).played for path in nights()), default=0)
    return 0


def lateness(path: Path) -> tuple[int, int, int]:
    """Of a night and a sync tool's equal copy, the night has the shorter name."""
    span = _span(path)
    return span.played, span.lines, -len(path.name)


def last_played() -> Path | None:
    return max(reversed(nights()), key=lateness, default=None)


def _is_over(path: Path) -> bool:
    """Its last line usually tells, which saves reading a long night twice."""
    with suppress(BadFile, OSError):
        header, last = night_file.read_ends(path)
        if last and last.events:
            told = Timeline(path=path, version=header.format)
            return bool(last.table) and told.table(last).stage == "over"
    return stored_table(path).stage == "over"


def open_or_new() -> Path:
    """The night last played if it is still open, or else a new one."""
    last = last_played()
    return last if last and not _is_over(last) else new_path()


def last_dealt() -> tuple[Path, Table] | None:
    """The newest night that got as far as playing."""
    with suppress(DiskFault):
        by_start = sorted(nights(), key=lambda path: (_span(path).begun, lateness(path)))
        for path in reversed(by_start):
            with suppress(Refused):
                if (table := stored_table(path)).stage in ("playing", "over"):
                    return path, table
    return None


def last_table() -> Table | None:
    return found[1] if (found := last_dealt()) else None


def find(name: str | None) -> Path:
    """A night by its path, or the start of its name; with no name, the one last played."""
    if name is None:
        if last := last_played():
            return last
        raise NotFound("No night has been played yet. Start one with `dealer`.")
    if Path(name).exists():
        return Path(name)
    named = [path for path in nights() if path.name.startswith(name)]
    if not named:
        near = did_you_mean(name, (path.stem for path in nights()))
        fix = near or " `dealer history` lists nights."
        raise NotFound(f"There is no file or night {quoted(name, 200)}.{fix}")
    return next((path for path in named if path.stem == name), max(named[::-1], key=lateness))
