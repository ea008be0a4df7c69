"""What happens twice counts twice, and an odd chip or cent goes where the manual says."""

import pytest

from tests.night.test_bank import pays, play, settled
from tests.support import Table

THREE = "Ann, Bob, Cy"
BANK = THREE, "bank only, buy-in 20", "razz", "Bob wins"


@pytest.mark.parametrize("line", ["/cashout Ann 5", "/lend Ann Bob 5"])
def test_chips_that_move_twice_change_nobodys_result(line):
    last = play(THREE, "buy-in 20", line, line)
    assert last["stacks"]["Ann"] == 10
    assert (settled()["net"], settled()["unaccounted"]) == ({"Ann": 0, "Bob": 0, "Cy": 0}, 0)


def test_a_loan_says_who_lends_to_whom():
    said = Table().say("/lend Ann Bob 5").said
    assert said.index("Ann") < said.index("Bob")


def test_two_counts_that_are_off_are_both_given():
    play(THREE, "buy-in 20", "/stack Ann 18", "/gap Bob", "/stack Ann 15", "/gap Bob")
    assert (settled()["net"], settled()["unaccounted"]) == ({"Ann": -5, "Bob": 5, "Cy": 0}, 0)


@pytest.mark.parametrize(
    ("counts", "net"),
    [
        ("10 30 21", {"Ann": -10, "Bob": 9, "Cy": 1}),
        ("10 30 19", {"Ann": -10, "Bob": 11, "Cy": -1}),
        ("10 30 24", {"Ann": -11, "Bob": 8, "Cy": 3}),
    ],
)
def test_the_odd_chips_of_a_shared_difference_fall_to_the_biggest_winner(counts, net):
    play(*BANK, "/end", counts, "/gap share")
    assert (settled()["net"], settled()["unaccounted"]) == (net, 0)


def test_uncounted_players_cash_out_more_than_they_bought():
    play(*BANK, "/cashout Ann 25", "/cashout Bob 23", "/end", "0 2 10")
    assert (settled()["net"], settled()["unaccounted"]) == ({"Ann": 5, "Bob": 5, "Cy": -10}, 0)


def test_the_odd_cent_of_an_expense_is_the_spenders():
    play(THREE, "buy-in 20", "/expense Bob 10 beer")
    assert pays(settled()) == {("Ann", "Bob"): 3.33, ("Cy", "Bob"): 3.33}


def test_whoever_puts_up_a_prize_pays_it():
    start = THREE, "tournament freeroll, pool 50 from Ann, winner takes all, bank only", ""
    play(*start, "/bust Ann", "/bust Cy")
    assert pays(settled()) == {("Ann", "Bob"): 50}


def test_one_who_puts_up_a_prize_and_wins_it_is_even():
    start = THREE, "tournament freeroll, pool 50 from Ann, winner takes all, bank only", ""
    play(*start, "/bust Bob", "/bust Cy")
    assert pays(settled()) == {}


def test_what_uncounted_players_take_beyond_the_books_waits_for_the_count():
    table = Table().say("/stakes bank only, buy-in 20", "razz", "Bob wins")
    assert table.say("/cashout Ann 25", "/cashout Bob 23").night.table.unaccounted == 5 + 3
