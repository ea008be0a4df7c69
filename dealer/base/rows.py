"""A page of text, as rows that each front end gives their style."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from dealer.base.phrases import Phrase, joined

Style = Literal["title", "heading", "plain", "dim", "now", "aside", "code"]  # no aside is copied
_ANY_WIDTH = Console(width=10_000, color_system=None, force_terminal=False, legacy_windows=False)


class Row(NamedTuple):
    text: str
    style: Style = "plain"


def wrapped(text: str, width: int, lead: str = "", style: Style = "plain") -> list[Row]:
    indent = cell_len(lead)
    lines = Text(text).wrap(_ANY_WIDTH, max(max(width, 20) - indent, 8)) if text.strip() else ()
    rows, end = list[Row](), 0
    for line in (each.plain.rstrip() for each in lines):
        # Cut from the text itself, which may be a phrase.
        start = text.index(line, end) if isinstance(text, Phrase) else 0
        kept = text[start : (end := start + len(line))] if isinstance(text, Phrase) else line
        rows.append(Row((" " * indent if rows else lead) + kept, style))
    return rows


def columns(headings: Sequence[str], lines: Sequence[Sequence[str]], left: int = 1) -> list[Row]:
    """So many to the left, and the figures to the right."""
    from rich.table import Column, Table  # large, and few pages have one

    sides = (Column(justify="left" if at < left else "right") for at in range(len(headings)))
    table = Table(*sides, box=None, show_header=False, pad_edge=False)
    for line in (headings, *lines):
        table.add_row(*map(Text, line))
    rows = []
    for cells, parts in zip(
        (headings, *lines), _ANY_WIDTH.render_lines(table, pad=False), strict=True
    ):
        phrases: dict[str, str] = {cell: cell for cell in cells if isinstance(cell, Phrase)}
        text = joined("", (phrases.get(part.text, part.text) for part in parts))
        rows.append(Row(text[: len(text.rstrip())], "plain" if rows else "heading"))
    return rows
