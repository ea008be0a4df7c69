"""The edges of the limits: an open pair, short blinds, and the most that a round can cost."""

import pytest

from dealer.base.errors import Refused
from dealer.engine.state.events import Acted
from dealer.engine.state.stored_notices import Allowed
from tests.engine.betting.test_rounds import FOUR, draw, holdem, stud, turn
from tests.support import Table


def fourth_street(cards="kh 4d 2s", stacks="", bets="2/4"):
    """Ann has the king that a second one pairs. Each has put in 2."""
    return stud("kd 3c 9h", stacks=stacks, bets=bets).say("c c", cards)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("k", ("Bob", 0, 2, 4)),
        ("b2", ("Bob", 2, 4, 6)),
        ("b2 r4", ("Cy", 4, 6, 8)),
        ("b4", ("Bob", 4, 8, 8)),
        ("b2 r6", ("Cy", 6, 10, 10)),
    ],
)
def test_an_open_pair_allows_either_bet_until_the_big_one_is_made(line, expected):
    assert turn(fourth_street().say(line)) == expected


def test_with_no_open_pair_fourth_street_has_the_small_bet():
    assert turn(fourth_street("qh 4d 2s")) == ("Ann", 0, 2, 2)


def test_an_open_pair_allows_nothing_between_the_two_bets():
    assert "a bet is 2 or 4" in fourth_street().refuses("b3")
    assert "a raise is to 4 or 6" in fourth_street().say("b2").refuses("r5")


@pytest.mark.parametrize("stacks", ["Ann 5", "Bob 5 Cy 5"])
def test_a_bet_between_the_two_is_fair_if_it_is_all_that_can_be_bet_or_called(stacks):
    assert fourth_street(stacks=stacks).say("b3").pot == 6 + 3


def test_after_the_big_bet_on_an_open_pair_half_a_small_one_reopens_nothing():
    table = fourth_street(stacks="Bob 7").say("b4 all c")
    assert (table.prompt.player, table.prompt.may_raise) == ("Ann", False)


def test_pot_limit_counts_a_short_blind_as_full_before_the_flop_only():
    table = holdem(FOUR, "Bob 1", limit="pot", blinds="2/4")
    assert turn(table) == ("Cy", 4, 8, 4 + (2 + 4 + 4))
    assert turn(table.say("c c c").enter_until("bet")) == ("Ann", 0, 4, 13)


def test_pot_limit_counts_a_dead_small_blind():
    table = Table(None, FOUR, limit="pot", dead_button="yes").say("holdem", "/award Ann")
    assert table.say("/leave Bob", "holdem", "").pot == 2
    assert table.prompt.most == 2 + (1 + 2 + 2)


def test_a_raise_is_to_more_than_a_bring_in_that_is_nearly_a_bet():
    table = stud("kd 3c 9h", bets="4-10", bring_in_size=3)
    assert (table.prompt.increase, *turn(table)) == ("complete", "Cy", 3, 4, 10)


def test_a_bring_in_that_is_completed_is_the_size_of_the_next_raise():
    assert turn(stud("kd 3c 9h", bets="2-10").say("r6")) == ("Ann", 6, 12, 16)


def test_only_the_bring_in_may_act_before_the_first_to_speak_and_only_to_bet_more():
    for act in (Acted("Ann", "raise", 2), Acted("Bob", "fold")):
        with pytest.raises(Refused, match="Cy's turn"):
            stud("kd 3c 9h", bets="2/4").night.apply(act)
    night = stud("kd 3c 9h", stacks="Bob 3", bets="2/4").night
    night.apply(Acted("Bob", "all-in"))
    assert (night.prompt.player, night.prompt.price) == ("Cy", 2)


def test_an_all_in_for_exactly_the_bet_is_a_call():
    table = draw(stacks="Bob 6").say("b5")
    table.night.apply(Acted("Bob", "all-in"))
    assert turn(table) == ("Cy", 5, 10, 10)


def test_in_fixed_limit_a_third_of_a_bet_reopens_nothing():
    assert not draw(stacks="Bob 9", bets="6/12").say("b all c").prompt.may_raise


def test_a_hand_history_has_each_turn_in_order():
    moves = stud("kd 3c 9h").say("r3 f c").night.hand.log.moves
    assert [(move.kind, move.player, move.amount) for move in moves if not move.cards] == [
        ("bring-in", "Bob", 0),
        ("raise", "Cy", 3),
        ("fold", "Ann", 0),
        ("call", "Bob", 0),
    ]


def test_each_seat_shows_what_was_last_done_there():
    def shown(table):
        return [p.did and (p.did.what, p.did.number) for p in table.night.hand.players]

    assert shown(stud("kd 3c 9h")) == [None, ("brings-in", 1), None]
    table = draw(FOUR, "Cy 5").say("k b2 all")
    assert shown(table) == [("check", 0), ("bet", 2), ("all-in", 4), None]
    assert "Cy raises to 4, all-in" in table.said


@pytest.mark.parametrize(
    ("settings", "line", "says"),
    [
        ({}, "b6", "a bet is 1–5."),
        ({"bets": "2/4"}, "b3", "a bet is 2."),
        ({"limit": "no"}, "b5 r6", "a raise is to 10 or more."),
    ],
)
def test_a_warning_gives_the_amounts_that_are_within_the_stakes(settings, line, says):
    assert says in draw(**settings).refuses(line)


def test_a_bet_outside_the_stakes_is_marked_only_if_it_is_outside():
    assert draw().say("b5!").night.hand.log.marks == []
    assert draw().say("b1 r2 r3 r4 r5!").night.hand.log.marks == [
        Allowed("Bob", "outside-stakes", 5)
    ]


def test_a_table_can_keep_the_cap_heads_up():
    assert not draw("Ann,Bob", cap_heads_up="yes").say("b1 r2 r3 r4").prompt.may_raise


def test_a_cap_that_is_reached_stays_though_a_fold_leaves_two():
    assert "capped" in draw().say("b1 r2 r3 r4 f").refuses("r5")


def test_with_no_raises_there_is_still_a_bet():
    table = draw(raises=0)
    assert table.prompt.may_raise
    assert not table.say("b1").prompt.may_raise
    assert not holdem(raises=0).prompt.may_raise


def fifth_street_with_no_cards_typed():
    return stud("", bets="2/4").say("each 1", "", "each 2", "")


MOST = {
    "a bet and three raises": (lambda: draw(), 20),
    "after a bet": (lambda: draw().say("b2"), 2 + 15),
    "after a bet of one": (lambda: draw().say("b1"), 1 + 15),
    "after two raises": (lambda: draw().say("b1 r2 r3"), 3 + 5),
    "capped": (lambda: draw().say("b1 r2 r3 r4"), 4),
    "capped, and then heads-up": (lambda: draw().say("b1 r2 r3 r4 f"), 4),
    "a cap heads-up": (lambda: draw("Ann,Bob", cap_heads_up="yes"), 20),
    "the big blind is the bet": (lambda: holdem(), 2 + 15),
    "small bets": (lambda: draw(bets="2/4"), 8),
    "big bets": (lambda: draw(bets="2/4").say("").enter_until("bet"), 16),
    "big bets, with no opener named": (fifth_street_with_no_cards_typed, 16),
    "an open pair": (fourth_street, 16),
    "a bring-in is completed": (lambda: stud("kd 3c 9h", bets="2/4"), 8),
    "in spread limit too": (lambda: stud("kd 3c 9h", bets="2-10"), 40),
    "a bring-in of a whole bet, called": (lambda: stud("kd 3c 9h").say("c"), 1 + 15),
    "a short all-in": (lambda: draw(stacks="Bob 6", bets="4/8").say("b all"), 16),
}


@pytest.mark.parametrize("case", MOST)
def test_catching_up_warns_past_the_most_that_the_round_can_cost(case):
    start, most = MOST[case]
    table = start()
    assert f"at most {most}." in table.refuses(f"each {most + 1}")
    assert table.say(f"each {most}").prompt.kind != "bet"


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        ("Ann,Bob", {}),
        (FOUR, {"limit": "no"}),
        (FOUR, {"limit": "pot"}),
        (FOUR, {"raises": "none"}),
    ],
)
def test_with_no_cap_a_round_may_cost_anything(players, settings):
    assert set(draw(players, **settings).say("each 90").stacks.values()) == {9}


def test_whoever_folded_in_a_round_that_is_caught_up_paid_at_most_their_stack():
    table = draw(stacks="Bob 4").say("b1 c")
    assert "cannot have put in 4" in table.refuses("each 6 fold Bob=4")
    assert table.say("each 6 fold Bob=3").stacks == {"Ann": 93, "Bob": 0, "Cy": 93}


def test_catching_up_can_take_exactly_a_stack():
    for line in ("each 3", "each 3 all Bob"):
        table = draw(stacks="Bob 4").say("b1 c", line)
        assert table.stacks == {"Ann": 96, "Bob": 0, "Cy": 96}
    assert "more than that" in draw(stacks="Bob 4").say("b1 c").refuses("each 2 all Bob")


def test_catching_up_goes_on_past_a_player_who_is_all_in():
    table = draw(stacks="Ann 3").say("all", "each 6")
    assert table.stacks == {"Ann": 0, "Bob": 93, "Cy": 93}


def test_a_late_fold_returns_every_call_of_the_round():
    table = draw().say("b1 c r3 c c", "/fold Bob round 1")
    assert table.stacks == {"Ann": 96, "Bob": 99, "Cy": 96}


def test_a_late_fold_does_not_return_again_what_went_back_as_uncalled():
    table = draw(stacks="Bob 3 Cy 3").say("each 5 all Bob Cy")
    assert table.stacks["Ann"] == 97
    assert table.say("/fold Ann round 1").stacks["Ann"] == 99
