"""Late entries, rebuys and add-ons."""

from dealer.base.errors import NotAllowed
from dealer.base.text import folded
from dealer.engine.state.hand import Hand
from dealer.engine.state.stored_notices import Notice
from dealer.games.model.setting_up import MOST_PLAYERS as MOST_AT_A_TABLE
from dealer.night import events as at_table
from dealer.night import seating
from dealer.night.table import Seat, Table
from dealer.tournament.model import results
from dealer.tournament.model.plan import MOST_PLAYERS, Purchase
from dealer.tournament.model.state import Entrant, Tournament
from dealer.tournament.playing import moving
from dealer.tournament.playing.notices import Bought
from dealer.tournament.playing.planning import in_chips


def _enter(table: Table, tournament: Tournament, event: at_table.Purchased) -> list[Notice]:
    name, keeps_bets = event.player, tournament.plan.keeps_bets
    if known := [each for each in tournament.entrants if folded(each) == folded(name)]:
        raise NotAllowed(f"{known[0]} has entered already.")
    if any(each.prize for each in results.results(tournament).values()):
        raise NotAllowed("A prize has been won, so it is too late to enter.")
    if len(tournament.entrants) == MOST_PLAYERS:
        raise NotAllowed(f"A tournament has at most {MOST_PLAYERS} players.")
    if keeps_bets and len(table.seated) == MOST_AT_A_TABLE:
        raise NotAllowed(f"The table is full: it seats {MOST_AT_A_TABLE}.")
    tournament.entrants[name] = Entrant()
    table.seats.append(seat := Seat(name))
    if not keeps_bets:
        return moving.seat_newcomer(table, tournament, name)
    seating.sit_after(table, seat, event.after)
    return []


def _top_up(tournament: Tournament, event: at_table.Purchased) -> Purchase:
    name, plan = event.player, tournament.plan
    if name not in tournament.still_in:
        raise NotAllowed(f"{name} is out for good.", "unbust", name)
    entrant = tournament.entrants[name]
    if event.what == "rebuy":
        if not plan.rebuy:
            raise NotAllowed("This tournament has no rebuys.", "plan-rebuys")
        entrant.rebuys += 1
        return plan.rebuy
    if not plan.add_on:
        raise NotAllowed("This tournament has no add-on.", "plan-add-on")
    if entrant.has_add_on:
        raise NotAllowed(f"{name} has had the add-on. There is one each.")
    entrant.has_add_on = True
    return plan.add_on


def _take_back_rebuy(table: Table, tournament: Tournament, name: str) -> Purchase:
    rebuy, entrant = tournament.plan.rebuy, tournament.entrants[name]
    if not rebuy or not entrant.rebuys:
        raise NotAllowed(f"{name} has had no rebuy.")
    if any(each.prize for each in results.results(tournament).values()):
        raise NotAllowed("A prize has been won, so the prize pool cannot shrink.", "undo")
    chips, seat = in_chips(table, rebuy.chips), table.seat(name)
    if tournament.plan.keeps_bets and seat.stack <= chips:
        raise NotAllowed(f"{name} would have no chips left.", "undo")
    entrant.rebuys -= 1
    seat.stack -= min(chips, seat.stack)
    tournament.chips -= int(table.unit.value(chips))
    tournament.counts = {}
    return Purchase(rebuy.price, int(table.unit.value(chips)))


def purchase(
    table: Table, tournament: Tournament, hand: Hand | None, event: at_table.Purchased
) -> list[Notice]:
    name, plan = event.player, tournament.plan
    if tournament.deals:
        raise NotAllowed("The prizes have been shared out by a deal.")
    if plan.keeps_bets and hand and name in hand.setup.stacks:
        raise NotAllowed(f"{name} is in this hand, so that waits until it is over.")
    if event.what == "no-rebuy":
        return [Bought(name, event.what, _take_back_rebuy(table, tournament, name))]
    said = _enter(table, tournament, event) if event.what == "entry" else []
    bought = plan.entry if event.what == "entry" else _top_up(tournament, event)
    chips = in_chips(table, bought.chips)
    table.seat(name).stack += chips
    tournament.chips += int(table.unit.value(chips))
    tournament.broke = [each for each in tournament.broke if each.player != name]
    tournament.counts = {}
    price = bought.price + (plan.bounty if event.what == "entry" else 0)
    return [Bought(name, event.what, Purchase(price, int(table.unit.value(chips)))), *said]
