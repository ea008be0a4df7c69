"""What the keys do."""

import pytest

from dealer.session.reading.taps import Tap
from dealer.session.report import as_json
from dealer.session.session import Session
from dealer.ui.terminal.controller import Controller
from dealer.view.viewers import player
from tests.support import Table
from tests.ui.terminal.screen import keys

SIX = "Ann,Bob,Cy,Di,Eve,Flo"


def controller_at(game=None, players="Ann,Bob,Cy"):
    return Controller(Table(game, players).session)


def test_lookup_keeps_the_typed_line_and_marks_the_step():
    controller = keys(controller_at("train"), "\n\n\nb2 c?")
    assert controller.scene == "lookup"
    assert [row.text[:4] for row in controller.item.detail(200) if row.style == "now"] == ["▸ 2."]
    assert keys(controller, "razz").item.label == "Razz"
    keys(controller, "?")
    assert (controller.scene, controller.line.text) == ("table", "b2 c")


def test_the_rankings_are_one_more_key():
    assert keys(controller_at("train"), "?<tab>").item.label == "Hand rankings"


def test_a_refused_line_is_cleared_and_can_be_insisted_on():
    controller = keys(controller_at("train"), "\nb50\n")
    assert "outside the stakes" in controller.error
    assert controller.line.text == ""
    assert keys(controller, "!\n").session.night.stacks["Ann"] == 49


def test_undo_after_a_refused_line_leaves_the_good_line_before_it():
    controller = keys(controller_at("train"), "\nb2\nr99\n")
    controller.do("undo")
    assert (controller.error, controller.session.night.stacks["Ann"]) == ("", 97)
    controller.do("undo")
    assert controller.session.night.stacks["Ann"] == 99


def test_the_count_of_one_who_leaves_is_not_taken_for_a_game():
    controller = keys(controller_at(), "/stakes bank only, buy-in 20\nrazz\nBob wins\nCy leaves\n")
    night = keys(controller, "31\n").session.night
    assert (night.hand, night.table.seats[2].cashed) == (None, 31)


def test_a_stray_enter_leaves_the_payments_up():
    controller = keys(controller_at("razz"), "/award Bob\n/end\n")
    controller.page_is_seen = True
    assert keys(controller, "\n").page[0].text == "Settling up"


def test_backspace_brings_a_refused_line_back_to_mend():
    controller = keys(controller_at("train"), "\nb2 x\n<backspace><backspace>c\n")
    assert controller.session.night.stacks == {"Ann": 97, "Bob": 97, "Cy": 99}


def test_undo_and_redo_keys_leave_the_line_alone():
    controller = keys(controller_at("train"), "\nb2\nc<ctrl+z>")
    assert (controller.session.night.pot, controller.line.text) == (3, "c")
    assert keys(controller, "<ctrl+y>").session.night.pot == 5


def test_editing_in_the_middle_of_a_line():
    controller = keys(
        controller_at("train"), "k b2 f<left><left><backspace>3<end> zz<ctrl+w><home><delete>c"
    )
    assert controller.line.text == "c b3 f "


@pytest.mark.parametrize(
    ("typed", "game"),
    [("anac\n", "anaconda"), ("wagon<tab>declare\n", "wagon-wheel"), ("stud\n", "seven-card-stud")],
)
def test_the_picker_calls_what_is_lit(typed, game):
    assert keys(controller_at(), typed).session.night.hand.game.id == game


def test_enter_alone_and_a_miss_call_nothing():
    controller = keys(controller_at(), "\nanakonder\n")
    assert controller.session.night.hand is None
    assert "anaconda" in controller.error


def test_enter_after_a_refused_line_only_repeats_the_reason():
    controller = keys(controller_at("train"), "\nb2\nr99\n")
    reason, before = controller.error, as_json(controller.own)
    assert (keys(controller, "\n\n").error, as_json(controller.own)) == (reason, before)
    assert keys(controller, "<escape>\n").session.night.prompt.kind == "cards"


def test_a_question_is_answered_at_its_question_mark():
    controller = keys(controller_at("train"), "\nb2\nwhose turn is it?")
    assert (controller.said, controller.line.text) == (["It is Bob's turn"], "")
    assert keys(controller, "\n").view.prompt.player == "Bob"
    assert (keys(controller, "c c?").scene, controller.line.text) == ("lookup", "c c")


def test_tab_turns_skipped_calls_into_action_out_of_turn():
    controller = keys(controller_at("train", SIX), "\nb2\ndi folds<tab>\n")
    assert (controller.view.prompt.player, controller.view.seats[3].folded) == ("Bob", True)


def test_a_secret_choice_is_not_kept_for_the_up_arrow():
    assert keys(controller_at("two-card-guts"), "\nbob in\n").typed == []


def test_copying_uses_the_systems_clipboard_and_leaves_the_advice_out(monkeypatch):
    clipboard = []
    monkeypatch.setattr("pyperclip.copy", clipboard.append)
    assert keys(controller_at("train"), "/award all Ann\n/end\n<ctrl+o>").said == ["Copied"]
    (copied,) = clipboard
    assert "Bob pays Ann 1" in copied
    assert "/settle" not in copied


def test_options_are_a_key_away():
    controller = keys(controller_at(), "train<tab><down>\n")
    assert controller.session.night.hand.game.twists == {"combine": "row-or-car"}


def test_recent_games_and_favourites_come_first_and_same_again_is_one_key():
    controller = keys(controller_at("razz"), "/favourite whiskey\n/award Ann\n<tab>")
    assert [item.game for item in controller.menu.items[:2]] == ["razz", "whiskey"]
    assert keys(controller, "<ctrl+r>").session.night.hand.game.id == "razz"


def test_the_picker_says_what_fits():
    marks = {i.game: i.mark for i in controller_at(players=SIX + ",Gus,Hal").menu.items}
    assert (marks["train"], marks["seven-card-stud"], marks["anaconda"]) == ("", "reshuffle", "no")


def test_a_slash_lists_and_completes_commands():
    controller = keys(controller_at("train"), "/reb")
    assert controller.scene == "commands"
    assert keys(controller, "<tab>ann 20\n").session.night.stacks["Ann"] == 119


def test_a_lesson_leaves_the_night_and_the_line_as_they_were():
    controller = keys(controller_at("holdem"), "\nc c<ctrl+t>")
    before = as_json(controller.own)
    while not controller.lesson.is_over:
        keys(controller, "\n")
    assert controller.session.night.last.awards
    keys(controller, "\n")
    assert (controller.lesson, controller.line.text, as_json(controller.own)) == (
        None,
        "c c",
        before,
    )


def test_a_first_run_can_practise_and_saves_nothing(tmp_path):
    night = tmp_path / "night.jsonl"
    controller = Controller(Session(night))
    assert controller.is_first_run
    keys(controller, "<ctrl+t>\nb2 c f\n3 1\n\nann\n")
    assert controller.session.night.stacks == {"Ann": 104, "Bob": 97, "Cy": 99}
    assert keys(controller, "\n").session.night.prompt.kind == "seats"
    assert not night.exists()


def test_a_theme_is_switched_live_and_remembered():
    controller = keys(controller_at("train"), "/theme light\n/theme four-colour\n")
    assert not controller.look.theme.dark
    again = controller_at("train")
    assert (again.look.theme.name, again.own.library.settings.four_colour) == ("Light", True)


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
    controller = controller_at(game, SIX)
    for key in typed:
        assert not keys(controller, key).error
    assert controller.session.night.prompt.kind == "game"
    assert len(typed) == count


def test_enter_takes_the_lit_command_option_or_theme():
    controller = keys(controller_at(), "holdem, wild\n")
    assert controller.session.night.hand.game.written.showdown.wild == "twos"
    assert keys(controller, "/theme li\n").look.theme.name == "Light"
    assert keys(controller, "/und\n").session.night.hand is None


def test_a_near_miss_is_listed_and_called_only_when_chosen():
    controller = keys(controller_at(), "anacnda")
    assert controller.item.game == "anaconda"
    assert keys(controller, "<tab>\n").session.night.hand.game.id == "anaconda"


def test_enter_on_a_page_that_was_seen_only_closes_it():
    controller = keys(controller_at("train"), "\nb2\n/help\n")
    controller.page_is_seen = True
    assert (keys(controller, "\n").scene, controller.session.night.pot) == ("table", 5)


def test_going_through_earlier_lines_keeps_the_one_being_typed():
    controller = keys(controller_at("train"), "\nb2\n/help\nc f<down><up><up>")
    assert controller.line.text == "b2"
    assert keys(controller, "<down><down>").line.text == "c f"


def test_lookup_finds_a_hand_by_name_and_undoes_nothing():
    controller = keys(controller_at("train"), "\nb2\n?flush<ctrl+z>")
    assert (controller.item.label, controller.session.night.pot) == ("Hand rankings", 5)


def test_a_watched_game_steps_back():
    controller = keys(controller_at("holdem"), "<ctrl+t>\n\n")
    there = controller.view
    assert keys(controller, "\n").view != there
    assert keys(controller, "<ctrl+z>").view == there


def test_a_command_found_only_by_its_description_is_not_run_unchosen():
    controller = keys(controller_at("train"), "\nb2\n/antes")
    assert controller.item.line == "/misdeal"
    assert "no command" in keys(controller, "\n").error


def test_a_bare_enter_just_behind_a_phone_is_not_taken():
    table = Table("five-card-draw")
    controller = Controller(table.session)
    table.session.submit(player("Cy", deals=True), Tap("done:"), table.view.revision)
    controller.catch_up(now=100)
    assert (controller.is_too_quick(100.1), controller.is_too_quick(101)) == (True, False)


def test_picking_a_step_adds_it_to_a_game_that_is_being_invented():
    controller = keys(controller_at(None), "invent Moose: deal 5 down, dr<down>\n")
    assert controller.line.text == "invent Moose: deal 5 down, draw up to 3, "
    assert not controller.session.night.hand
    assert keys(controller, "\n").session.night.game.name == "Moose"
