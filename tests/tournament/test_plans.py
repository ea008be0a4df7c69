"""Setting a tournament up."""

import shlex
import tomllib

import pytest

from dealer.session.session import Session
from tests.support import SAMPLES, Table, dealer
from tests.tournament.playing import Tourney, field

CASES = tomllib.loads((SAMPLES / "cases" / "tournaments.toml").read_text("utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_worked_case(case):
    if "answers" in case:
        *_, got = every = dealer("play", "--json", stdin="\n".join(case["answers"]) + "\n").objects
        assert not any(each["error"] for each in every)
    if command := case.get("run", case.get("then")):
        got = dealer(*shlex.split(command), "--json").json
    assert {key: got[key] for key in case["right"]} == case["right"]


def plan_of(table):
    return table.night.table.tournament.plan


def test_the_questions_then_the_plan_then_a_change():
    table = Tourney("").say("2", "10", "5,25,100,500")
    assert table.prompt.kind == "plan"
    assert "1st 40" in "\n".join(row.text for row in table.reply.page)
    table.say("stack 1500, prizes 75/25", "")
    assert (table.now["prizes"], table.stacks["Di"], table.view.dealer) == ([30, 10], 1500, "Di")
    assert plan_of(table).chips == (5, 25, 100, 500)


def test_enter_alone_answers_the_questions():
    assert Tourney("").say("", "", "", "").now["chips"] == 40_000


@pytest.mark.parametrize("between", [", ", " "])
def test_the_order_of_the_words_does_not_matter(between):
    words = [
        "buy-in $20", "stack 1,500", "3 hours", "levels 10/20 15/30 25/50", "15 minute levels",
        "prizes 50/30/20", "progressive bounty 10", "rebuys until level 4", "add-on 10 for 1000",
        "bank only", "chips 5,25,100",
    ]  # fmt: skip
    plans = [plan_of(Tourney(between.join(words[at:] + words[:at]))) for at in range(len(words))]
    plans.append(plan_of(Tourney(between.join(reversed(words)))))
    assert all(plan == plans[0] for plan in plans)
    plan = plans[0]
    assert (plan.entry.price, plan.entry.chips, plan.bounty, plan.add_on.chips) == (
        2000,
        1500,
        1000,
        1000,
    )
    assert [(each.big, each.minutes) for each in plan.levels] == [(20, 15), (30, 15), (50, 15)]


@pytest.mark.parametrize(
    "words",
    [
        "buy-in 20", "stack 1500", "3 hours", "15 minute levels", "5 minute levels", "freeroll",
        "satellite", "stack 100", "stack 1234", "bounty 5", "add-on 10 for 1000", "bank only",
        "10 hand levels", "razz", "big blind ante", "dealer's choice", "pot limit omaha", "horse",
        "omaha, high-low", "stack 1500, 1 hour", "prizes 70/30 stack 1500",
        "prizes 70, 30, 2 hours",
    ],
)  # fmt: skip
@pytest.mark.parametrize("players", [2, 9])
def test_one_word_is_enough(words, players):
    table = Tourney(words, field(players))
    assert list(table.stacks) == field(players)
    assert table.say("five-card-stud").night.hand


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("prizes 50/30/10", "add up to 90"),
        ("prizes 30/70", "from first place down"),
        ("prizes 40/30/20/10", "4 prizes for only 3"),
        ("3 seats", "3 seats for only 3"),
        ("stack 10, levels 10/20", "first big blind"),
        ("levels 20/40 10/20", "go down"),
        ("levels 10/20, chips 25,100", "cannot be made"),
        ("10 white 5 red", "too small"),
        ("0 minute levels", "longer than 0"),
        ("buy-in 20, frobnicate", "no part of a plan"),
        ("holdem bounty fish", "no part of a plan"),
    ],
)
def test_an_impossible_plan_is_refused_with_the_cause(words, cause):
    session = Session()
    session.answer("Ann, Bob, Cy")
    assert cause in session.answer(f"tournament, {words}").error
    assert session.night.prompt.kind == "stakes"


def test_more_than_a_table_is_only_for_a_tournament():
    session = Session()
    assert "2 to 13" in session.answer(", ".join(field(101))).error
    session.answer(", ".join(field(14)))
    assert "2 to 13" in session.answer("").error
    assert "bank only" in session.answer("tournament, every bet").error


def test_a_saved_plan_is_used_again():
    first = Tourney("buy-in 15, bounty 5, stack 3000, razz").say("/tournament save Friday Night")
    assert plan_of(Tourney("friday night")) == plan_of(first)
    assert plan_of(Tourney("Friday night, buy-in 30")).entry.price == 3000


def test_what_has_been_paid_for_cannot_change():
    table = Tourney("bank only, buy-in 20, stack 1500").say("", "/bust Di")
    assert "cannot change" in table.refuses("/tournament buy-in 30")
    assert table.say("/tournament prizes 60/40").now["prizes"] == [48, 32]


def test_a_cash_night_that_has_begun_stays_one():
    assert "new night" in Table("holdem").say("", "f f").refuses("/tournament buy-in 20")


@pytest.mark.parametrize(
    "line",
    ["/cashout Ann 25", "/lend Ann Bob 25", "/leave Ann", "/out Ann", "/end", "/seven-deuce 25",
     "/rebuy Ann", "/addon Ann", "/join Eve 500", "holdem, ante 25"],
)  # fmt: skip
def test_chips_are_never_money(line):
    assert Tourney("buy-in 20").refuses(line)
