"""League points for one tournament."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from dealer.tournament.model.results import results
from dealer.tournament.model.state import Tournament

Formula = str | Sequence[float]  # "neau", "simple", or the points for each place


def _for_place(formula: Formula, place: int, players: int, buy_in: float, spent: float) -> float:
    if formula == "neau":
        # A freeroll counts as a buy-in of 1, which the formula needs in order to give any points.
        price, cost = (buy_in, spent) if buy_in else (1, 1 + spent)
        return sqrt(players * price * price / cost) / (place + 1)
    if isinstance(formula, str):
        return players - place + 1
    return formula[place - 1] if place <= len(formula) else 0


def points(tournament: Tournament, formula: Formula) -> dict[str, float]:
    """Those who tie share the points of the places that they cover."""
    placed, plan = results(tournament), tournament.plan
    ties, buy_in = Counter(each.place for each in placed.values()), plan.entry.price + plan.bounty
    return {
        name: fmean(
            _for_place(formula, place, len(placed), buy_in / 100, result.paid / 100)
            for place in range(result.place, result.place + ties[result.place])
        )
        for name, result in placed.items()
        if result.place
    }
