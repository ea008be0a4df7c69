"""Text that is pasted is never entered unasked."""

import pytest

from dealer.session.session import Session
from tests.support import Table
from tests.ui.terminal.screen import Running

CHAT = "running late!\n\n\nsave me a seat"


def pasted(text, typed="\nb2\n"):
    app = Running(Table("train").session).keys(typed)
    app.paste(text)
    return app


@pytest.mark.parametrize("typed", ["", "\n\n\n", "c\n", "<ctrl+z>", "n", "<escape>"])
def test_nothing_but_a_yes_enters_it(typed):
    assert pasted("c\nc\n").keys(typed).state.view.pot == 5


def test_a_yes_enters_each_line_and_keeps_what_was_being_typed():
    app = pasted("c\r\nr4\r\n", "\nb2\nf").keys("y")
    assert (app.state.view.pot, app.state.text, app.state.scene) == (11, "f", "table")


def test_it_stops_at_the_first_refusal():
    app = pasted(f"c\n{CHAT}").keys("y")
    assert app.state.view.pot == 7
    assert "line 2 of 5" in app.state.error


@pytest.mark.parametrize("text", ["c c", "c c\n", "c c\r\n\r\n"])
def test_one_line_waits_for_enter(text):
    app = pasted(text)
    assert (app.state.text, app.state.view.pot) == ("c c", 5)


def test_a_vast_paste_is_refused():
    app = pasted("c\n" * 501)
    assert ("500 lines" in app.state.error, app.state.pasted) == (True, [])


@pytest.mark.parametrize("text", ["Big Al\nZoë\nCy\n", "1. Big Al\r\n\r\n2) Zoë,\r\n• Cy"])
def test_at_seating_a_list_is_a_name_a_line(text):
    app = Running(Session())
    app.paste(text)
    assert not app.state.view.seats
    assert [seat.name for seat in app.keys("\n").state.view.seats] == ["Big Al", "Zoë", "Cy"]
