"""What outlives a deal."""

import pytest

from tests.engine.steps.helpers import (
    facts,
    offered,
    paid,
    to_claim,
)
from tests.games.own import with_steps, write
from tests.support import Table

SCOOP = 'carry.needs-scoop = true\n[showdown]\npays = "high-low"\ndeclare = true'


def test_a_pot_that_nobody_opens_is_carried_and_all_ante_again():
    table = Table("jackpots").say("", "k k k")
    assert "To open next: jacks or better" in facts(table)
    assert (table.say("").pot, table.stacks["Ann"]) == (6, 98)


def test_progressive_openers_rise_and_come_round():
    table, needed = Table("trips-to-win, progressive-openers"), []
    for _ in range(5):
        needed.append(table.say("").prompt.openers)
        table.say("k k k", "")
    assert needed == [11, 12, 13, 14, 11]
    assert Table("trips-to-win").say("", "k k k", "", "").prompt.openers == 11


def test_progressive_wild():
    table = Table("trips-to-win, progressive-wild")
    assert "Wild: twos" in facts(table)
    assert "Wild next: threes" in facts(table.say("", "k k k"))
    to_claim(table.say("")).say("ann bob", "yes", "2s 2d 2c 7h 9d", "3s 9h 9c 4d 5d")
    assert table.stacks["Bob"] == 97 + 9


def test_the_opener_is_asked_to_show_on_folding():
    table = Table("jackpots").say("", "k b c c")
    assert "Bob opened: jacks to show" in facts(table)
    assert "Bob shows openers if splitting" in table.text
    table.say("", "b f c")
    assert (table.prompt.player, offered(table)) == ("Bob", ["yes", "no"])


def test_openers_shown_at_the_draw_are_not_asked_for_again():
    table = Table("jackpots").say("", "b c c", "/openers", "", "")
    assert table.prompt.kind == "showdown"


@pytest.mark.parametrize(("rule", "pot"), [("match", 12), ("dead", 6)])
@pytest.mark.parametrize("game", ["jackpots", "trips-to-win"])
def test_false_opener(game, rule, pot):
    table = Table(f"{game}, false-opener={rule}").say("", "b c c", "/openers no")
    assert (table.pot, table.night.hand.player("Ann").folded) == (pot, True)


def test_a_false_opener_who_is_alone_leaves_the_pot_for_the_next_deal():
    table = Table("jackpots").say("", "b f f", "no")
    assert (table.pot, table.stacks["Ann"]) == (6, 96)


def test_with_no_claim_the_same_hands_draw_again():
    table = to_claim(Table("trips-to-win"))
    assert "Enter does nothing" in table.refuses("")
    assert "betting is over" in table.refuses("c")
    assert table.say("none").prompt.kind == "draw"
    assert table.say("").prompt.kind == "bet"
    assert table.say("").prompt.topic == "claim"


@pytest.mark.parametrize("shown", ["ks kd 7c 7h 2d", "muck"])
def test_a_false_claim_is_a_dead_hand(shown):
    table = to_claim(Table("trips-to-win")).say("none", "", "", "bob", "yes", shown)
    assert table.prompt.waiting == ("Ann", "Cy")


def test_a_true_claim_beats_a_false_one():
    table = to_claim(Table("trips-to-win")).say("ann bob", "yes", "a a k k q", "2 2 2 5 9")
    assert "Ann has less than three of a kind" in table.said
    assert table.stacks["Bob"] == 104


def test_last_player():
    table = Table("trips-to-win").say("", "b f f", "none", "yes")
    assert (table.pot, table.stacks["Ann"]) == (3, 99)
    table = Table("trips-to-win, last-player=wins").say("", "b f f", "yes")
    assert (table.pot, table.stacks["Ann"]) == (0, 102)


def test_one_draw_redeals_without_those_who_folded():
    table = to_claim(Table("trips-to-win, one-draw"), "b c f").say("none", "yes")
    assert "Out until the pot is won: Cy" in facts(table)
    assert [player.name for player in table.say("").night.hand.players] == ["Ann", "Bob"]


def test_three_wins_take_the_pot():
    table = Table("trips-to-win, wins=3")
    for wins in (1, 2):
        to_claim(table).say("bob", "yes", "2 2 2 5 9")
        assert f"Legs of 3: Bob {wins}" in facts(table)
        table.say("")
    to_claim(table).say("bob", "yes", "2 2 2 5 9")
    assert table.stacks == {"Ann": 94, "Bob": 112, "Cy": 94}


def race(table, *hands):
    return table.enter_until("showdown").say(*hands)


def test_one_hand_can_win_both_legs():
    table = race(Table("three-legged-race"), "a 2 3", "k q j", "4 5 6")
    assert ("Legs of 3: Ann 2" in facts(table), table.pot) == (True, 3)


def test_tied_hands_each_get_the_leg_and_a_joint_finish_splits():
    table = race(Table("three-legged-race, legs=2"), "k k 2", "k k 2", "4 5 6")
    assert "Legs of 2: Ann 1, Bob 1, Cy 1" in facts(table)
    race(table, "k k k", "7 8 9", "4 5 6")
    assert table.stacks == {"Ann": 101, "Bob": 98, "Cy": 101}


def test_the_last_player_left_wins_both_legs():
    assert "Legs of 3: Ann 2" in facts(Table("three-legged-race").say("", "b f f"))


@pytest.mark.parametrize(("legs", "pot"), [(1, 0), (3, 3)])
def test_three_card_lowball_legs(legs, pot):
    assert race(Table(f"three-card-lowball, legs={legs}"), "a 2 3", "k q j", "4 5 6").pot == pot


class TestLives:
    def test_the_lowest_loses_a_life_and_the_last_one_left_takes_the_pot(self):
        table = Table().say("screw-your-neighbor lives=2", "", "ann a", "bob 2", "cy k")
        assert "Ann has 1 left" in table.said
        table.say("", "", "ann 5", "bob 5", "cy 6")
        assert "Ann is out and Bob has 1 left" in table.said
        assert paid(table.say("", "", "bob 3", "cy 4")) == [-2, -2, 4]

    def test_nobody_goes_out_if_all_would(self):
        table = Table().say("screw-your-neighbor lives=1", "", "ann 5", "bob 5", "cy 5", "")
        assert len(table.night.hand.players) == 3


def test_one_player_who_wins_both_halves_is_paid_whatever_else_is_remarked():
    """Bob goes both ways and fails, which is remarked on, and has no bearing on Ann's scoop."""
    write(with_steps('{ do = "deal", down = 5 }', more=SCOOP))
    table = Table("mine").say("", "w w h", "as 2s 3s 4s 5s", "kd kh 9c 8c 7d", "qd qh 9d 8d 6c")
    assert "Bob went both ways" in table.said
    assert (table.pot, table.stacks["Ann"]) == (0, 102)


def test_a_half_that_nobody_qualifies_for_is_not_won():
    write(with_steps('{ do = "deal", down = 5 }', more=SCOOP))
    table = Table("mine, cards speak, 8 or better").say(
        "", "as ad ah 9s 9h", "kd kh 9c 8c 7d", "muck"
    )
    assert (table.pot, table.prompt.kind) == (3, "redeal")
