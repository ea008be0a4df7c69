"""Boards."""

import pytest

from tests.engine.steps.helpers import (
    facts,
    paid,
)
from tests.support import Table


def test_no_flip_of_the_train_turns_both_cards_of_a_row():
    table, flips = Table("train"), []
    for _ in range(6):
        hand = table.enter_until("cards").night.hand
        flips.append({hand.game.layout.slots[slot][1:] for slot in hand.centre.turning})
        table.say("")
    left, middle, right = sorted({column for flip in flips for column, _ in flip})
    assert flips == [
        {(left, 0), (right, 2)},
        {(left, 1), (right, 3)},
        {(left, 2), (right, 0)},
        {(left, 3), (right, 1)},
        {(middle, 1)},
        {(middle, 2)},
    ]


def test_rope_replaces_a_rank_that_repeats():
    table = Table("rope").say("", "", "kd", "", "", "ks")
    assert "repeats" in table.text
    table.say("4c")
    assert table.text == "Who discards fours?"
    assert "Set aside: K♠" in facts(table)


def test_rope_counts_the_cards_left_and_asks_only_for_those():
    table = Table("rope").say("", "", "k ann ann bob")
    assert "Cards left: Ann 3, Bob 4, Cy 5" in facts(table)
    for rank in "23456":
        table.say("", rank, "")
    table.say("", "a a q", "7 7 8 8", "9 9 9 9 7")
    # Cy's 43 is high, and with both aces as ones Ann's 12 is low.
    assert table.stacks == {"Ann": 100, "Bob": 99, "Cy": 101}


def test_the_first_empty_hand_takes_the_pot_at_once():
    table = Table("rope, cards=2").say("", "", "k bob", "")
    assert "only 1 card" in table.refuses("q bob bob")
    assert table.say("q bob").stacks == {"Ann": 99, "Bob": 102, "Cy": 99}


def test_hands_that_empty_on_one_flip_share():
    table = Table("rope, cards=2").say("", "b c c", "k bob cy", "", "q bob cy")
    assert table.stacks == {"Ann": 98, "Bob": 101, "Cy": 101}


def test_an_empty_hand_that_is_all_in_takes_only_the_main_pot():
    table = Table("rope, cards=2").say("", "all 2 r5 c", "k ann ann")
    assert table.prompt.kind == "bet"
    table.say("", "q cy cy")
    assert table.stacks == {"Ann": 9, "Bob": 94, "Cy": 100}


def test_a_locked_player_is_not_asked_again():
    table = Table("7/27").say("", "", "y n y", "", "")
    assert "Locked: Bob" in facts(table)
    assert table.say("y").prompt.player == "Cy"


class TestBoardCardsThatAct:
    def ugly(self, card):
        table = Table("the-good-the-bad-and-the-ugly")
        table.say("2c 3c 4c", "", "5c 6c 7c", "kd", "", "9c 9d 9h", "6d", "", "", "jc qc jd", card)
        return [player.name for player in table.night.hand.live] if table.night.hand else table

    def test_the_ugly_folds_whoever_shows_it(self):
        assert self.ugly("3d") == ["Ann", "Cy"]
        assert paid(self.ugly("jh")) == [-1, 2, -1]

    @pytest.mark.parametrize("card", ["9s", "6h"], ids=["all show it", "it was discarded"])
    def test_the_ugly_may_fold_nobody(self, card):
        assert self.ugly(card) == ["Ann", "Bob", "Cy"]
