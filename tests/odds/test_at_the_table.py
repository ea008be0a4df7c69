import pytest

from dealer.odds.equity import Work
from dealer.odds.in_play import work_for
from tests.support import Table
from tests.ui.terminal.screen import Running


@pytest.fixture(autouse=True)
def nothing_worked_out():
    """Only the last odds are remembered."""
    work_for(
        Table("holdem").say("", "/show Ann 2s 2h", "/show Bob 3s 3h", "/show Cy 4s 4h").night.hand
    )


def all_in():
    night = Table("holdem", "Ann,Bob", limit="no")
    return night.say("", "all-in", "c", "/show Ann as ah", "/show Bob kd kc")


def page(night, line="/odds"):
    return "\n".join(row.text for row in night.say(line).reply.page)


def test_odds_show_the_outs_and_offer_a_chop():
    shown = page(all_in().say("2c 7d 9h"))
    assert "Bob has 2 outs: K♠ K♥" in shown and "/odds chop" in shown


def test_a_chop_is_pot_by_pot_and_can_be_undone():
    night = Table("holdem", limit="no").say("/cancel", "/stack Ann 22", "/stack Bob 66", "holdem")
    night.say("", "all-in", "all-in", "all-in")
    night.say("/show Ann as ah", "/show Bob kd kc", "/show Cy qd qc", "2c 7d 9h", "3s")
    before, previewed = dict(night.stacks), night.session.preview("/odds chop")
    night.say("/odds chop")
    # Of 42 rivers, two are kings and two queens. Ann is in for 66, and the side pot is 88:
    # 59.71, 3.14 and 3.14, then 83.81 and 4.19. Cy's last 34 was never called.
    assert night.stacks == {"Ann": 60, "Bob": 3 + 84, "Cy": 3 + 4 + 34}
    assert previewed.script == night.reply.script
    assert night.say("/undo").stacks == before


def test_a_preview_does_no_long_work(monkeypatch):
    night = all_in()
    with monkeypatch.context() as patch:
        patch.setattr(Work, "advance", lambda *_: pytest.fail("a preview worked out the odds"))
        assert not night.session.preview("/odds").error
        assert not night.session.preview("/odds chop").error
    assert night.say("/odds chop").stacks == {"Ann": 163, "Bob": 37}  # 81.26% of 200


def test_the_preview_of_an_offered_chop_is_its_answer():
    night = all_in().say("/odds")
    previewed = night.session.preview("/odds chop").script
    assert previewed and previewed == night.say("/odds chop").reply.script


def test_a_folded_up_card_is_dead():
    night = Table("razz", limit="no").say("k 5 6")
    night.say("/dead Ann", "/show Bob a 2", "/show Cy 3 4")
    assert work_for(night.night.hand).spot.dead == ("K?",)


def test_a_folded_card_needs_its_suit_where_suits_count():
    night = Table("seven-card-stud").say(
        "k 9h 4d", "/dead Ann", "/show Bob as ad", "/show Cy 2d 3d"
    )
    assert "suit of the K" in night.refuses("/odds")
    assert work_for(night.say("/fix k ks").night.hand).spot.dead == ("Ks",)


def test_what_is_missing_is_named():
    night = Table("holdem", "Ann,Bob", limit="no").say("", "all-in", "/show Ann as ah")
    assert "/show Bob" in night.refuses("/odds")
    assert "must call or fold" in night.say("/show Bob kd kc").refuses("/odds chop")
    assert "/odds chop" not in page(night)
    assert "/odds chop" in night.refuses("/odds please")
    assert "The flop went by" in night.say("c", "").refuses("/odds")
    assert "No hand" in night.say("/cancel").refuses("/odds")
    assert "a draw still to come" in Table("five-card-draw").refuses("/odds")


def until_it_is_done(app):
    while app.app.workers or app.state.waiting:
        app.wait(0.05)
    return app.send()


def test_keys_are_taken_while_the_odds_are_worked_out():
    night = all_in()
    app = Running(night.session).keys("/odds chop\n2c 7d 9h\n")
    assert (app.state.text, app.state.page[0].text[:20]) == ("2c 7d 9h", "Working out the odds")
    until_it_is_done(app)
    assert night.stacks == {"Ann": 163, "Bob": 37}


def test_escape_stops_a_chop():
    night = all_in()
    app = until_it_is_done(Running(night.session).keys("/odds chop\n<escape>"))
    assert not app.state.page and night.pot == 200


def test_the_app_finishes_the_work_by_itself():
    assert "81.26%" in until_it_is_done(Running(all_in().session).keys("/odds\n")).text
