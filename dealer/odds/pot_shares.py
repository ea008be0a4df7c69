"""From each player's scores to each player's part of the pots."""

from collections.abc import Sequence

from dealer.odds.judged import WHOLE, Shares
from dealer.odds.spot import Places
from dealer.ranking.base import Score

Contests = Sequence[Sequence[Score]]  # for each board and then each side, every player's score
Best = tuple[int, ...]  # the seats that tie for a side; none if nobody qualifies


class PotShares:
    def __init__(self, places: Places) -> None:
        spot = places.spot
        self._players, self._sides = len(spot.hands), len(spot.game.showdown.sides)
        self._pots = [[spot.names.index(n) for n in pot.among(spot.names)] for pot in spot.pots]
        self._known: dict[tuple[Best, ...], tuple[int, ...] | None] = {}

    def shares(self, contests: Contests) -> Shares | None:
        """None if some board has no winner at all, which is for the judge to settle."""
        shares = []
        for seats in self._pots:
            winners = []
            for scores in contests:
                top = max(map(scores.__getitem__, seats), default=())
                winners.append(tuple([s for s in seats if scores[s] == top]) if top else ())
            key = tuple(winners)
            if key not in self._known:
                self._known[key] = self._divided(key)
            if (parts := self._known[key]) is None:
                return None
            shares.append(parts)
        return tuple(shares)

    def _divided(self, winners: tuple[Best, ...]) -> tuple[int, ...] | None:
        parts, boards = [0] * self._players, len(winners) // self._sides
        for first in range(0, len(winners), self._sides):
            won = [best for best in winners[first : first + self._sides] if best]
            if not won:
                return None
            for best in won:
                for seat in best:
                    parts[seat] += WHOLE // (boards * len(won) * len(best))
        return tuple(parts)
