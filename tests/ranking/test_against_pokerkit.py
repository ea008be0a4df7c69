"""A sample of what `python -m tests.ranking.exhaustive` proves for every hand."""

import random
from itertools import combinations, combinations_with_replacement

import pytest

from dealer.base.cards import RANKS, SUITS, full_deck
from tests.ranking.exhaustive import KNOWN_COUNTS, PROOFS, by_kind, check


@pytest.mark.parametrize("name", PROOFS)
def test_a_seeded_sample_is_in_pokerkits_order(name):
    proof, chance = PROOFS[name], random.Random(name)
    deck = full_deck(proof.lowest)
    hands = [chance.sample(deck, proof.size) for _ in range(1500)]
    suited = [card for card in deck if card[1] == "s"]
    hands += [chance.sample(suited, proof.size) for _ in range(300)]
    assert len(check(name, hands)) > proof.classes // 20


def test_one_hand_of_each_high_class():
    mixed = [
        [rank + SUITS[at % 4] for at, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(RANKS, 5)
        if len(set(ranks)) > 1
    ]
    flushes = [[rank + "s" for rank in ranks] for ranks in combinations(RANKS, 5)]
    found = by_kind(check("high", mixed + flushes))
    assert found == {kind: (classes, classes) for kind, (_, classes) in KNOWN_COUNTS.items()}
