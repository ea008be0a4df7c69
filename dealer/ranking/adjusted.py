"""High hands that are read a little differently: across a gap in the deck, or with a sum."""

from collections.abc import Sequence
from itertools import combinations

from dealer.base.cards import ACE, Card, card, rank_of
from dealer.ranking.base import Ranking, Shape
from dealer.ranking.high import High

_QUICK = "quick quads"


class AcrossGaps(Ranking):
    """The ranks below those that the deck lacks are moved up, so a straight steps over them."""

    def __init__(self, usual: Ranking, gaps: Sequence[int]) -> None:
        self.usual, self.size = usual, usual.size
        ranks = [rank for rank in range(2, ACE + 1) if rank not in gaps]
        self.moved = {rank: rank + sum(gap > rank for gap in gaps) for rank in ranks}
        self.back = {moved: rank for rank, moved in self.moved.items()}

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        moved = [card(self.moved.get(rank_of(each), rank_of(each)), each[1]) for each in cards]
        found = self.usual.shape(moved, wilds, bugs)
        return found and found._replace(ranks=tuple(self.back.get(r, r) for r in found.ranks))

    def name(self, shape: Shape) -> str:
        return self.usual.name(shape)


class QuickQuads(High):
    """Three of a kind, up to tens, is four if two other cards add up to its rank. An ace is 1."""

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        best = super().shape(cards, wilds, bugs)
        pips = [rank_of(each) % ACE or 1 for each in cards]
        for rank in range(10, 1, -1):
            spare = wilds - max(0, 3 - pips.count(rank))
            lower = [pip for pip in pips if pip < rank] if spare >= 0 else []
            for two in (two for two in combinations(lower, 2) if sum(two) == rank):
                score = (self.strength("four of a kind"), *[rank] * 4, 0)
                if not best or score > best.score:
                    best = Shape(score, _QUICK, (rank, rank, rank, *two))
        return best

    def name(self, shape: Shape) -> str:
        is_quick = shape.kind == _QUICK
        return super().name(shape._replace(kind="four of a kind") if is_quick else shape)
