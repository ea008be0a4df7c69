"""The lines that were not understood, kept on this machine so that a host can teach them."""

from contextlib import suppress
from typing import Literal

import msgspec

from dealer.base import files, home
from dealer.base.errors import DiskFault, Refused

_MOST_LINES, _MOST_BYTES = 500, 4 * 1024 * 1024


class Unheard(msgspec.Struct):
    night: str
    asked: str  # the kind of prompt
    line: str
    then: str = ""  # the next line that was taken


class _File(msgspec.Struct):
    format: Literal[1]
    lines: list[Unheard]


def read() -> list[Unheard]:
    if not (path := home.unheard()).exists():
        return []
    try:
        return msgspec.json.decode(files.read_bytes(path, _MOST_BYTES), type=_File).lines
    except (msgspec.MsgspecError, UnicodeError) as fault:
        raise DiskFault(f"{path} is damaged, or from a newer dealer: {fault}.") from None


def keep(new: list[Unheard]) -> None:
    """Those that are kept already get their `then`. A fault here never stops the night."""
    said = [(each.night, each.line) for each in new]
    with suppress(Refused, UnicodeError):
        lines = [each for each in read() if each.then or (each.night, each.line) not in said] + new
        kept = msgspec.json.encode(_File(1, lines[-_MOST_LINES:]))
        files.write_bytes(home.unheard(), kept, is_secret=True)
