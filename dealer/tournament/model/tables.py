"""Several tables: drawing the seats, keeping them even, and breaking them, by the TDA's rules.

A table is a list of seats, clockwise, with "" for an empty one. A broken table has no seats.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

Tables = list[list[str]]


class Place(NamedTuple):
    """Both count from 1."""

    table: int
    seat: int


def players_at(table: Sequence[str]) -> list[str]:
    return list(filter(None, table))


def in_use(tables: Tables) -> list[int]:
    return [number for number, table in enumerate(tables, 1) if table]


def places(tables: Tables) -> dict[str, Place]:
    return {
        name: Place(number, seat)
        for number, table in enumerate(tables, 1)
        for seat, name in enumerate(table, 1)
        if name
    }


def empty_seats(tables: Tables, number: int) -> list[int]:
    return [seat for seat, name in enumerate(tables[number - 1], 1) if not name]


def draw(names: Sequence[str], size: int, lot: Random) -> Tables:
    order, count = lot.sample(names, len(names)), -(-len(names) // size)
    return [[*order[at::count], *[""] * size][:size] for at in range(count)]


def remove(tables: Tables, name: str) -> None:
    for table in tables:
        table[:] = ["" if each == name else each for each in table]


def put(tables: Tables, name: str, place: Place) -> None:
    remove(tables, name)
    tables[place.table - 1][place.seat - 1] = name


def _by_size(tables: Tables) -> list[int]:
    return sorted(in_use(tables), key=lambda number: len(players_at(tables[number - 1])))


def seat_by_lot(tables: Tables, name: str, size: int, lot: Random) -> None:
    """At the shortest table, or at a new one if all are full."""
    if not empty_seats(tables, shortest := _by_size(tables)[0]):
        shortest = next((n for n, table in enumerate(tables, 1) if not table), len(tables) + 1)
        tables[shortest - 1 : shortest] = [[""] * size]
    put(tables, name, Place(shortest, lot.choice(empty_seats(tables, shortest))))


def break_tables(tables: Tables, size: int, lot: Random) -> list[int]:
    """As soon as the others have room, the highest number goes. The last table is drawn afresh."""
    names, used = list(places(tables)), in_use(tables)
    keep = max(1, -(-len(names) // size))
    if keep == 1 and used[1:]:
        tables[:] = draw(names, size, lot)
        return used[1:]
    leaving = [name for number in used[keep:] for name in players_at(tables[number - 1])]
    for number in used[keep:]:
        tables[number - 1] = []
    for name in lot.sample(leaving, len(leaving)):
        seat_by_lot(tables, name, size, lot)
    return used[keep:]


def uneven(tables: Tables) -> tuple[int, int] | None:
    """The table that gives a player and the one that takes, while two differ by two."""
    order = _by_size(tables)
    sizes = [len(players_at(tables[number - 1])) for number in order]
    return (order[-1], order[0]) if order and sizes[-1] - sizes[0] > 1 else None


def worst_seat(table: Sequence[str], next_big_blind: str) -> int:
    """The empty seat that will post the big blind soonest. That is never the small blind's."""
    at = table.index(next_big_blind)
    while not table[(at - 1) % len(table)]:
        at -= 1
    clockwise = ((at + step) % len(table) for step in range(len(table)))
    return next(seat for seat in clockwise if not table[seat]) + 1


def even_by_lot(tables: Tables, lot: Random) -> None:
    while move := uneven(tables):
        giving, taking = move
        seat = lot.choice(empty_seats(tables, taking))
        put(tables, lot.choice(players_at(tables[giving - 1])), Place(taking, seat))
