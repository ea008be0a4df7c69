"""`dealer settle`, on nights and on ledgers."""

import pytest

from tests.books.hands import FIRST, NET, SECOND
from tests.support import dealer


def test_the_night_last_played(night):
    night(*FIRST, *SECOND)
    night_name, day, *rest = dealer("settle").out.split("\n\n")
    assert (night_name, day[:7]) == ("Night 2026-01-02-200000 is still open.", "Poker, ")
    assert rest == ["Ann +5\nCy -2\nBob -3", "Bob pays Ann 3\nCy pays Ann 2\n"]
    assert dealer("settle", "--json").json["transfers"] == [
        {"from": "Bob", "to": "Ann", "amount": 3},
        {"from": "Cy", "to": "Ann", "amount": 2},
    ]


def test_rebuys_and_leaving_change_no_result(night):
    path = night(*FIRST, "/rebuy Bob 50", *SECOND, "/leave Bob")
    assert dealer("settle", path, "--json").json["net"] == NET


def test_amounts_are_in_the_units_typed(night):
    path = night("holdem", "", "f f", chip="0.25")
    assert dealer("settle", path, "--json").json["net"] == {"Ann": -0.25, "Bob": 0.25, "Cy": 0}
    assert "Bob +0.25\nCy even\n" in dealer("settle", path).out


def test_an_open_hand_is_left_out(night):
    found = dealer("settle", night(*FIRST, "holdem", "", "r6"), "--json").json
    assert found["net"] == {"Ann": 2, "Bob": -2, "Cy": 0}
    assert found["remarks"] == ["A hand is still open, and is left out."]


def test_a_count_settles_the_night_and_nothing_guesses_whose_the_rest_is(night):
    path = night(*FIRST)
    found = dealer("settle", path, "--count", "ann=105", "--count", "Cy=98", "--json").json
    assert (found["net"], found["unaccounted"]) == ({"Ann": 5, "Bob": -2, "Cy": -2}, 1)
    assert "Ann counted 105; the books had 102." in found["remarks"]


@pytest.mark.parametrize("count", ["Zed=5", "Ann=x", "Ann=-1", "Ann", 'A"n=1', "Ann=0.5"])
def test_a_wrong_count_is_refused(night, count):
    result = dealer("settle", night(*FIRST), "--count", count)
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)


def test_a_night_or_a_ledger_is_known_by_what_is_in_it(night, tmp_path):
    (tmp_path / "friday").write_bytes(night(*FIRST, *SECOND).read_bytes())
    (tmp_path / "ledger.txt").write_text(
        "name,buy_in,cash_out\nAnn,10,15\nBob,10,7\nCy,5,0\nCy,0,3"
    )
    for name in ("friday", "ledger.txt"):
        assert dealer("settle", tmp_path / name, "--json").json["net"] == NET
    assert "--count is for a night" in dealer("settle", tmp_path / name, "--count", "Ann=1").err


def test_a_ledger_that_does_not_balance_names_the_difference(tmp_path):
    (tmp_path / "ledger.csv").write_text("name,buy_in,cash_out\nAnn,20,31\nBob,20,2\n")
    result = dealer("settle", tmp_path / "ledger.csv")
    assert (result.code, result.out) == (1, "")
    assert "a difference of 7" in result.err


@pytest.mark.parametrize(
    "source", [(), ("nowhere",), ("nowhere.csv",), (".",), ("",), ("x" * 999,)]
)
def test_nothing_to_settle(source):
    result = dealer("settle", *source)
    assert (result.code, result.err.count("\n")) == (1, 1)


def test_last_times_payments_are_there_on_opening_again():
    dealer("play", "--players", "Ann,Bob", "--game", "five-card-draw", stdin="\nb2 f\n/end\n")
    assert "Bob pays Ann 1" in dealer("play", stdin="/settle\n").out
