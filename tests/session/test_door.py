"""`submit(actor, intent, revision)`: who may do what, and who hears of it."""

import json
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from dealer.base import errors
from dealer.session.intents import Buy, Typed
from dealer.session.reading.taps import Tap
from dealer.view.viewers import DEALER, SCREEN, player
from tests.support import Table
from tests.ui.terminal.screen import Running

CALL, UNDO = Tap("call:"), Tap("undo:")
ANN, BOB = player("Ann"), player("Bob")


def send(table, actor, intent):
    return table.session.submit(actor, intent, table.view.revision)


@pytest.fixture
def table():
    return Table("five-card-draw").say("")


def test_a_player_acts_in_turn_and_the_journal_says_who(tmp_path):
    path = tmp_path / "night.jsonl"
    table = Table("five-card-draw", path=path).say("")
    assert send(table, ANN, Tap("raise:", amount=2)).said == ["Ann bets 2"]
    assert json.loads(path.read_bytes().splitlines()[-1])["by"] == "player Ann"


@pytest.mark.parametrize(
    ("actor", "intent"),
    [
        (BOB, CALL),
        (BOB, Tap("fold:")),
        (ANN, Tap("all-in:")),
        (ANN, Tap("count:", text="500")),
        (ANN, Tap("drop-out:")),
        (ANN, Tap("chop:")),
        (ANN, Tap("call-off:")),
        (ANN, Tap("done:")),
        (ANN, Buy("Ann", Decimal(100))),
        (ANN, Typed("k")),
        (ANN, Typed("/redo")),
        (ANN, UNDO),
        (player("Eve"), CALL),
        (SCREEN, CALL),
        (SCREEN, Typed("k")),
    ],
)
def test_nobody_can_do_what_is_not_theirs(table, actor, intent):
    before = table.view
    assert isinstance(send(table, actor, intent).refusal, errors.NotYours)
    assert table.view == before


def test_the_dealer_may_act_for_anyone(table):
    assert not send(table, DEALER, Typed("b50!")).error
    assert table.pot == 53


def test_a_player_cannot_name_the_winner_or_show_twice():
    table = Table("five-card-draw").enter_until("showdown")
    hand = Tap("show:Bob", cards=(("As", "Ad", "2c", "3c", "9h"),))
    assert isinstance(send(table, BOB, Tap("award:", players=("Bob",))).refusal, errors.NotYours)
    assert not send(table, BOB, hand).error
    assert isinstance(send(table, BOB, hand).refusal, errors.NotYours)


def test_a_player_takes_back_an_action_until_somebody_else_acts(table):
    send(table, ANN, Tap("raise:", amount=2))
    assert isinstance(send(table, BOB, UNDO).refusal, errors.NotYours)
    assert (send(table, ANN, UNDO).error, table.pot) == (None, 3)
    send(table, ANN, Tap("raise:", amount=3))
    send(table, BOB, CALL)
    assert isinstance(send(table, ANN, UNDO).refusal, errors.NotYours)


@pytest.mark.parametrize("between", [["k"], ["k", "/undo"]])
@pytest.mark.parametrize("actor", [DEALER, ANN])
def test_a_stale_revision_is_refused_even_at_the_same_prompt(table, actor, between):
    seen = table.view.revision
    reply = table.say(*between).session.submit(actor, CALL, seen)
    assert isinstance(reply.refusal, errors.Stale)


def test_of_many_at_once_one_is_taken(tmp_path):
    table = Table("five-card-draw", path=tmp_path / "night.jsonl").say("", "b2")
    seen = table.view.revision
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: table.session.submit(DEALER, Typed("c"), seen), range(8)))
    assert ([reply.error for reply in replies].count(None), table.pot) == (1, 7)


def test_listeners_hear_of_each_change_once_it_is_saved(tmp_path):
    path, heard = tmp_path / "night.jsonl", []
    table = Table("five-card-draw", path=path).say("")
    stop = table.session.listen(
        lambda actor, reply: heard.append((actor, reply.said, path.read_bytes().count(b"\n")))
    )
    send(table, ANN, CALL)
    table.session.preview("k")
    table.refuses("nonsense")
    table.say("/help", "/undo")
    stop()
    table.say("k")
    assert heard == [(ANN, ["Ann checks"], 4), (DEALER, ["Undo: Ann checks"], 5)]


def test_the_app_shows_what_a_player_did_and_keeps_its_line(table):
    app = Running(table.session)
    app.keys("c")
    send(table, ANN, Tap("raise:", amount=2))
    app.wait(0.1)
    assert (app.state.view.pot, app.state.said, app.state.text) == (5, ("Ann bets 2",), "c")


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("bzz", errors.NotUnderstood),
        ("/rebuy Zed", errors.NotFound),
        ("/rules zzzz", errors.UnknownGame),
        ("/end", errors.NotAllowed),
        ("b50", errors.OutsideStakes),
    ],
)
def test_a_caller_can_tell_refusals_apart(table, line, kind):
    assert type(table.session.answer(line).refusal) is kind
