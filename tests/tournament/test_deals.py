"""ICM and the chip chop, against pokerkit and against every finishing order in exact fractions."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from pokerkit.analysis import calculate_icm

from dealer.tournament.model import deals
from tests.support import dealer


def by_every_order(stacks, prizes):
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks)), len(prizes)):
        chance, left = Fraction(1), sum(stacks)
        for player in order:
            chance, left = chance * Fraction(stacks[player], left), left - stacks[player]
        for player, prize in zip(order, prizes, strict=True):
            worth[player] += chance * prize
    return worth


def any_deal(seed, most):
    chance = Random(seed)
    stacks = [chance.randint(1, 10 ** chance.randint(1, 7)) for _ in range(chance.randint(2, most))]
    paid = chance.randint(1, min(len(stacks), 5))
    return stacks, sorted((chance.randint(1, 90_000) for _ in range(paid)), reverse=True)


@pytest.mark.parametrize("seed", range(40))
def test_icm_is_the_exact_worth_to_the_cent(seed):
    stacks, prizes = any_deal(seed, 7)
    exact, cents = by_every_order(stacks, prizes), deals.icm(stacks, prizes)
    assert sum(cents) == sum(prizes) == sum(deals.chip_chop(stacks, prizes))
    assert all(abs(got - right) < 1 for got, right in zip(cents, exact, strict=True))
    for way in (deals.by_subsets, deals.by_race):
        assert way(stacks, prizes) == pytest.approx(list(map(float, exact)), abs=1e-5)
    assert deals.by_subsets(stacks, prizes) == pytest.approx(calculate_icm(prizes, stacks))


def test_a_field_of_a_hundred_equal_stacks_shares_equally():
    assert deals.icm([500] * 100, [5000, 2500, 1000, *[100] * 15]) == [100] * 100


@pytest.mark.parametrize(
    ("stacks", "prizes", "chop"),
    [
        # 50 each, and the other 250 by chips.
        ("100000 70000 50000 20000", "200,120,80,50", [154.17, 122.92, 102.08, 70.83]),
        # The third could win nothing, so all goes by chips.
        ("5k 3k 2k", "70,30", [50, 30, 20]),
    ],
)
def test_a_chip_chop(stacks, prizes, chop):
    assert dealer("icm", *stacks.split(), "--prizes", prizes, "--json").json["chop"] == chop


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("100 50 --prizes 3,2,1", "3 prizes for 2 players"),
        ("100 0 --prizes 3", "more than 0"),
        ("100 --prizes 3", "2 to 100"),
        ("100 50 --prizes 1,2", "from first place down"),
        ("100 50 --prizes 1.2345", "whole cents"),
    ],
)
def test_an_impossible_deal_is_refused(arguments, cause):
    result = dealer("icm", *arguments.split())
    assert (result.code, cause in result.err) == (1, True)
