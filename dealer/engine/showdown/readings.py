"""Hands that can be read in several ways: a card may stand for another, or be chosen as wild."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from msgspec.structs import replace

from dealer.base.cards import ACE, JOKER, Card, rank_of
from dealer.games.model.selectors import Places, Wild
from dealer.ranking.base import Ranking
from dealer.ranking.best import Line, Made, best
from dealer.ranking.card_sets import is_of, stand_ins
from dealer.ranking.wilds import Wilds, whole_rank

# A showdown is judged afresh for each hand that is typed, and for each key's preview.
_best = lru_cache(maxsize=256)(best)


class Reading(NamedTuple):
    wilds: Wilds
    changes: dict[Card, Card | None]  # what a card plays as; None for one that is used up

    def of(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(filter(None, (self.changes.get(card, card) for card in cards)))


def _go_together(rule: Wild, cards: Sequence[Card]) -> bool:
    """In a sum an ace is 1, and a face card has no part. For ranks apart, an ace is high or low."""
    high, low = [rank_of(card) for card in cards], [rank_of(card) % ACE or 1 for card in cards]
    if rule.apart:
        return len(cards) == 2 and rule.apart in (abs(high[0] - high[1]), abs(low[0] - low[1]))
    return max(low) <= 10 and sum(low) == rule.adding_to


def _groups(cards: list[Card], rule: Wild) -> Iterator[list[tuple[Card, ...]]]:
    """Every way to take groups that go together, with no card in two."""
    if not cards:
        yield []
        return
    first, *rest = cards
    yield from _groups(rest, rule)
    for others in (some for size in range(1, rule.most) for some in combinations(rest, size)):
        if _go_together(rule, (first, *others)):
            for more in _groups([card for card in rest if card not in others], rule):
                yield [(first, *others), *more]


def _may_be(card: Card, rule: Wild) -> list[Card]:
    others = stand_ins(card, rule.as_)
    return list(dict.fromkeys(others if rule.must and others else [card, *others]))


def _further(now: Reading, rule: Wild, cards: Sequence[Card], places: Places) -> Iterator[Reading]:
    wilds, changes = now
    if rule.adding_to or rule.apart:
        free = [card for card in cards if not wilds.has(card) and card not in changes]
        for groups in _groups(free, rule):
            used = dict.fromkeys(card for _, *others in groups for card in others)
            yield Reading(wilds.plus(group[0] for group in groups), changes | used)
        return
    selector = rule.rank_of or rule.only
    chosen = (
        selector.select(places, wilds) if selector else [c for c in cards if is_of(c, rule.named)]
    )
    if not rule.as_:
        each = dict.fromkeys(map(whole_rank, chosen) if rule.rank_of else chosen)
        yield from [Reading(wilds.plus([card]), changes) for card in each] or [now]
        return
    if rule.rank_of:
        chosen = [card for card in cards if whole_rank(card) in map(whole_rank, chosen)]
    for meant in product(*(_may_be(card, rule) for card in chosen)):
        has_bug = wilds.bug or JOKER in meant
        yield Reading(Wilds(wilds.cards, has_bug), changes | dict(zip(chosen, meant, strict=True)))


def best_reading(
    ranking: Ranking,
    own: Sequence[Card],
    lines: Sequence[Line],
    wilds: Wilds,
    choices: Sequence[Wild],
    places: Places,
) -> Made | None:
    if not choices:
        return _best(ranking, tuple(own), tuple(lines), wilds)
    cards = list(dict.fromkeys([*own, *(card for line in lines for card in line.cards)]))
    readings = [Reading(wilds, {})]
    for rule in (rule for rule in choices if rule.applies(places, wilds)):
        readings = [each for now in readings for each in _further(now, rule, cards, places)]
    top: tuple[Made, Reading] | None = None
    for each in readings:
        as_read = [line._replace(cards=each.of(line.cards)) for line in lines]
        made = best(ranking, each.of(own), as_read, each.wilds)
        if made and (not top or made.score > top[0].score):
            top = made, each
    if not top:
        return None
    made, reading = top
    real = []
    for played in made.cards:
        real.append(next((c for c in cards if reading.of([c]) == (played,)), played))
        cards = [card for card in cards if card != real[-1]]
    return replace(made, cards=tuple(real))
