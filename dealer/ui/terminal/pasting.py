"""Text that is pasted, and not typed."""

import re

from dealer.base.errors import Refused
from dealer.base.rows import Row
from dealer.language.line_kinds import MOST_LINE
from dealer.tournament.language.planning import is_about_one
from dealer.tournament.language.structures import as_words
from dealer.view.model import View

MOST_LINES = 500
_BULLET = re.compile(r"^\s*(?:[-*•·]\s+|\d{1,2}[.)]\s*)")


def lines_of(text: str) -> list[str]:
    """The line end that comes with a copied line is not an Enter."""
    return re.split(r"\r\n|[\r\n\u2028]", text.rstrip("\r\n"))


def as_seating(lines: list[str]) -> str:
    """A list with a name on each line.

    >>> as_seating(["1. Big Al,", "", "- Smith, Jo", "Cy"])
    'Big Al, Smith Jo, Cy'
    """
    names = (" ".join(re.sub("[,;，]", " ", _BULLET.sub("", line)).split()) for line in lines)
    return ", ".join(filter(None, names))


def as_levels(lines: list[str], view: View, typed: str) -> str:
    """A table of blinds, where a tournament is planned, as what has to follow the words typed."""
    if not (view.tournament or view.prompt.kind in ("stakes", "plan")):
        return ""
    if any(line.startswith("/") or (is_about_one(line) and "," in line) for line in lines):
        return ""
    try:
        levels = as_words("\n".join(lines))
    except Refused:
        return ""
    if re.search(r"(?i)(?:levels|blinds) *$", typed):
        return levels.removeprefix("levels")
    return (
        f", {levels}"
        if typed.strip()
        else levels
        if view.prompt.kind == "plan"
        else f"/tournament {levels}"
    )


def as_page(lines: list[str]) -> list[Row]:
    rows = [Row(f"You pasted {len(lines)} lines. None has been entered.", "title")]
    for number, line in enumerate(lines, 1):
        text = line[:MOST_LINE] if line.strip() else "(an empty line, which is Enter)"
        rows.append(Row(f"{number:>3}  {text}", "plain" if line.strip() else "dim"))
    return rows
