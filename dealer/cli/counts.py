"""`dealer settle --count` and `--gap`, which change the table that was read and not its file."""

from collections.abc import Sequence
from decimal import Decimal

from dealer.base.errors import NotUnderstood
from dealer.base.money import read_amount
from dealer.base.text import quoted
from dealer.books.settlement import Settlement, settle_night
from dealer.engine.state.events import Recounted
from dealer.language.names import player_called
from dealer.language.terse.forms import players_in
from dealer.night import bank
from dealer.night.events import GapGiven
from dealer.night.staking import refine_chip
from dealer.night.table import Table


def _read_count(table: Table, text: str) -> tuple[str, Decimal]:
    name, _, amount = text.rpartition("=")
    if not name or '"' in name:
        raise NotUnderstood(f"{quoted(text)} is no count. Give it as --count Ann=35.")
    return player_called(name, [s.name for s in table.seated]), read_amount(amount)


def _recount(table: Table, counts: Sequence[str]) -> list[str]:
    """Returns a remark for each that differs from the books."""
    if table.tournament:
        raise NotUnderstood("--count is for a cash game. Tournament chips are not money.")
    counted, remarks = dict(_read_count(table, each) for each in counts), []
    if not table.stakes.money:
        refine_chip(table, table.unit.refined_for(*counted.values()))
    for name, amount in counted.items():
        seat, chips, say = table.seat(name), table.unit.chips(amount), table.unit.say
        if chips != seat.stack and not seat.uncounted:
            remarks.append(f"{name} counted {say(chips)}; the books had {say(seat.stack)}.")
        bank.change(table, Recounted(name, chips))
    if table.unaccounted:
        bank.take_back_gap(table)
    return remarks


def settle_as_counted(
    table: Table, hand_is_open: bool, counts: Sequence[str], gap: str | None
) -> Settlement:
    remarks = _recount(table, counts) if counts else []
    if gap not in (None, "keep") and settle_night(table).unaccounted:
        everyone, seated = ([seat.name for seat in some] for some in (table.seats, table.seated))
        takers = seated if gap == "share" else players_in(gap or "", everyone)
        bank.change(table, GapGiven(bank.gap_shares(table, takers or everyone, table.unaccounted)))
    result = settle_night(table, hand_is_open)
    return result._replace(remarks=(*remarks, *result.remarks))
