"""What the list of games needs of each file, kept on disk so that none has to be read for it.

The index is only a copy. It is made again whenever a game file or the program has changed.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct

from dealer.base import files, home
from dealer.base.errors import Refused
from dealer.games.model.plan import Fit

FITS: dict[str, Fit] = {"f": "fits", "r": "may need a reshuffle", "-": "cannot be dealt"}
_MOST_BYTES = 64 * 1024 * 1024


class Listing(Struct, frozen=True, array_like=True, gc=False):
    id: str
    name: str
    aliases: tuple[str, ...]
    summary: str
    family: str
    traits: tuple[str, ...]
    fits: str  # a letter of FITS for each number of players, from none
    most: int  # the players that its rules allow
    rounds: int
    keys: tuple[str, ...]  # of its id, its name and its aliases
    words: str  # the same, each word after a hyphen

    def fit(self, players: int) -> Fit:
        return FITS[self.fits[players : players + 1] or "-"]

    @property
    def seats(self) -> tuple[int, int]:
        """The fewest and the most that it can be dealt to; zeros if nobody."""
        most = min(self.most, len(self.fits.rstrip("-")) - 1)
        return (len(self.fits) - len(self.fits.lstrip("-")), most) if most > 0 else (0, 0)


class Shelf(Struct, frozen=True):
    """The games that come with the program, or the user's own."""

    stamp: str
    listings: list[Listing]
    broken: dict[str, tuple[str, list[str]]]  # by id: the warning, and the names that it has
    vocabulary: str  # the words of their names and options
    loose_names: dict[str, str]


_in_memory: dict[str, Shelf] = {}


@cache
def _program() -> str:
    package = Path(__file__).parents[2]
    parts = ("base", "reader", "ranking", "games")  # all that a listing is made by
    return stamp_of(sorted(path for part in parts for path in (package / part).rglob("*.py")), "")


def stamp_of(paths: Iterable[Path], besides: str | None = None) -> str:
    marks = [_program() if besides is None else besides]
    for path in paths:
        with suppress(OSError):
            found = path.stat()
            marks.append(f"{path} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}")
    return blake2b("\n".join(marks).encode(errors="replace"), digest_size=16).hexdigest()


def shelf(name: str, stamp: str, make: Callable[[str], Shelf]) -> Shelf:
    """A folder that cannot be written to only costs time."""
    if name in _in_memory and _in_memory[name].stamp == stamp:
        return _in_memory[name]
    path, found = home.index(name), None
    with suppress(Refused, msgspec.MsgspecError, ValueError):
        found = msgspec.json.decode(files.read_bytes(path, _MOST_BYTES), type=Shelf)
    if not found or found.stamp != stamp:
        found = make(stamp)
        with suppress(Refused, ValueError):
            files.write_bytes(path, msgspec.json.encode(found, enc_hook=str))
    _in_memory[name] = found
    return found
