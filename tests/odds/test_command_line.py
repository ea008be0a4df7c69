from itertools import combinations

import pokerkit
import pytest

from dealer.base.cards import full_deck
from tests.support import dealer


def odds(*arguments):
    result = dealer("odds", *arguments, "--json")
    assert result.code == 0, result.err
    return result.json


def test_aces_against_kings():
    found = odds("holdem", "Ann=AsAh", "Bob=KdKc")
    counts = found["wins"]["Ann"], found["losses"]["Ann"], found["ties"]["Ann"]
    assert counts == (1_388_072, 317_694, 6_538)
    assert found["equity"] == {"Ann": 0.8126, "Bob": 0.1874}
    assert found["exact"] is True


@pytest.mark.parametrize(
    ("game", "kinds", "hands", "board"),
    [
        ("holdem", ["StandardHighHand"], ["As Ks", "Qd Qc", "9h 8h"], "2s 7s 6h"),
        ("omaha", ["OmahaHoldemHand"], ["As Ks 2d 3c", "Qd Qc Jh Th"], "4s 7s 9d Kh"),
        (
            "omaha-8",
            ["OmahaHoldemHand", "OmahaEightOrBetterLowHand"],
            ["As Ks 2d 3c", "Qd Qc Ah 2h", "5c 6c 9s 9h"],
            "4s 7s 9d Kh",
        ),
    ],
)
def test_equity_is_what_pokerkit_makes_of_every_board(game, kinds, hands, board):
    left = [card for card in full_deck() if card not in " ".join([*hands, board]).split()]
    runs, won = list(combinations(left, 5 - len(board.split()))), [0.0] * len(hands)
    for run in runs:
        sides = []
        for kind in kinds:
            read = getattr(pokerkit, kind).from_game_or_none
            made = [read(hand, board + "".join(run)) for hand in hands]
            if top := max(filter(None, made), default=None):
                sides.append([seat for seat, hand in enumerate(made) if hand == top])
        for seats in sides:
            for seat in seats:
                won[seat] += 1 / len(sides) / len(seats) / len(runs)
    found = odds(game, *(f"P{n}={hand}" for n, hand in enumerate(hands)), "--board", board)
    assert list(found["equity"].values()) == pytest.approx(won, abs=0.0001)
    assert (found["exact"], found["deals"]) == (True, len(runs))


def test_outs_leave_out_dead_cards_and_those_that_help_the_leader_more():
    found = odds("holdem", "Ann=AsKs", "Bob=9h9c", "--board=2s7s9d", "--board=Jh", "--dead=3s")
    # The nine and the jack of spades pair the board.
    assert found["outs"] == {"Ann": ["Qs", "Ts", "8s", "6s", "5s", "4s"], "Bob": []}
    assert found["equity"]["Ann"] == round(6 / 43, 4)


def test_a_wild_card_is_an_out():
    found = odds("holdem", "Ann=AsKs", "Bob=QdQc", "--board=3h7d9cJh", "--set=wild=2")
    assert found["outs"]["Ann"] == ["Ah", "Ad", "Ac", "Kh", "Kd", "Kc"]  # a deuce helps Bob more
    found = odds("holdem", "Ann=AsKs", "Bob=QdQc", "--board=3s7s9cJh", "--set=wild=2")
    assert "2h" in found["outs"]["Ann"]


def test_razz_needs_no_suits():
    # Bob has made an eight-seven, which Ann beats with a five, six, seven or eight.
    found = odds("razz", "Ann=a 2 3 4 k k", "Bob=8 7 6 5 4 q q")
    misses = 3 * 3 + 2 + 2 + 2  # aces, twos and threes; fours; kings; queens
    late = 4 * 3  # nines, tens and jacks make a worse low than his
    assert (found["deals"], found["losses"]["Ann"]) == (39, misses + late)


def test_a_sample_says_so_and_is_the_same_each_time():
    arguments = "odds", "seven-card-stud", "Ann=AsAdAh", "Bob=2c7d9h"
    first = dealer(*arguments).out
    assert "Sampled" in first and "half a point" in first
    assert dealer(*arguments).out == first


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("five-card-draw A=AsKs2d3c4c B=QdQcJhTh9h", "a draw still to come"),
        ("crazy-pineapple A=AsKs2d B=QdQcJh --board 3c4c5c", "a discard still to come"),
        ("crazy-pineapple A=AsKs B=QdQc", "a discard still to come"),
        ("drawmaha A=AsKs2d3c4c B=QdQcJhTh9h --board 7c8c9c", "a draw still to come"),
        ("anaconda A=AsKs2d3c4c5c6c B=QdQcJhTh9h8h7h", "a pass still to come"),
        ("stud-8 A=AsKs2d B=QdQcJh --set declare=yes", "a declare still to come"),
        ("follow-the-queen A=AsKs2d B=QdQcJh", "change what is wild"),
        ("baseball A=AsKs2d B=QdQcJh", "size of a hand"),
        ("in-between A=As B=Kd", "no showdown"),
        ("holdem A=AsKs", "Give 2 to"),
        ("holdem A=As B=QdQc", "Too few cards"),
        ("holdem A=AsKs2d B=QdQc", "Too many cards"),
        ("holdem A=AsKs B=QdQc --board 2c3c", "Too few cards for the flop"),
        ("holdem A=AsKs B=QdQc --board 2c3c4c5c6c7c", "Too many cards"),
        ("holdem A=AsKs B=QdQc --dead As", "typed twice"),
        ("holdem A=AK B=QdQc", "Suits can matter"),
        ("razz A=a23 B=456 --board 7", "no board"),
        ("razz A=a23 B=a23 C=a23 D=a23 E=456 F=456 G=456 H=456", "would run out"),
    ],
)
def test_refusals_give_their_reason(line, cause):
    result = dealer("odds", *line.split())
    assert result.code and not result.out
    assert cause in result.err


@pytest.mark.parametrize(
    "line",
    [
        "crazy-pineapple A=AsKs B=QdQc --board 3c4c5c",
        "pineapple A=AsKs B=QdQc",
        "drawmaha A=AsKs2d3c4c B=QdQcJhTh9h --board 7c8c9cKd",
    ],
)
def test_there_are_odds_once_the_choices_are_made(line):
    found = odds(*line.split())
    assert found["exact"] and sum(found["equity"].values()) == pytest.approx(1, abs=0.001)
