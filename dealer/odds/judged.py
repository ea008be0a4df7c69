"""Who takes what of one finished deal, by the judge of a real showdown."""

from math import lcm

from dealer.engine.betting.pots import Pot
from dealer.engine.showdown.judging import Judge
from dealer.engine.showdown.results import payouts
from dealer.games.model.board import MOST_CARDS
from dealer.games.model.setting_up import MOST_PLAYERS
from dealer.odds.spot import Deal, Places

# A pot that divides with no odd chip among any boards, any sides and any who tie.
WHOLE = lcm(*range(1, MOST_CARDS + 1)) * lcm(2, 3, 4) * lcm(*range(1, MOST_PLAYERS + 1))

Shares = tuple[tuple[int, ...], ...]  # for each pot, each player's part of WHOLE


def judged(places: Places, deal: Deal) -> Shares:
    spot, evaluator = places.spot, places.evaluator(deal)
    hands = [places.holding(seat, deal) for seat in range(len(spot.hands))]
    judges = (Judge(evaluator, hands, [Pot(WHOLE, pot.shut_out)]) for pot in spot.pots)
    paid = (payouts(tuple(judge.awards)) for judge in judges)
    return tuple(tuple(won.get(name, 0) for name in spot.names) for won in paid)
