"""What every ranking has in common."""

from collections.abc import Sequence
from typing import NamedTuple

from dealer.base.cards import ACE, JOKER, NO_SUIT, RANK_OF, SUITS, Card, card

Score = tuple[int, ...]
Ranks = tuple[int, ...]
Pair = tuple[Card, Card]

_SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS + NO_SUIT)}
# Each card's bit in a mask of ranks, and its suit's index; by whether the ace is low.
_BITS = {
    ace_low: {
        letter + suit: (1 << (1 if ace_low and rank == ACE else rank), index)
        for letter, rank in RANK_OF.items()
        for suit, index in _SUIT_INDEX.items()
    }
    for ace_low in (False, True)
}
EVERY_RANK = {False: (1 << 15) - 4, True: (1 << 14) - 2}


class Shape(NamedTuple):
    """A hand's worth, before it is said which cards make it. The greater score wins."""

    score: Score
    kind: str
    ranks: Ranks = ()
    suits: str = ""  # of the first cards, where the hand needs them


class Ranking:
    """One order of hands. A new ranking subclasses this and gets a line in `rankings.py`."""

    size = 5
    takes_wilds = True
    uses_suits = True
    only_gains = True  # one more card to choose from never makes a worse hand

    def shape(self, cards: Sequence[Card], wilds: int = 0, bugs: int = 0) -> Shape | None:
        """The best hand of these natural cards and so many wild ones; None if there is none."""
        raise NotImplementedError

    def name(self, shape: Shape) -> str:
        """What a table calls the hand."""
        raise NotImplementedError

    def cast(self, shape: Shape, cards: Sequence[Card], wilds: Sequence[Card]) -> list[Pair]:
        """The cards that make the shape, each with the card that it plays as."""
        # Jokers go last, to the kickers: in a set, the bug can only be an ace.
        naturals, spare = list(cards), sorted(wilds, key=lambda wild: wild == JOKER)
        played = []
        for rank, suit in zip(shape.ranks, shape.suits.ljust(len(shape.ranks), "?"), strict=True):
            wanted = card(rank, suit)
            found = [c for c in naturals if c[0] == wanted[0] and suit in (NO_SUIT, c[1])]
            if found:
                naturals.remove(found[0])
                played.append((found[0], found[0]))
            else:
                played.append((spare.pop(0), wanted))
        return played


def masks(cards: Sequence[Card], ace_low: bool = False) -> tuple[list[int], list[int]]:
    """Masks of the ranks held at least 0 to 5 times, and of the ranks held in each suit."""
    bits = _BITS[ace_low]
    one = two = three = four = five = 0
    suits = [0, 0, 0, 0, 0]
    for held in cards:
        bit, suit = bits[held]
        suits[suit] |= bit
        if one & bit:
            five |= four & bit
            four |= three & bit
            three |= two & bit
            two |= bit
        one |= bit
    return [EVERY_RANK[ace_low], one, two, three, four, five], suits


def _wilds_needed(held: list[int], pattern: Ranks, taken: int) -> int:
    """The largest set is best made of the rank that is held most, and so on down."""
    needed = 0
    for place, size in enumerate(pattern):
        natural = size
        while natural and (held[natural] & ~taken).bit_count() <= place:
            natural -= 1
        needed += size - natural
    return needed


def fill(held: list[int], pattern: Ranks, wilds: int, lowest: bool, taken: int = 0) -> Ranks | None:
    """The highest or lowest ranks that fill a pattern of sets, such as (2, 2, 1) for two pair."""
    if not pattern:
        return ()
    if _wilds_needed(held, pattern, taken) > wilds:
        return None
    size = pattern[0]
    choices = held[size - wilds if size > wilds else 0] & ~taken
    while choices:
        bit = choices & -choices if lowest else 1 << choices.bit_length() - 1
        natural = size
        while not held[natural] & bit:
            natural -= 1
        rest = fill(held, pattern[1:], wilds - size + natural, lowest, taken | bit)
        if rest is not None:
            return (bit.bit_length() - 1,) * size + rest
        choices ^= bit
    return None


SETS: dict[str, Ranks] = {
    "five of a kind": (5,),
    "four of a kind": (4,),
    "full house": (3, 2),
    "three of a kind": (3,),
    "two pair": (2, 2),
    "pair": (2,),
    "high card": (),
}
# A kind's sets with the kickers that make up a hand of each size, where it fits that size.
PATTERNS = {
    (kind, size): sets + (1,) * (size - sum(sets))
    for kind, sets in SETS.items()
    for size in range(sum(sets), 6)
}
