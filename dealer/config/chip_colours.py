"""An amount as a stack of coloured chips."""

from collections.abc import Mapping
from decimal import Decimal

from dealer.base.text import printable

MOST_COLOURS = 8
_MOST_TRIES = 4


def _stack(amount: Decimal, colours: list[tuple[str, Decimal]]) -> list[tuple[str, int]] | None:
    if not amount or not colours:
        return None if amount else []
    (colour, worth), *smaller = colours
    most = int(amount // worth)
    # The most of the largest chip can leave a rest that cannot be made: 30 from 25s and 10s.
    for count in range(most, max(-1, most - _MOST_TRIES), -1):
        if (rest := _stack(amount - count * worth, smaller)) is not None:
            return [(colour, count), *rest]
    return None


def in_colours(amount: Decimal, colours: Mapping[str, Decimal]) -> str:
    """
    >>> in_colours(Decimal(25), {"white": Decimal(1), "red": Decimal(5), "blue": Decimal(10)})
    '2 blue, 1 red'
    """
    largest_first = sorted(colours.items(), key=lambda pair: pair[1], reverse=True)
    stack = _stack(amount, largest_first[:MOST_COLOURS])
    if stack is None:
        return "make change"
    return ", ".join(f"{count} {printable(colour)}" for colour, count in stack if count)
