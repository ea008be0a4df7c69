"""The lines that were not understood, kept on this machine so that a host can teach them."""

from contextlib import suppress

import msgspec

from dealer.base import files, home
from dealer.base.errors import Refused

FORMAT = 1
_MOST_LINES, _MOST_BYTES = 500, 4 * 1024 * 1024


class Unheard(msgspec.Struct):
    night: str
    asked: str  # the kind of prompt
    line: str
    then: str = ""  # the next line that was taken


class _File(msgspec.Struct):
    format: int
    lines: list[Unheard]


def read() -> list[Unheard]:
    """A file that is missing or damaged has none."""
    with suppress(Refused, msgspec.MsgspecError):
        return msgspec.json.decode(files.read_bytes(home.unheard(), _MOST_BYTES), type=_File).lines
    return []


def keep(new: list[Unheard]) -> None:
    """Those that are kept already get their `then`. A fault here never stops the night."""
    said = [(each.night, each.line) for each in new]
    lines = [each for each in read() if each.then or (each.night, each.line) not in said] + new
    with suppress(Refused):
        files.write_bytes(
            home.unheard(), msgspec.json.encode(_File(FORMAT, lines[-_MOST_LINES:])), is_secret=True
        )
