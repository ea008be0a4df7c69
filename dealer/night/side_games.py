"""Seven-deuce, stand-up, the high hand of the night, and plain side bets."""

from collections.abc import Sequence
from typing import Literal

from dealer.engine.showdown.results import Award
from dealer.engine.state.hand import Hand
from dealer.engine.state.stored_notices import Notice
from dealer.games.model.traits import traits
from dealer.night import events as at_table
from dealer.night.notices import HighHandNow, SideGameBegun, SidePaid
from dealer.night.table import HighHand, SideGame, Table


def _price(table: Table, game: SideGame) -> int:
    return int(table.side_games.prices.get(game, 0) / table.unit.chip)


def begin(table: Table, event: at_table.SideGameSet) -> Notice:
    side = table.side_games
    side.prices[event.game] = event.price
    side.prices = {game: price for game, price in side.prices.items() if price}
    if event.game == "stand-up":
        side.stood = [seat.name for seat in table.seats if seat.status == "in" and event.price]
        side.standing = list(side.stood)
    return SideGameBegun(event.game, _price(table, event.game))


def pay(
    table: Table,
    what: SideGame | Literal["side-bet"],
    winners: Sequence[str],
    payers: Sequence[str],
    each: int,
    in_chips: bool = True,
) -> Notice:
    """Each payer pays each winner: in chips where the stack covers it, or else later."""
    seats, owed = {seat.name: seat for seat in table.seats}, []
    for payer, winner in ((seats[p], seats[w]) for p in payers for w in winners):
        is_here = "left" not in (payer.status, winner.status)
        if in_chips and is_here and table.stakes.money and payer.stack >= each:
            payer.stack, winner.stack = payer.stack - each, winner.stack + each
        else:
            payer.lent, winner.lent = payer.lent - each, winner.lent + each
            owed.append(payer.name)
    return SidePaid(what, tuple(winners), tuple(payers), each, tuple(dict.fromkeys(owed)))


def main_pot_winner(awards: Sequence[Award]) -> str | None:
    """Whoever won all of it."""
    main = (award for award in awards if award.pot.index == 0 and award.prize == "chips")
    winners = {win.player for award in main for win in award.winners}
    return winners.pop() if len(winners) == 1 else None


def after_hand(table: Table, hand: Hand) -> list[Notice]:
    assert hand.outcome
    said, side = _note_high_hand(table, hand), table.side_games
    if not (winner := main_pot_winner(hand.outcome.awards)):
        return said
    ranks = sorted(card[0] for card in hand.stock.read(hand.player(winner).cards))
    if ranks == ["2", "7"] and hand.game.layout.slots and (each := _price(table, "seven-deuce")):
        others = [player.name for player in hand.players if player.name != winner]
        said.append(pay(table, "seven-deuce", [winner], others, each))
    seated = {seat.name for seat in table.seated}
    if winner in side.standing:
        side.standing = [name for name in side.standing if name != winner and name in seated]
        if len(side.standing) < 2:
            sitting = [name for name in side.stood if name not in side.standing and name in seated]
            said += [
                pay(table, "stand-up", sitting, [last], _price(table, "stand-up"))
                for last in side.standing
            ]
            side.standing, side.stood = [], []
            del side.prices["stand-up"]
    return said


def _note_high_hand(table: Table, hand: Hand) -> list[Notice]:
    """Only five-card hands count, from a whole deck with nothing wild."""
    assert hand.outcome
    game, side, before = hand.game, table.side_games, table.side_games.high_hand
    is_fair = (
        game.deck.lowest == 2 and "wild" not in traits(game) and not hand.evaluator().wilds.cards
    )
    if "high-hand" not in side.prices or not is_fair:
        return []
    high = {each.name for each in game.showdown.sides if each.ranking == "high" and each.size == 5}
    for laid in hand.outcome.hands:
        for made in (
            best.hand for best in laid.best if best.side in high and len(best.hand.cards) == 5
        ):
            held, score = side.high_hand, tuple(made.score)
            if not held or score > held.score:
                side.high_hand = HighHand((laid.player,), made.name, score)
            elif score == held.score and laid.player not in held.players:
                side.high_hand = HighHand((*held.players, laid.player), held.name, score)
    return [HighHandNow(side.high_hand)] if side.high_hand and side.high_hand != before else []


def at_the_end(table: Table) -> list[Notice]:
    """The prize goes into the settlement, since the chips may have been counted already."""
    held, price = table.side_games.high_hand, _price(table, "high-hand")
    if not held or not price:
        return []
    payers = [seat.name for seat in table.seated if seat.name not in held.players]
    each = -(-price // len(held.players))
    return [pay(table, "high-hand", held.players, payers, each, in_chips=False)]
