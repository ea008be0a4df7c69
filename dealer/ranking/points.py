"""Rankings that are not poker: a total of points, and one card of a suit."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from dealer.base.cards import ACE, SUIT_NAMES, SUITS, Card, rank_name, rank_of
from dealer.base.text import listed, means
from dealer.ranking.base import Pair, Ranking, Shape
from dealer.ranking.card_sets import is_of, names_suits, say_set

Worth = Annotated[float, Meta(ge=-100, le=100, multiple_of=0.5)]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """What some cards are worth in points."""

    of: Annotated[str, means("The cards.")]
    worth: Annotated[
        Worth | Annotated[tuple[Worth, ...], Meta(min_length=1, max_length=3)],
        means("Whole or half points, or a list of them to choose from."),
    ]

    @property
    def choices(self) -> tuple[float, ...]:
        return self.worth if isinstance(self.worth, tuple) else (self.worth,)

    def words(self) -> str:
        return f"{say_set(self.of)} {listed((f'{each:g}' for each in self.choices), 'or')}"


class Count(NamedTuple):
    """How a hand is added up. The first of `values` that names a card gives its worth."""

    values: tuple[Value, ...]
    minus: str = ""
    one_suit: bool = False
    size: int = 0  # 0 for every card

    def halves(self, card: Card) -> list[int]:
        named = (value.choices for value in self.values if is_of(card, value.of))
        sign = -1 if self.minus and is_of(card, self.minus) else 1
        return [round(2 * sign * worth) for worth in next(named, (rank_of(card),))]

    def totals(self, cards: Sequence[Card]) -> Iterator[tuple[int, Sequence[Card]]]:
        """Each total that the cards can be counted as, in half points, and which count."""
        suits = SUITS if self.one_suit else [""]
        for pile in filter(None, ([c for c in cards if c[1] == (s or c[1])] for s in suits)):
            for counted in combinations(pile, min(self.size or len(pile), len(pile))):
                sums = {0}
                for card in counted:
                    sums = {total + more for total in sums for more in self.halves(card)}
                yield from ((total, counted) for total in sums)


class Points(Ranking):
    """`aim` is "highest", "lowest" or a total; `over` is what going past that total does."""

    takes_wilds = only_gains = False

    def __init__(self, aim: str | float, count: Count, under_wins: bool, over: str) -> None:
        self.aim, self.count, self.under_wins, self.over = aim, count, under_wins, over
        named = (count.minus, *(value.of for value in count.values))
        self.uses_suits = count.one_suit or any(map(names_suits, named))

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        if self.over == "drops":
            return self._without_going_over(cards)
        totals = [total for total, _ in self.count.totals(cards)] or [0]
        return max(filter(None, map(self._shape, totals)), default=None)

    def _without_going_over(self, cards: Sequence[Card]) -> Shape:
        """Cards that would bust the hand are left out. Of equal totals, more cards win."""
        limit = 0 if isinstance(self.aim, str) else int(2 * self.aim)
        found = [(total, len(some)) for total, some in self._subtotals(cards) if total <= limit]
        score = max(found, default=(0, 0))
        return Shape(score, "points", score[:1])

    def _subtotals(self, cards: Sequence[Card]) -> Iterator[tuple[int, Sequence[Card]]]:
        for size in range(len(cards), 0, -1):
            for some in combinations(cards, size):
                yield from self.count.totals(some)

    def _shape(self, halves: int) -> Shape | None:
        if isinstance(self.aim, str):
            return Shape((halves if self.aim == "highest" else -halves,), "points", (halves,))
        over = halves - int(2 * self.aim)
        if self.over == "counts":
            return Shape((-abs(over), int(self.under_wins and over <= 0)), "points", (halves,))
        is_out = self.over == "busts" and over > 0
        return None if is_out else Shape((int(over <= 0), -abs(over)), "points", (halves,))

    def name(self, shape: Shape) -> str:
        whole, half = divmod(abs(shape.ranks[0]), 2)
        total = f"{'minus ' if shape.ranks[0] < 0 else ''}{whole}{'½' if half else ''}"
        return f"{total} point{'' if total == '1' else 's'}"

    def cast(self, shape: Shape, cards: Sequence[Card], wilds: Sequence[Card]) -> list[Pair]:
        totals = self._subtotals if self.over == "drops" else self.count.totals
        counted = (some for total, some in totals(cards) if total == shape.ranks[0])
        return [(card, card) for card in next(counted, ())]


class OneCard(Ranking):
    """The highest or lowest card of one suit. A wild card counts only as itself."""

    size = 1
    takes_wilds = False

    def __init__(self, suit: str, highest: bool, ace_low: bool) -> None:
        self.suit, self.sign, self.ace = suit, 1 if highest else -1, 1 if ace_low else ACE

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        ranks = [self.ace if rank_of(c) == ACE else rank_of(c) for c in cards if c[1] == self.suit]
        shapes = (Shape((self.sign * rank,), "card", (rank,), self.suit) for rank in ranks)
        return max(shapes, default=None)

    def name(self, shape: Shape) -> str:
        return f"the {rank_name(shape.ranks[0])} of {SUIT_NAMES[self.suit]}"
