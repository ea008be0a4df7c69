"""Talk in the full-screen app: one key picks a meaning, and Tab takes the nearest saying."""

from tests.support import Table
from tests.ui.terminal.screen import Running


def facing_a_bet():
    table = Table("five card draw").say("", "b2")
    return table, Running(table.session, (80, 24))


def test_one_key_picks_a_meaning():
    table, app = facing_a_bet()
    assert "press 1 or 2" in app.keys("bob raises 4\n").text
    assert "raises to 6" in app.keys("2").text
    assert table.stacks["Bob"] == 93


def test_the_line_stays_in_view_through_a_second_question():
    table, app = facing_a_bet()
    shown = app.keys("bob raises 4, Gus showed up\n").keys("2").text
    assert "bob raises 4, Gus showed up   ← press 1 or 2" in shown
    app.keys("1")
    assert (table.stacks["Bob"], table.stacks["Gus"]) == (93, 100)


def test_a_refused_line_stays_and_tab_takes_what_was_clear():
    table, app = facing_a_bet()
    shown = app.keys("bob calls, the old goat\n").text
    assert "bob calls, the old goat" in shown
    assert '"old goat" is not understood' in shown
    assert "Bob calls 2" in app.keys("<tab>\n").text
    assert table.stacks["Bob"] == 97


def test_tab_completes_a_saying():
    _, app = facing_a_bet()
    assert "> Cy spots Ann ten bucks" in app.keys("Cy spot<tab>").text


def test_a_slash_lists_a_dozen_and_typing_finds_the_rest():
    _, app = facing_a_bet()
    shown = app.keys("/").text
    assert "/misdeal" in shown
    assert "/expense" not in shown
    assert "/expense" in app.keys("pizza").text
