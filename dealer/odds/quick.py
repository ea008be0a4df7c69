"""The judge's answer for a deal, without naming the hands, and remembering all that it can."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from dealer.base.cards import UNKNOWN, Card
from dealer.engine.showdown.evaluating import Evaluator, Holding, ranking_of
from dealer.games.model.board import Way
from dealer.games.model.showdown import Side
from dealer.odds.judged import Shares, judged
from dealer.odds.limits import needs_the_judge
from dealer.odds.pot_shares import PotShares
from dealer.odds.scores import NO_HAND, Scores, numbers
from dealer.odds.spot import Deal, Places
from dealer.ranking.base import Score
from dealer.ranking.wilds import Wilds

_MOST_KEPT = 2000  # evaluators, and hands under them, where the cards to come change what is wild


class _Best(dict[int, Score]):
    """The best that any of a player's sets of cards makes with some board cards."""

    def __init__(self, scores: Scores, own: list[int]) -> None:
        self.score, self.own = scores.of, own

    def __missing__(self, board: int) -> Score:
        best = self[board] = max([self.score(board + own) for own in self.own])
        return best


class _Use(NamedTuple):
    """So many of a player's cards, with any one of these sets of the board's slots."""

    own: int
    slots: tuple[tuple[int, ...], ...]


class _Contest:
    """One side of the pot on one board."""

    def __init__(self, places: Places, side: Side, board: int, scores: Scores) -> None:
        rules = places.spot.game.showdown
        self.places, self.side, self.scores = places, side, scores
        self.ways = [Way()]
        self.shared: tuple[Card, ...] = ()
        if side.plays_board:
            pools = rules.pools_of(side)
            self.ways, self.shared = places.layout.ways(pools, rules.split, board), places.shared
        self.numbers = lru_cache(_MOST_KEPT)(lambda w: numbers(w, scores.ranking.takes_wilds))
        self.uses = cache(self._uses)

    def _uses(self, held: int) -> list[_Use]:
        size, found = self.scores.ranking.size, dict[int, dict[tuple[int, ...], None]]()
        for way in self.ways:
            most = held if way.pool.most_own is None else min(way.pool.most_own, held)
            if not way.pool.least_own:
                found.setdefault(most, {})[way.slots] = None
                continue
            for own in range(min(way.pool.least_own, most), min(most, size) + 1):
                sets = combinations(way.slots, min(size - own, len(way.slots)))
                found.setdefault(own, {}).update(dict.fromkeys(sets))
        return [_Use(own, tuple(slots)) for own, slots in found.items()]

    def scorer(self, evaluator: Evaluator, hand: Holding, wilds: Wilds) -> "_Scorer":
        own = hand.part(self.side.cards) + self.shared
        own = evaluator.alive(own) if evaluator.killers else own
        number = self.numbers(wilds)
        held = [number[card] for card in own if card != UNKNOWN]
        return number.__getitem__, [
            (_Best(self.scores, list(set(map(sum, combinations(held, use.own))))), use.slots)
            for use in self.uses(len(held))
        ]


_Scorer = tuple[Callable[[Card], int], list[tuple[_Best, tuple[tuple[int, ...], ...]]]]


class Quick:
    def __init__(self, places: Places) -> None:
        spot, rules = places.spot, places.spot.game.showdown
        self.places, self._pot_shares = places, PotShares(places)
        scores = {side: Scores(ranking_of(spot.game, side)) for side in rules.sides}
        self._contests = [
            _Contest(places, side, board, scores[side])
            for board in range(len(places.layout.boards(rules.split)))
            for side in rules.sides
        ]
        declared = any(hand.declared for hand in spot.hands)
        self.applies = not (declared or needs_the_judge(spot.game))
        self._is_whole = [UNKNOWN not in hand.cards for hand in spot.hands]
        self._evaluators: dict[frozenset[object], tuple[Evaluator, dict[int, list[_Scorer]]]] = {}

    def shares(self, deal: Deal) -> Shares:
        return self.as_it_stands(deal) or judged(self.places, deal)

    def as_it_stands(self, deal: Deal) -> Shares | None:
        """Cards that have not come count for nothing. None where only the judge can say."""
        if not self.applies:
            return None
        evaluator, kept = self._evaluator(deal)
        contests: list[list[Score]] = [[] for _ in self._contests]
        # Players mostly read the board alike, so its sums are made once.
        last: object = None
        sums: list[int] = []
        by_seat = [kept.get(s) or self._scorers(evaluator, kept, s, deal) for s in self._seats()]
        if not all(by_seat):
            return None
        for at, scores in enumerate(contests):
            for scorers in by_seat:
                number, uses = scorers[at]
                top = NO_HAND
                for best, slots in uses:
                    if last != (number, slots):
                        last = number, slots
                        board = list(map(number, deal[: len(self.places.spot.board)])).__getitem__
                        sums = [sum(map(board, each)) for each in slots]
                    top = max(top, *map(best.__getitem__, sums))
                scores.append(top)
        return self._pot_shares.shares(contests)

    def _seats(self) -> Sequence[int]:
        return range(len(self._is_whole))

    def _evaluator(self, deal: Deal) -> tuple[Evaluator, dict[int, list[_Scorer]]]:
        setters = enumerate(self.places.setters)
        key = frozenset([(at, deal[slot][0]) for at, slots in setters for slot in slots])
        if key not in self._evaluators:
            if len(self._evaluators) >= _MOST_KEPT:
                self._evaluators.clear()
            self._evaluators[key] = self.places.evaluator(deal), {}
        return self._evaluators[key]

    def _scorers(
        self, evaluator: Evaluator, kept: dict[int, list[_Scorer]], seat: int, deal: Deal
    ) -> list[_Scorer]:
        """Empty for a hand that wins by having no cards left."""
        hand, rules = self.places.holding(seat, deal), evaluator.game.showdown
        if rules.empty_hand_wins and not evaluator.alive(hand.cards):
            return []
        wilds = evaluator.wilds_of(hand)
        scorers = [contest.scorer(evaluator, hand, wilds) for contest in self._contests]
        if self._is_whole[seat]:
            kept[seat] = scorers
        return scorers
