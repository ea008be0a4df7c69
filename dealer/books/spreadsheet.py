"""A night as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

from dealer.base.errors import NotAllowed
from dealer.base.money import Unit, places_for
from dealer.base.text import listed
from dealer.books.settlement import nets
from dealer.books.text_cells import guarded
from dealer.engine.showdown.results import payouts
from dealer.night.record import Record
from dealer.night.table import KITTY, UNACCOUNTED, Table
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.results import results
from dealer.tournament.model.state import Tournament
from dealer.view.wording.records import marks


def _csv(header: str, rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header.split(","), *rows])
    return text.getvalue()


def _cell(amount: Decimal, unit: Unit) -> str:
    return f"{amount:.{places_for([unit.chip])}f}"


def _tournament_ledger(table: Table, tournament: Tournament) -> str:
    if table.stage != "over":
        raise NotAllowed("The tournament is not over, so its prizes are not known yet.")
    placed = results(tournament)
    cents = {name: (each.paid, each.prize + each.bounties) for name, each in placed.items()}
    if (plan := tournament.plan).added and not tournament.is_off:
        paid, won = cents.get(plan.sponsor, (0, 0))
        cents[plan.sponsor] = paid + plan.added, won
    return _csv(
        "name,buy_in,cash_out", [(guarded(n), *map(money_of, both)) for n, both in cents.items()]
    )


def ledger(table: Table) -> str:
    """It balances, and has the night's results. What a player is light counts as bought."""
    if table.tournament:
        return _tournament_ledger(table, table.tournament)
    if table.uncounted:
        raise NotAllowed(f"The chips of {listed(table.uncounted)} have not been counted yet.")
    net, unit = nets(table), table.unit
    bought = {
        seat.name: unit.value(max(seat.bought + seat.owes, -seat.net)) for seat in table.seats
    }
    if table.kitty:
        net[KITTY], bought[KITTY] = unit.value(table.kitty), Decimal(0)
    if unaccounted := sum(net.values()):
        net[UNACCOUNTED], bought[UNACCOUNTED] = -unaccounted, max(unaccounted, Decimal(0))
    rows = [
        (guarded(name), _cell(bought[name], unit), _cell(bought[name] + net[name], unit))
        for name in net
    ]
    return _csv("name,buy_in,cash_out", rows)


def hands(records: Iterable[Record]) -> str:
    rows = []
    for record in records:
        won = payouts(record.awards)
        notes = (["Tournament chips"] if record.stakes.tournament else []) + marks(record)
        for name, stack in record.stacks.items():
            chips = stack, won.get(name, 0), record.net[name]
            texts = map(guarded, (record.game.title, record.dealer, name))
            amounts = (_cell(record.unit.value(each), record.unit) for each in chips)
            rows.append((record.number, *texts, *amounts, guarded("; ".join(notes))))
    return _csv("hand,game,dealer,name,starting_stack,won,net,notes", rows)
