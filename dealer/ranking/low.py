"""Low hands: ace-to-five, and the two kinds in which straights and flushes count against you."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dealer.base.cards import ACE, NO_SUIT, SUITS, Card, rank_name, rank_of
from dealer.ranking.base import PATTERNS, Pair, Ranking, Ranks, Shape, fill, masks
from dealer.ranking.names import low_name

_BEST_FIRST = (
    *("high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house"),
    *("four of a kind", "straight flush", "five of a kind"),
)


def _unpaired(held: int, size: int, wilds: int, lowest: int, below: int) -> Iterator[Ranks]:
    """Every run of different ranks that can be made, the best low first."""
    if not size:
        yield ()
        return
    for top in range(lowest + size - 1, below):
        left = wilds - (not held >> top & 1)
        if left >= 0 and (held & (1 << top) - 1).bit_count() + left >= size - 1:
            for rest in _unpaired(held, size - 1, left, lowest, top):
                yield (top, *rest)


class Low(Ranking):
    def __init__(self, ace_low: bool, strict: bool, size: int = 5, qualifier: int = 0) -> None:
        self.ace_low, self.size, self.qualifier = ace_low, size, qualifier
        self.strict = self.uses_suits = strict and size == 5

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        wilds += bugs
        size = min(self.size, len(cards) + wilds)
        if not size:
            return None
        held, suits = masks(cards, self.ace_low)
        found = []
        if self.strict and size == 5:
            found.append(self._spoiled_least(held, suits, wilds))
        for kind in _BEST_FIRST[len(found) :]:
            pattern = PATTERNS.get((kind, size))
            if pattern and (ranks := fill(held, pattern, wilds, True)):
                sets = sorted((tuple(same) for _, same in groupby(ranks)), reverse=True)
                ordered = sorted(sets, key=len, reverse=True)
                found.append(self._shape(kind, tuple(rank for same in ordered for rank in same)))
                break
        best = max(filter(None, found))
        if self.qualifier and not (
            best.kind == "high card" and size == self.size and best.ranks[0] <= self.qualifier
        ):
            return None
        return best

    def name(self, shape: Shape) -> str:
        return low_name(shape)

    def cast(self, shape: Shape, cards: Sequence[Card], wilds: Sequence[Card]) -> list[Pair]:
        played = super().cast(shape, cards, wilds)
        suit, *others = {meant[1] for _, meant in played}
        if self.strict and len(played) == 5 and not others and suit != NO_SUIT:
            # The first cards found happen to be a flush: break it, as the shape did.
            for place, (_, meant) in enumerate(played):
                breakers = [(c, c) for c in cards if c[0] == meant[0] and c != meant]
                breakers += [(wild, Card(meant[0] + NO_SUIT)) for wild in wilds]
                if breakers:
                    played[place] = breakers[0]
                    break
        return played

    @staticmethod
    def _shape(kind: str, ranks: Ranks) -> Shape:
        # A hand that is short of cards loses to any whole one.
        return Shape((len(ranks), -_BEST_FIRST.index(kind), *(-r for r in ranks)), kind, ranks)

    def _spoiled_least(self, held: list[int], suits: list[int], wilds: int) -> Shape | None:
        """The best five different ranks, where a straight or a flush counts."""
        best = None
        for ranks in _unpaired(held[1], 5, wilds, 2 - self.ace_low, 15 - self.ace_low):
            mask = sum(1 << rank for rank in ranks)
            one_suit = any(of_suit & mask == mask for of_suit in suits[: len(SUITS)])
            flush = one_suit and not wilds and not held[2] & mask
            straight = ranks[0] - ranks[4] == 4
            if not flush and not straight:
                return self._shape("high card", ranks)
            if straight and flush:
                shape = self._shape("straight flush", ranks)
            else:
                shape = self._shape("straight" if straight else "flush", ranks)
            best = max(best, shape) if best else shape
        return best


class LowestRanks(Ranking):
    """A low in which pairs do not count either: the lowest top card wins, then the next."""

    uses_suits = False

    def __init__(self, size: int) -> None:
        self.size = size

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        held = sorted([1] * (wilds + bugs) + [rank_of(card) % ACE or 1 for card in cards])
        ranks = tuple(reversed(held[: self.size]))
        return Shape((len(ranks), *(-r for r in ranks)), "high card", ranks) if ranks else None

    def name(self, shape: Shape) -> str:
        return f"{'-'.join(map(rank_name, shape.ranks))} low"
