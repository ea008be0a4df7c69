"""What up cards set off."""

import pytest

from tests.engine.steps.helpers import (
    paid,
    short,
    to_showdown,
)
from tests.support import Table


class TestUpCardsWithAPrice:
    def test_each_three_matches_the_pot_as_it_then_stands(self):
        table = Table("baseball").say("3s 3d kh", "pay", "pay")
        # Ann pays 3 and Bob 6; then Bob's three of diamonds brings it in.
        assert paid(table) == [-4, -8, -1]

    def test_enter_neither_pays_nor_folds(self):
        table = Table("baseball").say("3s 7d kh")
        assert "has to choose" in table.refuses("")

    def test_folding_to_a_three_can_end_the_hand(self):
        table = Table("baseball").say("3s 3d kh", "f", "f")
        assert paid(table) == [-1, -1, 2]

    def test_only_the_cards_that_matter_need_be_typed(self):
        table = Table("baseball").say("bob 3", "")
        assert table.text == "Bob shows a three.\nBob: pay 3 or fold"

    @pytest.mark.parametrize(("call", "price"), [("cap=2", 2), ("price=7", 7)])
    def test_a_cap_or_a_fixed_price(self, call, price):
        table = Table().say(f"baseball {call}", "kh 3d 2c", "pay")
        assert paid(table)[1] == -1 - price

    def test_a_price_of_nothing_asks_nothing(self):
        table = Table().say("baseball price=0", "kh 3d 2c")
        assert table.prompt.kind == "bet"

    def test_a_short_stack_pays_what_it_has_and_the_next_three_is_free(self):
        table = short("baseball", "Bob", 2).say("kh 3d 2c")
        assert "pay 2 (all-in)" in table.text
        table.say("pay", "", "qh 3s 5c")
        assert "Bob is all-in, and pays nothing" in table.said
        assert (table.prompt.kind, table.pot) == ("bet", 7)

    def test_a_price_is_no_bet_and_never_comes_back(self):
        table = Table("woolworths").say("kh 10d 2c", "pay", "f f")
        assert paid(table) == [-1, -11, 12]

    def test_with_no_money_the_choice_is_still_asked(self):
        table = Table("baseball", money="no").say("kh 3d 2c")
        assert "pay the pot or fold" in table.text
        assert "Bob folds" in table.say("f").said


class TestExtraCards:
    def test_a_four_earns_a_card_that_is_shown_with_the_hand(self):
        table = Table("baseball").say("4s 7d kh")
        assert "Deal Ann an extra card down" in table.text
        to_showdown(table)
        assert [len(want.cards) for want in table.prompt.wants] == [7, 6, 6]

    def test_an_extra_up_card_can_set_off_another(self):
        table = Table().say("baseball extra=up", "4s 7d kh", "3c")
        assert table.text == "Ann shows 3♣.\nAnn: pay 3 or fold"

    @pytest.mark.parametrize(("answer", "cards", "cost"), [("y", 4, 5), ("n", 3, 0)])
    def test_a_card_with_a_price_may_be_refused(self, answer, cards, cost):
        table = Table().say("baseball extra-price=5", "4s 2d kh", answer)
        assert len(table.night.hand.player("Ann").cards) == cards
        assert paid(table)[0] == -1 - cost

    def test_seven_players_and_four_fours_share_the_last_card(self):
        table = Table("baseball", players="Ann,Bob,Cy,Di,Eve,Fay,Gus")
        table.say("4c 4d 4h 4s 2c 7d 8d", "", "", "", "")
        # 42 cards for six streets and 4 extra leave 6 for seven players.
        assert to_showdown(table).prompt.wants[0].place == "shared"


class TestFollowTheQueen:
    def wild(self, *streets):
        table = Table("follow-the-queen")
        for street in streets:
            table.say(street, "")
        return {card[0] for card in table.night.hand.evaluator().wilds.cards}

    def test_the_wild_rank_moves(self):
        assert self.wild("2c 7h 9d") == {"Q"}
        assert self.wild("qs 7h 2c") == {"Q", "7"}
        assert self.wild("qs 7h 2c", "5d qd 8s") == {"Q", "8"}
        assert self.wild("qs qh 2c") == {"Q", "2"}

    def test_a_queen_that_ends_a_street_waits_for_the_next(self):
        assert self.wild("qs 7h qc") == {"Q"}
        assert self.wild("qs 7h qc", "5d 6d 8s") == {"Q", "5"}

    def test_the_card_after_a_queen_cannot_be_left_out(self):
        assert "Bob's up card" in Table("follow-the-queen").say("ann q").refuses("")

    def test_the_showdown_goes_by_the_last_wild_rank(self):
        table = Table("follow-the-queen")
        table.say("qs 7h 2c", "", "5d 6d qh", "", "8s 9s ts", "", "2d 3d 4d", "")
        # Bob's sevens are no longer wild; Ann's queen and eight make four kings.
        to_showdown(table).say("ann as ks kd", "bob 7c 7d 2h", "cy muck")
        assert "Ann with four kings" in table.said
        assert paid(table) == [4, -2, -2]


class TestRedeals:
    def test_the_queen_of_spades_redeals_to_those_still_in(self):
        table = Table("black-mariah").say("kh 7d 2c", "f c", "5d qs")
        assert table.pot == 5
        table.say("")
        assert [player.name for player in table.night.hand.players] == ["Bob", "Cy"]
        assert table.pot == 7

    def test_a_queen_needs_its_suit(self):
        assert "suit" in Table("black-mariah").refuses("bob q")

    @pytest.mark.parametrize(("spade", "pot"), [("Ann", 0), ("Bob", 6)])
    def test_one_player_may_need_both_halves(self, spade, pot):
        table = to_showdown(Table().say("black-mariah win=both", "kh 7d 2c"))
        assert table.say(f"/award high Ann spade {spade}").pot == pot


class TestTakingACard:
    @pytest.mark.parametrize(("which", "down", "up"), [("kc", 2, 2), ("down", 3, 1)])
    def test_a_heart_takes_a_card_as_it_lies(self, which, down, up):
        table = Table("have-a-heart").say("2h kc 9d", "bob", which)
        ann, bob, _ = table.night.hand.players
        assert (len(ann.down), len(ann.up), len(bob.cards)) == (down, up, 2)

    def test_nobody_takes_from_themselves(self):
        assert "Bob or Cy" in Table("have-a-heart").say("2h kc 9d").refuses("ann")
