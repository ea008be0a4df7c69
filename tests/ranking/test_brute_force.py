"""Wild cards, short hands, large pools and the other orders, against a brute force."""

import os
import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from dealer.ranking.best import Line, best
from dealer.ranking.rankings import Deck, Spec, ranking
from dealer.ranking.wilds import Wilds
from tests.ranking import brute

DEALS = int(os.environ.get("DEALER_DEALS", "40"))  # for each case; set it higher for a long run
JOKER = "**"


def deals(seed, most_cards, most_wilds, lowest=2):
    """Cards and a count of jokers. Thinned decks make the rare hands common."""
    chance, letters = random.Random(str(seed)), "23456789TJQKA"[lowest - 2 :]
    for _ in range(DEALS):
        start = chance.randrange(len(letters) - 4)
        ranks = chance.choice(
            [letters, letters[start : start + 5], letters[:5] + "A", chance.sample(letters, 3)]
        )
        deck = sorted({r + s for r in ranks for s in chance.sample("cdhs", chance.randint(1, 4))})
        if chance.random() < 0.4:
            deck = sorted({r + s for r in ranks for s in chance.choice(["s", "sh", "cs"])})
        wilds = chance.choice([0, 0, 1, 1, 2, chance.randint(0, most_wilds)])
        wilds = min(wilds, most_wilds)
        count = chance.choice([5, 7, chance.randint(1, most_cards)])
        count = min(count, most_cards, 10 - 2 * max(wilds - 1, 0))
        yield chance.sample(deck, min(len(deck), max(count - wilds, not wilds))), wilds


def assert_same_order(judged):
    """Each is the brute force's value, and the product's score."""
    for (low, its_score), (high, other_score) in pairwise(sorted(judged)):
        assert its_score == other_score if low == high else its_score < other_score, (low, high)


def assert_played_from(made, held):
    assert not Counter(made.cards) - Counter(held)
    assert all(card in (meant, JOKER) for card, meant in zip(made.cards, made.meant, strict=True))


@pytest.mark.parametrize(
    ("order", "size", "lowest", "rule"),
    [
        *(("high", size, 2, "") for size in (1, 2, 3, 4, 5)),
        ("high", 5, 2, "bug"),
        ("high", 5, 2, "no five of a kind"),
        ("short-deck", 5, 6, ""),
        ("short-deck", 5, 7, "no wheel"),
        ("short-deck-trips", 5, 6, ""),
        ("soko", 5, 2, ""),
        ("soko", 5, 2, "bug"),
        ("three-card", 3, 2, ""),
        ("three-card", 3, 2, "bug"),
        ("monte", 3, 2, ""),
    ],
)
@pytest.mark.sweep(5)
def test_high_hands(order, size, lowest, rule):
    fives, wheel, bug = rule != "no five of a kind", rule != "no wheel", rule == "bug"
    spec = Spec(ranking=order, size=size, ace="low" if wheel else "high")
    judged = []
    for naturals, jokers in deals((order, size, rule), 10, 2 if bug else 3, lowest):
        held = [*naturals, *[JOKER] * jokers]
        made = best(ranking(spec, Deck(lowest, fives)), held, wilds=Wilds(bug=bug))
        wilds, bugs = (0, jokers) if bug else (jokers, 0)
        value = brute.best_high(naturals, wilds, bugs, order, size, lowest, fives, wheel)
        assert (made.ranks, made.kind) == value[1:], held
        assert_played_from(made, held)
        assert brute.best_high(made.meant, 0, 0, order, size, lowest, fives, wheel) == value, held
        judged.append((value, made.score))
    assert_same_order(judged)


@pytest.mark.parametrize("low", ["ace-to-five", "deuce-to-seven", "ace-to-six"])
@pytest.mark.parametrize(("size", "qualifier"), [(5, None), (5, 8), (5, 7), (3, None), (2, None)])
def test_low_hands(low, size, qualifier):
    rules = low != "deuce-to-seven", low != "ace-to-five", size, qualifier
    judged = []
    for naturals, jokers in deals((low, size, qualifier), 10, 3):
        held = [*naturals, *[JOKER] * jokers]
        made = best(ranking(Spec(ranking=low, size=size, qualifier=qualifier or "none")), held)
        value = brute.best_low(naturals, jokers, *rules)
        assert (made and made.kind) == (value and value[3]), held
        if made:
            assert made.ranks == tuple(-each for each in value[2]), held
            assert_played_from(made, held)
            assert brute.best_low(made.meant, 0, *rules) == value, held
            judged.append((value, made.score))
    assert_same_order(judged)


@pytest.mark.parametrize("ace", ["low", "high"])
def test_badugi(ace):
    judged = []
    for naturals, jokers in deals(ace, 10, 4):
        held = [*naturals, *[JOKER] * jokers]
        made = best(ranking(Spec(ranking="badugi", ace=ace)), held)
        value = brute.best_badugi(naturals, jokers, ace == "low")
        assert made.ranks == tuple(-each for each in value[1]), held
        assert_played_from(made, held)
        assert brute.badugi_value(brute.pairs(made.meant, ace == "low")) == value, held
        judged.append((value, made.score))
    assert_same_order(judged)


@pytest.mark.parametrize("aim", ["highest", "lowest", 7, 27])
@pytest.mark.parametrize(("faces", "ties"), [("ten", "split"), ("half", "under")])
def test_points(aim, faces, ties):
    def worth(total):
        if isinstance(aim, str):
            return total if aim == "highest" else -total, total
        return (-abs(total - aim), ties == "under" and total <= aim), total

    judged = []
    for cards, _ in deals((aim, faces), 7, 0):
        made = best(ranking(Spec(ranking="points", aim=aim, faces=faces, ties=ties)), cards)
        value, total = max(map(worth, brute.totals(cards, 10 if faces == "ten" else 0.5)))
        assert made.ranks == (2 * total,), cards
        judged.append((value, made.score))
    assert_same_order(judged)


@pytest.mark.parametrize(("least", "most"), [(2, 2), (0, 2), (1, 3), (2, None), (0, None)])
def test_only_so_many_of_a_players_own_cards_play(least, most):
    for cards, _ in deals((least, most), 10, 0):
        own, board = cards[:4], tuple(cards[4:])
        if len(board) >= 3:
            allowed = range(least, (most or 4) + 1)
            fives = [c for c in combinations(cards, 5) if len(set(c) & set(own)) in allowed]
            made = best(ranking(Spec()), own, [Line(board, "", least, most)])
            assert (made.ranks, made.kind) == max(map(brute.best_high, fives))[1:], cards
            assert len(set(made.cards) & set(own)) in allowed


@pytest.mark.parametrize("low", ["high", "ace-to-five", "deuce-to-seven", "badugi"])
def test_a_wild_rank_plays_as_a_joker_does(low):
    for cards, _ in deals(low, 8, 0):
        wild = cards[0][0]
        jokers = [JOKER if card[0] == wild else card for card in cards]
        made = best(ranking(Spec(ranking=low)), cards, wilds=Wilds(frozenset([wild + "?"])))
        assert made.score == best(ranking(Spec(ranking=low)), jokers).score, cards
        assert not Counter(made.cards) - Counter(cards)
