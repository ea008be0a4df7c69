"""Who sits where, as a tournament with no bets kept grows and shrinks."""

from collections.abc import Iterator
from contextlib import contextmanager

from dealer.base.errors import NotAllowed
from dealer.engine.state.stored_notices import Notice
from dealer.night import events as at_table
from dealer.night.table import Table
from dealer.tournament.model import tables
from dealer.tournament.model.state import Out, Tournament
from dealer.tournament.playing.notices import About, SeatsChanged


def has_several(tournament: Tournament) -> bool:
    return len(tables.in_use(tournament.tables)) > 1


def follow_tables(table: Table, tournament: Tournament) -> None:
    """The night's own order of seats is that of the draw."""
    order = list(tables.places(tournament.tables))
    table.seats.sort(key=lambda seat: order.index(seat.name) if seat.name in order else len(order))
    table.dealer, table.caller = order[-1], ""


def follow_seats(table: Table, tournament: Tournament) -> None:
    """The other way round, when players change seats at a single table."""
    for seats in tournament.tables[:1]:
        seats[:] = [*(seat.name for seat in table.seated), *[""] * len(seats)][: len(seats)]


def _moved(before: dict[str, tables.Place], tournament: Tournament) -> dict[str, tables.Place]:
    now = tables.places(tournament.tables)
    return {name: place for name, place in now.items() if before.get(name) != place}


def even_by_lot(tournament: Tournament) -> list[Notice]:
    before, tournament.mover = tables.places(tournament.tables), ""
    tables.even_by_lot(tournament.tables, tournament.lot())
    moved = _moved(before, tournament)
    return [SeatsChanged(moved, by_lot=True)] if moved else []


@contextmanager
def rearranging(table: Table, tournament: Tournament, said: list[Notice]) -> Iterator[None]:
    """Around players going out. A move that was still to be named is then made by lot."""
    was_uneven = tables.uneven(tournament.tables)
    yield
    for name in tables.places(tournament.tables).keys() - set(tournament.still_in):
        tables.remove(tournament.tables, name)
    before, tournament.mover = tables.places(tournament.tables), ""
    if not before or table.stage == "over":
        return
    if broken := tables.break_tables(
        tournament.tables, tournament.plan.table_size, tournament.lot()
    ):
        is_final = not has_several(tournament)
        places = tables.places(tournament.tables) if is_final else _moved(before, tournament)
        said.append(SeatsChanged(places, tuple(broken), is_final))
        follow_tables(table, tournament)
    if was_uneven:
        said += even_by_lot(tournament)


def seat_newcomer(table: Table, tournament: Tournament, name: str) -> list[Notice]:
    tables.seat_by_lot(tournament.tables, name, tournament.plan.table_size, tournament.lot())
    place, dealer = tables.places(tournament.tables)[name], table.dealer
    said = [SeatsChanged({name: place}), *even_by_lot(tournament)]
    follow_tables(table, tournament)
    table.dealer = dealer
    return said


def seat_again(table: Table, tournament: Tournament, out: Out) -> list[Notice]:
    """In their own seat, unless it has been taken or its table broken."""
    place, seats = out.place, tournament.tables
    is_in_use = place and place.table in tables.in_use(seats)
    if not place or not is_in_use or place.seat not in tables.empty_seats(seats, place.table):
        return seat_newcomer(table, tournament, out.player)
    tables.put(seats, out.player, place)
    dealer, tournament.mover = table.dealer, ""
    follow_tables(table, tournament)
    table.dealer = dealer
    return [SeatsChanged({out.player: place})]


def reseat(table: Table, tournament: Tournament, event: at_table.Reseated) -> list[Notice]:
    if not event.player:
        return even_by_lot(tournament)
    if not event.table:
        tournament.mover = event.player
        return [About("moves", (event.player,))]
    if event.table not in tables.in_use(tournament.tables):
        raise NotAllowed(f"There is no table {event.table}.")
    if event.seat not in tables.empty_seats(tournament.tables, event.table):
        raise NotAllowed(f"Table {event.table} has no empty seat {event.seat}.")
    place, tournament.mover = tables.Place(event.table, event.seat), ""
    tables.put(tournament.tables, event.player, place)
    return [SeatsChanged({event.player: place})]
