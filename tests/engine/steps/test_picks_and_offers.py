"""Cards that are bid for or bought."""

from tests.engine.steps.helpers import paid, short
from tests.support import Table


class TestPayingForCards:
    def test_all_bids_are_paid_and_ties_go_to_the_dealers_left(self):
        table = Table("auction").say("", "1 3 1")
        assert "Bob, Ann, Cy" in table.text
        assert table.say("ks 2d 3d").prompt.player == "Bob"
        assert paid(table) == [-2, -4, -2]

    def test_nobody_bids_more_than_they_have(self):
        assert "at most 2" in short("auction", "Ann", 2).say("").refuses("3 0 0")

    def test_with_no_money_there_are_no_bids_to_type(self):
        assert "highest bid picks first" in Table("auction", money="no").say("").text

    def test_a_bought_card_is_replaced_at_its_price(self):
        table = Table("the-price-is-right").say("", "kd 5s", "kd", "as", "as", "7c", "d", "2h")
        assert paid(table) == [-2, -2, -4]
        assert table.prompt.player == "Bob"

    def test_choices_need_no_cards(self):
        assert paid(Table("grocery-store").say("2c 3c 4c", "", "z d y")) == [-4, -1, -3]

    def test_whoever_can_afford_nothing_gets_the_cheapest(self):
        table = short("the-price-is-right", "Ann", 0).say("", "kd 5s")
        assert table.view.prompt.asks == "K♦ for 1"

    def test_a_pushed_card_goes_to_the_next_player(self):
        table = Table("push").say("", "kd", "push", "2c", "keep", "9h", "keep")
        hand = table.night.hand
        assert [hand.stock.read(player.up) for player in hand.live] == [("2c",), ("Kd",), ("9h",)]
        assert paid(table) == [-2, -1, -1]
