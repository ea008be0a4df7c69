"""What people say at the table, against the terse lines that mean the same."""

import re
import tomllib

import pytest

from dealer.session.report import as_json
from dealer.session.session import Session
from tests.support import SAMPLES

FILES = [
    tomllib.loads((SAMPLES / "cases" / name).read_text("utf-8"))
    for name in ("talk.toml", "more-talk.toml")
]
CASES = [(file["at"][case["at"]], case) for file in FILES for case in file["said"]["case"]]
CHATTER = [
    (FILES[1]["at"][at], line) for at, lines in FILES[1]["chatter"].items() for line in lines
]


def after(*lines):
    session = Session()
    for line in lines:
        reply = session.answer(line)
        assert not reply.error, f"{line!r}: {reply.error}"
    return session


def state(session):
    shown, table = as_json(session), session.night.table
    fields = ("kind", "text", "player", "game", "pot", "stacks", "owed", "options", "stakes")
    seats = [(seat.name, seat.status, seat.bought, seat.lent) for seat in table.seats]
    return [shown[field] for field in fields], seats, table.dealer, table.stakes, table.dealings


def having(key):
    own = [each for each in CASES if key in each[1]]
    return pytest.mark.parametrize(("before", "case"), own, ids=[case["said"] for _, case in own])


@having("means")
@pytest.mark.sweep(100)
def test_a_saying_does_what_its_terse_form_does(before, case):
    assert state(after(*before, case["said"])) == state(after(*before, *case["means"]))


@having("means")
@pytest.mark.sweep(25)
def test_one_undo_takes_a_saying_back(before, case):
    if case["means"] != ["/undo"]:
        assert state(after(*before, case["said"], "/undo")) == state(after(*before))
    else:
        assert state(after(*before, case["said"], "/redo")) == state(after(*before))


@having("answer")
def test_a_question_is_answered_in_a_sentence(before, case):
    session = after(*before)
    revision, reply = session.revision, session.answer(case["said"])
    assert re.search(case["answer"], " ".join(reply.said))
    assert (reply.page, session.revision) == ((), revision)


@having("refused")
def test_what_is_unclear_is_refused_with_the_cause(before, case):
    session = after(*before)
    assert re.search(case["refused"], session.answer(case["said"]).error)
    assert state(session) == state(after(*before))


@having("asks")
def test_two_meanings_are_chosen_between_with_one_key(before, case):
    for key, means in enumerate(case["asks"], 1):
        session = after(*before)
        assert "Which do you mean?" in session.answer(case["said"]).error
        assert not session.answer(str(key)).error
        assert state(session) == state(after(*before, *means))


@pytest.mark.parametrize(("before", "line"), CHATTER, ids=[line for _, line in CHATTER])
def test_chatter_changes_nothing(before, line):
    session = after(*before)
    session.answer(line)
    assert state(session) == state(after(*before))


START = FILES[1]["at"]["between"]


@pytest.mark.parametrize(("joins", "joined"), [("1", ["/join Gus"]), ("2", [])])
@pytest.mark.parametrize(("adds", "added"), [("1", "b1.50"), ("2", "/rebuy Mike 1.50")])
def test_the_answer_to_one_question_is_not_taken_for_that_to_the_next(joins, joined, adds, added):
    before = FILES[1]["at"]["opening"]
    session = after(*before)
    line = "put mike down for a buck and a half, Gus showed up"
    assert "1: Gus joins the game · 2: it is only talk" in session.answer(line).error
    assert re.search("1: Mike bets 1.50.* 2: Mike buys 1.50", session.answer(joins).error)
    assert not session.answer(adds).error
    assert state(session) == state(after(*before, added, *joined))


def test_a_reading_that_has_to_ask_does_not_lose_to_one_that_need_not():
    session = after("Ann, Bob, Cy, Di", "", "five card draw", "", "b2")
    error = session.answer("Di down for 2 dollars more, Cy slapped down four").error
    assert re.search("Di raises to 4.*Cy raises to 4.*Cy raises to 6", error)


def test_the_rest_check_passes_no_hand_out_just_as_enter_does_not():
    session = after(*START, "jackpots", "", "k")
    assert "Nobody has opened" in session.answer("the rest check").error
    assert session.answer("the rest check").error == session.answer("").error
    assert "Nobody opened" in session.answer("everyone passes").script[0]


def test_both_halves_of_a_pot_are_told_alike():
    reply = after(*FILES[1]["at"]["split"]).answer("Sue takes high, Dave takes low")
    told = " ".join([*reply.said, *reply.script])
    assert told.count("high") == told.count("low") == 1


def test_the_note_of_a_loan_names_the_lender():
    page = after(*START, "Sue lends Dave 5").answer("/settle").page
    assert "Dave 5.00, from Sue" in " ".join(row.text for row in page)


def test_the_size_of_a_pot_is_shared_out_only_once_that_is_agreed():
    session = after(*FILES[1]["at"]["opening"])
    assert "put in 1.50 each" in session.answer("Tom won a 6 dollar pot").error
    assert not session.answer("1").error
    assert state(session) == state(after(*FILES[1]["at"]["opening"], "/charge 1.25", "/award Tom"))


def test_the_usual_stakes_are_those_of_the_last_night():
    session = after(*FILES[1]["at"]["stakes"])
    last = after(*START).night.table
    session._last_table = lambda: last
    assert not session.answer("same as last week, but no ante").error
    assert state(session) == state(after(START[0], ".25-2, no ante, buy-in $20"))


def test_enter_judges_the_hands_that_are_shown_where_no_bets_are_kept():
    session = after(*FILES[1]["at"]["two-shown"])
    assert "Sue with two pair" in session.answer("").script[0]
    session.answer("holdem")
    assert "The last hand: " in session.answer("who wins").said[0]


@pytest.mark.parametrize("line", ["Al, Bo and me Sam", "Al, Bo, Sam (me)", "Al Bo and I'm Sam"])
def test_whoever_types_is_seated_by_their_name(line):
    assert list(after(line).night.stacks) == ["Al", "Bo", "Sam"]


@pytest.mark.parametrize("line", ["ok", "yes", "yes that's fine", "Sure!"])
def test_a_yes_allows_what_a_phone_has_asked(line):
    session = after(*START)
    assert session.answer(line).error
    session.is_asked_by_a_phone = lambda: True
    assert session.answer(line).request == "allow"


def test_a_yes_that_also_answers_the_step_is_asked_about():
    session = after(*START, "five card draw")
    session.is_asked_by_a_phone = lambda: True
    assert "Which do you mean?" in session.answer("ok").error


def test_an_ante_that_games_with_blinds_do_not_take_is_announced_so():
    reply = after(START[0]).answer("no limit, quarter fifty cent blinds, $20 buy in")
    assert "ante 0.25 only in games without blinds" in reply.said[0]


def test_a_queen_that_kills_the_hand_leaves_the_example_and_the_showdown_sound():
    call = "follow the queen, and if the queen of spades comes up the hand is dead"
    session = after(*FILES[1]["at"]["banked"], call)
    assert not session.answer(as_json(session)["text"].rpartition(": ")[2]).error
    assert not session.answer("showdown").error
    assert "dealt again" not in as_json(session)["text"]


@pytest.mark.parametrize(
    ("line", "stacks"),
    [
        ("baseball, Mike and Sue put in 2 each, Sue won", [18, 22.5, 19.75, 19.75]),
        ("omaha, Dave and Tom put in 2 each, Tom won", [19.75, 19.5, 18, 22.75]),
    ],
)
def test_antes_and_blinds_of_a_hand_that_was_never_called_are_asked_about(line, stacks):
    session = after(*START)
    assert "they lost nothing" in session.answer(line).error
    session.answer("1")
    assert list(as_json(session)["stacks"].values()) == stacks


def test_in_bank_only_one_line_tells_a_game_and_its_winner():
    session = after(*FILES[1]["at"]["banked"], "midnight baseball, Tom won")
    assert session.night.last.game.id == "midnight-baseball"
    assert [won.player for each in session.night.last.awards for won in each.winners] == ["Tom"]


def test_nobody_is_told_to_match_the_pot_who_may_have_been_out():
    said = after(*FILES[1]["at"]["banked"], "guts").answer("Sue won")
    assert "Whoever stayed in and lost matches" in " ".join([*said.said, *said.script])
