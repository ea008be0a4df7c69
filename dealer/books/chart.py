"""Standings, with each player's running result as a line of bars."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from rich.cells import cell_len, set_cell_size

from dealer.base.money import places_for, signed
from dealer.base.rows import Row

_BARS = "▁▂▃▄▅▆▇█"
_WIDEST_BAR = 3
_FEWEST_BARS = 10


def bars(values: Sequence[Decimal], low: Decimal, high: Decimal, room: int) -> str:
    """Where there is no room for every value, evenly spaced ones stand for them, to the last.

    >>> bars([Decimal(n) for n in (0, 7, -7)], Decimal(-7), Decimal(7), room=3)
    '▅█▁'
    """
    count = min(len(values), room)
    shown = [values[(at + 1) * len(values) // count - 1] for at in range(count)]
    top = len(_BARS) - 1
    heights = [round((value - low) * top / (high - low)) if high > low else 0 for value in shown]
    return "".join(_BARS[height] * min(room // count, _WIDEST_BAR) for height in heights)


def standings(running: Mapping[str, Sequence[Decimal]], by: str, width: int) -> list[Row]:
    """The best first. All share one scale, which takes in zero."""
    values = [Decimal(0), *(value for results in running.values() for value in results)]
    low, high, places = min(values), max(values), places_for(values)
    totals = {name: signed(results[-1], places) for name, results in running.items()}
    name_width = max(map(cell_len, totals), default=0)
    total_width = max(map(len, totals.values()), default=0)
    room = max(width - name_width - total_width - 6, _FEWEST_BARS)
    rows = []
    for name in sorted(running, key=lambda name: -running[name][-1]):
        chart = bars(running[name], low, high, room) if high > low else ""
        line = f"  {set_cell_size(name, name_width)}  {totals[name]:>{total_width}}  {chart}"
        rows.append(Row(line.rstrip()))
    if high > low:
        scale = f"{_BARS[0]} is {signed(low, places)}, {_BARS[-1]} is {signed(high, places)}"
        rows.append(Row(f"  The running result, {by} by {by}: {scale}.", "dim"))
    return rows
