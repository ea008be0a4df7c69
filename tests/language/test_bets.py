"""The grammar of a line of betting, of amounts, and of players' names."""

import pytest

from dealer.base.errors import Refused
from dealer.engine.state.stored_notices import RoundSummed
from dealer.session.session import Session
from tests.support import Table

FIVE = "Ann,Bob,Cy,Di,Eve"


def draw(players=FIVE, **settings):
    return Table("five-card-draw", players, **settings).say("")


def put_in(table):
    """What each has put in beyond an ante of 1."""
    return [99 - stack for stack in table.stacks.values()]


def still_in(table):
    return [player.name for player in table.night.hand.live]


@pytest.mark.parametrize(
    "line",
    [
        "k b2 c f c",
        "kb2cfc",
        "KB2CFC",
        "k,b2, c; f\tc",
        "check bet 2 call fold call",
        "k bet2 c f c",
        "k b 2 c f call 2",
        "k b$2 c f c",
        "k b2.00 c f c",
        "bob b2 di f c",
        "Bob bets 2, Di folds, Eve calls",
        "bo b2 di f ev c",
        "2 b2 4 f 5 c",
        "bob: b2 di: fc",
        "ｋ ｂ２ ｃ ｆ ｃ",
    ],
)
def test_one_round_in_every_spelling(line):
    table = draw().say(line)
    assert (put_in(table), table.prompt.player) == ([0, 2, 2, 0, 2], "Ann")
    assert still_in(table) == ["Ann", "Bob", "Cy", "Eve"]


def test_bare_b_and_r_are_the_least_allowed():
    assert put_in(draw().say("b r r5 r")) == [1, 2, 5, 8, 0]


def test_enter_has_everyone_left_check_or_call():
    assert draw().say("").prompt.kind == "draw"
    table = draw().say("k b2 f", "")
    assert (put_in(table), table.prompt.kind) == ([2, 2, 0, 2, 2], "draw")


@pytest.mark.parametrize(
    "line",
    ["k b2 c x", "k b2 k", "k b2 c r50", "k k k k k k", "f f f f f", "b2 c c c c c", "b2 zed f"],
)
def test_all_of_a_line_is_taken_or_none(line):
    table = draw()
    table.refuses(line)
    assert (put_in(table), table.prompt.player) == ([0] * 5, "Ann")


def test_skipping_never_goes_past_the_end_of_the_round():
    assert "over before Ann's turn" in draw().say("k").refuses("ann f")


def test_all_is_the_whole_stack_and_warns_past_the_limit():
    assert draw(limit="no").say("all").stacks["Ann"] == 0
    table = draw()
    assert "all! to insist" in table.refuses("all")
    assert table.say("all!").stacks["Ann"] == 0


@pytest.mark.parametrize("line", ["all 7", "all7", "all in 7", "all-in 7", "ann all 7"])
def test_all_with_an_amount_recounts_the_stack(line):
    table = draw().say(line)
    assert (table.stacks["Ann"], table.pot, table.night.unaccounted) == (0, 12, -92)
    assert table.prompt.price == 7


def test_the_amount_of_an_all_in_is_what_is_pushed_now():
    table = draw("Ann,Bob").say("b2 r6", "all 3")
    assert (table.pot, table.stacks["Bob"]) == (12, 94)


def test_catching_up_closes_the_round():
    table = draw().say("b1 c c", "each 6 fold Bob=2 Cy")
    assert (put_in(table), still_in(table)) == ([6, 2, 1, 6, 6], ["Ann", "Di", "Eve"])
    assert table.prompt.kind == "draw"
    assert isinstance(table.night.hand.log.marks[0], RoundSummed)


def test_catching_up_includes_the_blinds():
    table = Table("holdem").say("", "each 6 fold Ann")
    assert table.stacks == {"Ann": 99, "Bob": 94, "Cy": 94}


def test_catching_up_needs_no_opener():
    assert Table("seven-card-stud").say("", "each 3").pot == 12


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("each 1", "already has 2"),
        ("each 6 fold Ann=1", "2 is recorded"),
        ("each 6 fold Bob=7", "each put in 6"),
        ("each 6 fold Ann Bob Cy", "Somebody has to stay"),
        ("each 100!", "has only"),
        ("each 6 all Bob", "more than that"),
        ("each", "Say what each"),
        ("each 6 Bob", "name who folded"),
    ],
)
def test_catching_up_refuses_what_cannot_be(line, reason):
    assert reason in draw("Ann,Bob,Cy").say("b2").refuses(line)


def test_catching_up_puts_a_short_player_all_in_only_when_told():
    table = draw("Ann,Bob,Cy").say("/stack Bob 2")
    assert "all Bob" in table.refuses("each 6")
    assert table.say("each 6 all Bob").pot == 17


@pytest.mark.parametrize(
    ("line", "chips"),
    [("b.25", 1), ("b0,25", 1), ("b$1", 4), ("b50¢", 2), ("bet 0.50", 2), ("b 50¢", 2), ("b1", 4)],
)
def test_amounts_are_in_the_nights_unit(line, chips):
    assert draw(chip=".25").say(line).prompt.price == chips


def test_where_chips_are_cents_the_preview_gives_both():
    assert draw(chip=".25").session.preview("b.5").said == ["Ann bets 0.50, 2 chips"]


@pytest.mark.parametrize("line", ["b50c", "kb50c", "b50cc"])
def test_fifty_c_is_refused_where_it_has_two_readings(line):
    assert "50 cents, or 50 and a call" in draw(chip=".25", limit="no").refuses(line)


def test_a_c_that_cannot_be_cents_is_a_call():
    assert draw(chip=".25").say("b1c").prompt.player == "Cy"


def test_an_exact_name_comes_before_the_start_of_another():
    assert still_in(draw("Alan,Al,Alice").say("al f")) == ["Alan", "Alice"]


def test_the_start_of_a_name_has_to_be_unambiguous():
    assert "Alan or Alice" in draw("Bob,Alan,Alice").refuses("al f")


def test_one_letter_names_a_player_in_a_command_but_not_in_a_bet_line():
    table = draw()
    table.refuses("e f")
    assert "Eve" not in still_in(table.say("/fold e"))


def test_action_words_come_before_names():
    table = draw("Ann,Callum,Allie").say("b2 call")
    assert put_in(table) == [2, 2, 0]


@pytest.mark.parametrize("line", ['"Mary Jo" f', "mary jo f", "“mary jo” f", "'Mary Jo' f"])
def test_quotes_hold_a_name_with_spaces(line):
    assert still_in(draw("Mary,Mary Jo,Cy").say(line)) == ["Mary", "Cy"]


@pytest.mark.parametrize("name", ["7", "1.5", "call", "F", "all", "b3", "each", "ann", "/x", " "])
def test_a_name_that_would_be_misread_is_refused_at_seating(name):
    with pytest.raises(Refused):
        Session().begin(f"Ann,{name},Cy", {})


def test_enter_never_puts_a_player_all_in():
    table = draw("Ann,Bob,Cy").say("/stack Cy 5", "b5", "")
    assert (table.prompt.player, table.stacks["Cy"]) == ("Cy", 5)
    assert "never puts Cy all-in" in table.refuses("")


def test_being_skipped_never_puts_a_player_all_in():
    table = draw().say("/stack Bob 5", "b5 cy f")
    assert (table.prompt.player, table.stacks["Bob"]) == ("Bob", 5)
    assert "put Bob all-in" in table.refuses("cy f")


def test_enter_never_passes_a_hand_out_or_mucks_or_passes_up_a_claim():
    assert "Nobody has opened" in Table("jackpots").say("").refuses("")
    draw().enter_until("showdown").refuses("")
    table = Table("trips-to-win").say("", "b1", "")
    while not table.session.preview("").error:
        table.say("")
    assert table.prompt.topic == "claim"


def test_enter_calls_no_game():
    assert "a game" in draw().say("f f f f").refuses("")


def test_the_preview_names_the_actions_and_says_when_they_close_the_round():
    session = draw("Ann,Bob,Cy").session
    assert session.preview("b2 c").said == ["Ann bets 2", "Bob calls 2"]
    assert session.preview("b2 c f").said[2:] == ["Cy folds", "The round is over"]


@pytest.mark.parametrize("line", ["k b2", "bob bet 2", "k bet2"])
def test_a_bet_also_finishes_a_step_that_needs_nothing(line):
    assert Table("five-card-draw").say(line).prompt.price == 2


def test_counts_at_a_draw_are_optional():
    table = draw("Ann,Bob,Cy,Di").say("", "3 1 0 2")
    assert len(table.night.hand.stock.stub) == 52 - 20 - 6
    assert draw().say("", "").prompt.kind == "bet"


@pytest.mark.parametrize("line", ["as kd 10h", "AsKdTh", "A♠ K♦ T♥", "as,kd,th"])
def test_cards_in_every_spelling(line):
    table = Table("holdem").say("", "", line)
    assert sorted(table.night.hand.stock.faces.values()) == ["As", "Kd", "Th"]


def test_hands_are_shown_in_any_order_or_mucked():
    table = draw("Ann,Bob,Cy").enter_until("showdown")
    assert table.say("cy as ad 2c 3d 9h", "muck", "bob ks kd 2d 3c 9s").stacks["Cy"] == 102


def test_bare_names_tie_for_the_share_being_asked():
    table = draw("Ann,Bob,Cy").enter_until("showdown").say("/award Ann Bob")
    assert table.stacks == {"Ann": 101, "Bob": 100, "Cy": 99}


def test_undo_takes_back_one_line_a_payout_included():
    table = draw("Ann,Bob,Cy").say("b2", "f f", "/undo")
    assert (put_in(table), table.prompt.player) == ([2, 0, 0], "Bob")
    assert table.say("/redo").stacks["Ann"] == 102
    assert "nothing to redo" in table.say("/undo", "c").refuses("/redo")
    assert "nothing to undo" in table.say("/undo", "/undo", "/undo").refuses("/undo")


def test_a_mistyped_command_is_offered_the_near_one():
    assert "Did you mean /history" in draw().refuses("/histroy")
