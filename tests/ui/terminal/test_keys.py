"""What the keys do."""

import threading

import pytest

from dealer.session.reading.taps import Tap
from dealer.session.report import as_json
from dealer.session.session import Session
from dealer.ui.terminal.state import ScreenState
from dealer.view.viewers import player
from tests.support import Table
from tests.ui.terminal.screen import Running, key_events

SIX = "Ann,Bob,Cy,Di,Eve,Flo"


def app_at(game=None, players="Ann,Bob,Cy"):
    return Running(Table(game, players).session)


def test_lookup_keeps_the_typed_line_and_marks_the_step():
    app = app_at("train").keys("\n\n\nb2 c?")
    assert app.state.scene == "lookup"
    assert [row.text[:4] for row in app.state.item.detail(200) if row.style == "now"] == ["▸ 2."]
    assert app.keys("razz").state.item.label == "Razz"
    app.keys("?")
    assert (app.state.scene, app.state.text) == ("table", "b2 c")


def test_the_rankings_are_one_more_key():
    assert app_at("train").keys("?<tab>").state.item.label == "Hand rankings"


def test_a_refused_line_is_cleared_and_can_be_insisted_on():
    app = app_at("train").keys("\nb50\n")
    assert "outside the stakes" in app.state.error
    assert app.state.text == ""
    assert app.keys("!\n").state.session.night.stacks["Ann"] == 49


def test_undo_after_a_refused_line_leaves_the_good_line_before_it():
    app = app_at("train").keys("\nb2\nr99\n")
    app.keys("<ctrl+z>")
    assert (app.state.error, app.state.session.night.stacks["Ann"]) == ("", 97)
    app.keys("<ctrl+z>")
    assert app.state.session.night.stacks["Ann"] == 99


def test_the_count_of_one_who_leaves_is_not_taken_for_a_game():
    app = app_at().keys("/stakes bank only, buy-in 20\nrazz\nBob wins\nCy leaves\n")
    night = app.keys("31\n").state.session.night
    assert (night.hand, night.table.seats[2].cashed) == (None, 31)


def test_a_stray_enter_leaves_the_payments_up():
    app = app_at("razz").keys("/award Bob\n/end\n")
    assert app.keys("\n").state.page[0].text == "Settling up"


def test_backspace_brings_a_refused_line_back_to_mend():
    app = app_at("train").keys("\nb2 x\n<backspace><backspace>c\n")
    assert app.state.session.night.stacks == {"Ann": 97, "Bob": 97, "Cy": 99}


def test_undo_and_redo_keys_leave_the_line_alone():
    app = app_at("train").keys("\nb2\nc<ctrl+z>")
    assert (app.state.session.night.pot, app.state.text) == (3, "c")
    assert app.keys("<ctrl+y>").state.session.night.pot == 5


def test_editing_in_the_middle_of_a_line():
    app = app_at("train").keys("k b2 f<left><left><backspace>3<end> zz<ctrl+w><home><delete>c")
    assert app.state.text == "c b3 f "


@pytest.mark.parametrize(
    ("typed", "game"),
    [("anac\n", "anaconda"), ("wagon<tab>declare\n", "wagon-wheel"), ("stud\n", "seven-card-stud")],
)
def test_the_picker_calls_what_is_lit(typed, game):
    assert app_at().keys(typed).state.session.night.hand.game.id == game


@pytest.mark.parametrize("word", ["ok", "so", "hi", "oh", "no", "good"])
def test_chatter_calls_no_game_by_its_first_letters(word):
    assert app_at().keys(f"{word}\n").state.session.night.hand is None


def test_enter_alone_and_a_miss_call_nothing():
    app = app_at().keys("\nanakonder\n")
    assert app.state.session.night.hand is None
    assert "anaconda" in app.state.error


def test_enter_after_a_refused_line_only_repeats_the_reason():
    app = app_at("train").keys("\nb2\nr99\n")
    reason, before = app.state.error, as_json(app.state.own)
    assert (app.keys("\n\n").state.error, as_json(app.state.own)) == (reason, before)
    assert app.keys("<escape>\n").state.session.night.prompt.kind == "cards"


def test_a_question_is_answered_at_its_question_mark():
    app = app_at("train").keys("\nb2\nwhose turn is it?")
    assert (app.state.said, app.state.text) == (["It is Bob's turn"], "")
    assert app.keys("\n").state.view.prompt.player == "Bob"
    assert (app.keys("c c?").state.scene, app.state.text) == ("lookup", "c c")


def test_tab_turns_skipped_calls_into_action_out_of_turn():
    app = app_at("train", SIX).keys("\nb2\ndi folds<tab>\n")
    assert (app.state.view.prompt.player, app.state.view.seats[3].folded) == ("Bob", True)


def test_a_secret_choice_is_not_kept_for_the_up_arrow():
    assert app_at("two-card-guts").keys("\nbob in\n").app.line.entered == []


def test_copying_uses_the_systems_clipboard_and_leaves_the_advice_out(monkeypatch):
    clipboard = []
    monkeypatch.setattr("pyperclip.copy", clipboard.append)
    assert app_at("train").keys("/award all Ann\n/end\n<ctrl+o>").state.said == ["Copied"]
    (copied,) = clipboard
    assert "Bob pays Ann 1" in copied
    assert "/settle" not in copied


def test_with_no_clipboard_tool_the_page_is_in_a_file_that_is_named(monkeypatch, home):
    def fail(_):
        raise OSError

    monkeypatch.setattr("pyperclip.copy", fail)
    (said,) = app_at("train").keys("/help\n<ctrl+o>").state.said
    assert "may not be copied" in said and said.endswith(str(home / "copied.txt"))
    assert "/undo" in (home / "copied.txt").read_text("utf-8")


def test_options_are_a_key_away():
    app = app_at().keys("train<tab><down>\n")
    assert app.state.session.night.hand.game.twists == {"combine": "row-or-car"}


def test_recent_games_and_favourites_come_first_and_same_again_is_one_key():
    app = app_at("razz").keys("/favourite whiskey\n/award Ann\n<tab>")
    assert [item.game for item in app.state.menu.items[:2]] == ["razz", "whiskey"]
    assert app.keys("<ctrl+r>").state.session.night.hand.game.id == "razz"


def test_the_picker_says_what_fits():
    marks = {i.game: i.mark for i in app_at(players=SIX + ",Gus,Hal").state.menu.items}
    assert (marks["train"], marks["seven-card-stud"], marks["anaconda"]) == ("", "reshuffle", "no")


def test_a_slash_lists_and_completes_commands():
    app = app_at("train").keys("/reb")
    assert app.state.scene == "commands"
    assert app.keys("<tab>ann 20\n").state.session.night.stacks["Ann"] == 119


def test_a_lesson_leaves_the_night_and_the_line_as_they_were():
    app = app_at("holdem").keys("\nc c<ctrl+t>")
    before = as_json(app.state.own)
    while not app.state.lesson.is_over:
        app.keys("\n")
    assert app.state.view.result.pushes
    app.keys("\n")
    assert (app.state.lesson, app.state.text, as_json(app.state.own)) == (
        None,
        "c c",
        before,
    )


def test_a_first_run_can_practise_and_saves_nothing(tmp_path):
    night = tmp_path / "night.jsonl"
    app = Running(Session(night))
    assert app.state.is_first_run
    app.keys("<ctrl+t>\nb2 c f\n3 1\n\nann\n")
    assert app.state.session.night.stacks == {"Ann": 104, "Bob": 97, "Cy": 99}
    assert app.keys("\n").state.session.night.prompt.kind == "seats"
    assert not night.exists()


def test_a_theme_is_switched_live_and_remembered():
    app = app_at("train").keys("/theme light\n/theme four-colour\n")
    assert not app.state.look.theme.dark
    again = app_at("train")
    assert (again.state.look.theme.name, again.state.own.library.settings.four_colour) == (
        "Light",
        True,
    )


# Six players. In each round the opener bets the least and all call; the dealer names the winners.
FEWEST_KEYS = {
    "train": ("b\n\n" * 7 + "an\nbo\n", 27),
    "anaconda": ("b\n\n" + "\n\n" + "b\n\n" + "an\nbo\n", 14),
    "seven-card-stud": ("\n3\n\n" + "2 b\n\n" * 4 + "an\n", 27),
    "whiskey": ("\nn 3\n" + "b\n\n" + "\nb\n\n" * 5 + "an\n", 31),
}


@pytest.mark.parametrize("game", FEWEST_KEYS)
def test_keys_in_a_six_player_hand(game):
    typed, count = FEWEST_KEYS[game]
    app = app_at(game, SIX)
    for key in typed:
        assert not app.keys(key).state.error
    assert app.state.session.night.prompt.kind == "game"
    assert len(typed) == count


def test_enter_takes_the_lit_command_option_or_theme():
    app = app_at().keys("holdem, twos w\n")
    assert app.state.session.night.hand.game.written.showdown.wild == "2"
    assert app.keys("/theme li\n").state.look.theme.name == "Light"
    assert app.keys("/und\n").state.session.night.hand is None


def test_a_near_miss_is_listed_and_called_only_when_chosen():
    app = app_at().keys("anacnda")
    assert app.state.item.game == "anaconda"
    assert app.keys("<tab>\n").state.session.night.hand.game.id == "anaconda"


def test_enter_on_a_page_that_was_seen_only_closes_it():
    app = app_at("train").keys("\nb2\n/help\n")
    assert (app.keys("\n").state.scene, app.state.session.night.pot) == ("table", 5)


def test_going_through_earlier_lines_keeps_the_one_being_typed():
    app = app_at("train").keys("\nb2\n/help\nc f<down><up><up>")
    assert app.state.text == "b2"
    assert app.keys("<down><down>").state.text == "c f"


def test_lookup_finds_a_hand_by_name_and_undoes_nothing():
    app = app_at("train").keys("\nb2\n?flush<ctrl+z>")
    assert (app.state.item.label, app.state.session.night.pot) == ("Hand rankings", 5)


def test_a_watched_game_steps_back():
    app = app_at("holdem").keys("<ctrl+t>\n\n")
    there = app.state.view
    assert app.keys("\n").state.view != there
    assert app.keys("<ctrl+z>").state.view == there


def test_a_command_found_only_by_its_description_is_not_run_unchosen():
    app = app_at("train").keys("\nb2\n/antes")
    assert app.state.item.line == "/misdeal"
    assert "no command" in app.keys("\n").state.error


def test_a_bare_enter_just_behind_a_phone_is_not_taken():
    table = Table("five-card-draw")
    app = Running(table.session)
    table.session.submit(player("Cy", deals=True), Tap("done:"), table.view.revision)
    app.state.catch_up(now=100)
    assert (app.state.is_too_quick(100.1), app.state.is_too_quick(101)) == (True, False)


def test_picking_a_step_adds_it_to_a_game_that_is_being_invented():
    app = app_at(None).keys("invent Moose: deal 5 down, dr<down>\n")
    assert app.state.text == "invent Moose: deal 5 down, draw up to 3, "
    assert not app.state.session.night.hand
    assert app.keys("\n").state.session.night.game.name == "Moose"


def test_keys_are_drawn_while_the_line_before_is_still_being_read(monkeypatch):
    app, may_go_on = app_at("holdem").keys("\n"), threading.Event()
    work_out = ScreenState.work_out
    monkeypatch.setattr(ScreenState, "work_out", lambda *a: may_go_on.wait(30) and work_out(*a))
    for key in key_events("c r4"):
        app.app.post_message(key)
        app.wait(0.02)
    assert "> c r4" in app.text
    assert "raises to 4" not in app.text
    may_go_on.set()
    assert "raises to 4" in app.send().text
