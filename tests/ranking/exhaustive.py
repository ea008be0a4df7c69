"""Every hand of five cards, and of four for badugi, against pokerkit.

Run `python -m tests.ranking.exhaustive`. The tests run the same check on a sample.
"""

import sys
import time
from collections import Counter
from itertools import combinations, pairwise
from typing import NamedTuple

import pokerkit

from dealer.base.cards import full_deck
from dealer.ranking.rankings import Deck, Spec, ranking


class Proof(NamedTuple):
    spec: Spec
    oracle: type
    classes: int
    size: int = 5
    lowest: int = 2


PROOFS = {
    "high": Proof(Spec(), pokerkit.StandardHighHand, 7462),
    "deuce-to-seven": Proof(Spec(ranking="deuce-to-seven"), pokerkit.StandardLowHand, 7462),
    "ace-to-five": Proof(Spec(ranking="ace-to-five"), pokerkit.RegularLowHand, 6175),
    "eight-or-better": Proof(
        Spec(ranking="ace-to-five", qualifier=8), pokerkit.EightOrBetterLowHand, 56
    ),
    "short-deck": Proof(Spec(ranking="short-deck"), pokerkit.ShortDeckHoldemHand, 1404, lowest=6),
    "badugi": Proof(Spec(ranking="badugi"), pokerkit.BadugiHand, 1092, size=4),
}
# Of each kind of high hand: the hands, and the classes.
KNOWN_COUNTS = {
    "straight flush": (40, 10),
    "four of a kind": (624, 156),
    "full house": (3744, 156),
    "flush": (5108, 1277),
    "straight": (10200, 10),
    "three of a kind": (54912, 858),
    "two pair": (123552, 858),
    "pair": (1098240, 2860),
    "high card": (1302540, 1277),
}
THEIR_CARDS = {card: next(pokerkit.Card.parse(card)) for card in full_deck()}


def _theirs(proof, cards):
    try:
        return proof.oracle.from_game([THEIR_CARDS[card] for card in cards])
    except ValueError:
        return None  # no qualifying low


def check(name, hands):
    """How many hands fell into each class, all of which are in pokerkit's order."""
    proof = PROOFS[name]
    ours = ranking(proof.spec, Deck(proof.lowest))
    # Only the ranks, and which of them share a suit, can matter; pokerkit is slow, so it is
    # asked once for each such pattern. The product is asked about every hand.
    asked, classes, counts = {}, {}, Counter()
    for cards in hands:
        suits = [card[1] for card in cards]
        shared = tuple(map(suits.index, suits)) if name == "badugi" else len(set(suits)) == 1
        pattern = "".join(card[0] for card in cards), shared
        if pattern not in asked:
            asked[pattern] = _theirs(proof, cards)
        shape, theirs = ours.shape(cards), asked[pattern]
        assert (shape is None) == (theirs is None), cards
        if shape:
            first = classes.setdefault(shape.score, theirs)
            assert first is theirs or first == theirs, cards
            counts[shape.kind, shape.score] += 1
    for worse, better in pairwise(sorted(classes)):
        assert classes[worse] < classes[better], (classes[worse], classes[better])
    return counts


def by_kind(counts):
    hands, classes = Counter(), Counter()
    for (kind, _), count in counts.items():
        hands[kind] += count
        classes[kind] += 1
    return {kind: (hands[kind], classes[kind]) for kind in hands}


def main(names):
    for name in names:
        proof, started = PROOFS[name], time.monotonic()
        counts = check(name, combinations(full_deck(proof.lowest), proof.size))
        assert len(counts) == proof.classes, len(counts)
        assert name != "high" or by_kind(counts) == KNOWN_COUNTS, by_kind(counts)
        found = f"{counts.total():,} hands in {len(counts):,} classes, in pokerkit's order"
        print(f"{name}: {found} ({time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or PROOFS)
