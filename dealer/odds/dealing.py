"""The ways that the rest of a hand can come: all of them, or a fair sample."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from dealer.base.cards import Card
from dealer.base.errors import NotAllowed
from dealer.odds.spot import Deal, Places

_SEED = 1  # so the same cards always get the same answer


def can_come(places: Places, gap: int) -> list[Card]:
    """The cards that may fill a gap, if it is the next to be filled."""
    if gap not in places.fresh:
        return places.stub
    seen = {card[0] for card in places.spot.board}
    return [card for card in places.stub if card[0] not in seen]


def deals_left(places: Places) -> int | None:
    """None where they are not all equally likely, and so can only be sampled."""
    if places.fresh:
        return len(can_come(places, places.fresh[0])) or None if len(places.gaps) == 1 else None
    deals, left = 1, len(places.stub)
    for group in places.groups():
        deals *= comb(left, len(group))
        left -= len(group)
    return deals


def every_deal(places: Places) -> Iterator[Deal]:
    """Each deal is the same list, filled afresh."""
    deal = list(places.cards)

    def fill(groups: Sequence[list[int]], stub: list[Card]) -> Iterator[Deal]:
        if not groups:
            yield deal
            return
        for cards in combinations(stub, len(groups[0])):
            left = list(stub) if groups[1:] else []
            for gap, card in zip(groups[0], cards, strict=True):
                deal[gap] = card
                if left:
                    left.remove(card)
            yield from fill(groups[1:], left)

    return fill(places.groups(), can_come(places, places.gaps[0]) if places.gaps else [])


def random_deals(places: Places) -> Iterator[Deal]:
    """With no end. Each deal is the same list, filled afresh."""
    chance, deal, stub = random.Random(_SEED).random, list(places.cards), list(places.stub)
    gaps = [gap for gap in places.gaps if gap not in places.fresh]
    turned = [at for at in range(len(places.spot.board)) if at not in places.fresh]

    def draw(left: int) -> Card:
        if not left:
            raise NotAllowed("The deck could run out before the board is turned.")
        at, last = int(chance() * left), left - 1
        stub[at], stub[last] = stub[last], stub[at]
        return stub[last]

    while True:
        left = len(stub)
        for gap in gaps:
            deal[gap] = draw(left)
            left -= 1
        seen = {deal[at][0] for at in turned} if places.fresh else set()
        for gap in places.fresh:
            while (card := draw(left))[0] in seen:
                left -= 1
            deal[gap], left = card, left - 1
            seen.add(card[0])
        yield deal
