"""The best hand that a player's cards make with a board."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from msgspec import Struct

from dealer.base.cards import JOKER, Card, rank_name
from dealer.ranking.base import Ranking, Ranks, Score, Shape
from dealer.ranking.wilds import NO_WILDS, Wilds

_FEW_CHOICES = 3
_Read = tuple[Shape, list[Card], list[Card]]  # with its natural cards, and its wild ones


class Line(NamedTuple):
    """Board cards that may play together, and the parts of the board that they are."""

    cards: tuple[Card, ...] = ()
    parts: tuple[str, ...] = ()
    least_own: int = 0
    most_own: int | None = None


class Made(Struct, frozen=True):
    """A hand that explains itself. `meant` is what each of `cards` plays as."""

    name: str
    kind: str
    score: Score
    ranks: Ranks
    cards: tuple[Card, ...]
    meant: tuple[Card, ...]
    line: tuple[str, ...] = ()  # the parts of the board that play, such as a row


def _pools(own: Sequence[Card], line: Line, size: int) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Each choice of board cards, and how many of the player's own go with it."""
    most = len(own) if line.most_own is None else min(line.most_own, len(own))
    if not line.least_own:
        yield line.cards, most
        return
    for count in range(min(line.least_own, most), min(most, size) + 1):
        for shared in combinations(line.cards, min(size - count, len(line.cards))):
            yield shared, count


def _read(ranking: Ranking, pool: Sequence[Card], wilds: Wilds) -> _Read | None:
    if ranking.takes_wilds:
        naturals, wild = wilds.split(pool)
    else:
        naturals, wild = [card for card in pool if card != JOKER], []
    bugs = wild.count(JOKER) if wilds.bug else 0
    shape = ranking.shape(naturals, len(wild) - bugs, bugs)
    return (shape, naturals, wild) if shape else None


def best(
    ranking: Ranking,
    own: Sequence[Card],
    lines: Sequence[Line] = (Line(),),
    wilds: Wilds = NO_WILDS,
) -> Made | None:
    """
    >>> from dealer.base.cards import read_cards
    >>> from dealer.ranking.high import High
    >>> best(High(), read_cards("Kc Kd 9s 9h 2c 4d Kh")).name
    'kings full of nines'
    """
    top: _Read | None = None
    parts: tuple[str, ...] = ()
    for line in lines:
        for shared, count in _pools(own, line, ranking.size):
            # If all the hand with these board cards is no better, no part of it is.
            if ranking.only_gains and comb(len(own), count) > _FEW_CHOICES:
                limit = _read(ranking, (*own, *shared), wilds)
                if not limit or (top and limit[0].score <= top[0].score):
                    continue
            for mine in combinations(own, count):
                found = _read(ranking, (*mine, *shared), wilds)
                if found and (not top or found[0].score > top[0].score):
                    top, parts = found, line.parts
    if not top:
        return None
    shape, naturals, wild = top
    played = ranking.cast(shape, naturals, wild)
    cards, meant = tuple(card for card, _ in played), tuple(as_if for _, as_if in played)
    return Made(ranking.name(shape), shape.kind, shape.score, shape.ranks, cards, meant, parts)


def deciding_cards(winner: Made, other: Made) -> str:
    """The cards that part two hands of one name, such as "king against queen"; else empty."""
    if winner.name == other.name and winner.kind != "points":
        for mine, theirs in zip(winner.ranks, other.ranks, strict=False):
            if mine != theirs:
                return f"{rank_name(mine)} against {rank_name(theirs)}"
    return ""
