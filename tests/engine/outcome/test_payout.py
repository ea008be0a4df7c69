"""Who is paid when a deal ends, and what a carried pot remembers."""

from dealer.books import settlement
from dealer.engine.betting.pots import Pot, PotName
from dealer.engine.outcome.payout import share_out
from dealer.engine.showdown.results import Award, Win
from tests.engine.steps.helpers import FOUR, paid, to_claim
from tests.games.own import DEAL, with_steps, write
from tests.support import Table

TRIPS, PAIR, NOTHING = "as ad ah 9s 8h", "kd kh 9c 8c 7d", "qd jh 9d 4d 2c"


def test_each_pot_is_shared_among_those_who_can_win_it():
    pots = [Pot(5), Pot(4, ("Ann",)), Pot(3, ("Ann", "Bob"))]
    assert share_out(pots, ["Ann", "Bob"], "chop") == (
        [
            Award(pot=PotName(0, 3), how="chop", winners=(Win("Ann", 3), Win("Bob", 2))),
            Award(pot=PotName(1, 3), how="chop", winners=(Win("Bob", 4),)),
        ],
        [pots[2]],
    )


def test_a_carried_pot_remembers_who_paid_what_in_every_deal():
    table = to_claim(Table("trips-to-win, one-draw").say("/pay Cy 4"), "b3 c c").say("none", "yes")
    table.say("", "", "k k k")
    assert table.night.table.carried.paid == {"Ann": 5, "Bob": 5, "Cy": 9}
    assert set(settlement.nets(table.night.table).values()) == {0}


def test_whoever_folded_stays_out_through_every_later_deal():
    table = to_claim(Table("trips-to-win, one-draw", FOUR), "b c c f").say("none", "yes", "")
    to_claim(table, "b c f").say("none", "yes", "")
    assert [player.name for player in table.night.hand.players] == ["Ann", "Bob"]
    assert set(table.night.hand.setup.carried.players) == {"Ann", "Bob", "Cy", "Di"}


def test_openers_rise_only_after_a_deal_that_nobody_opened():
    table = to_claim(Table("trips-to-win, one-draw, progressive-openers")).say("none", "yes")
    assert table.say("", "").prompt.openers == 11


def test_a_carried_side_pot_stays_when_only_a_player_who_was_all_in_for_less_is_left():
    table = Table(None).say("/stack Ann 1", "jackpots", "", "k k", "", "", "k k", "")
    assert (table.say("/fold Bob Cy").prompt.kind, table.pot) == ("redeal", 2)


def test_the_last_player_who_is_not_out_takes_a_pot_that_would_be_carried():
    table = Table("trips-to-win, one-draw").say("", "b f f", "none", "yes")
    assert (paid(table), table.night.last.awards[0].how) == ([2, -1, -1], "last")


def losers_pay(price):
    rule = f'{{ do = "pay", who = "losers", price = {price}, to = "winners" }}'
    write(with_steps(DEAL, more=f'rules = [{{ on = "showdown", do = [{rule}] }}]'))


def test_a_loser_pays_the_winner_as_much_as_they_have():
    losers_pay(5)
    table = Table(None).say("/stack Bob 6 Cy 3", "mine", "", TRIPS, PAIR, NOTHING)
    assert table.stacks == {"Ann": 99 + 3 + 5 + 2, "Bob": 0, "Cy": 0}
    assert all(each in table.said for each in ("Bob pays 5", "Cy pays only 2", "Ann collects 7"))


def test_the_record_of_a_hand_has_what_the_losers_paid_as_well_as_the_pot():
    losers_pay(5)
    table = Table("mine").say("", TRIPS, PAIR, NOTHING)
    assert paid(table) == [12, -6, -6]
    assert table.night.last.net == {"Ann": 12, "Bob": -6, "Cy": -6}
    assert [hand.player for hand in table.night.last.hands] == ["Ann", "Bob", "Cy"]


def test_no_chips_move_where_the_bets_are_not_kept():
    losers_pay(5)
    table = Table("mine", bank="yes").say("", TRIPS, PAIR, NOTHING)
    assert paid(table) == [0, 0, 0]


def test_a_pot_stays_for_one_who_is_broke_and_can_still_win_it():
    write(with_steps(DEAL, '{ do = "bet" }', '{ do = "redeal" }'))
    table = Table("mine", "Ann,Bob").say("/stack Ann 2", "", "all c")
    assert (table.stacks, table.pot) == ({"Ann": 0, "Bob": 97}, 6)


def test_what_is_collected_twice_is_all_in_the_record():
    pay = '{ do = "pay", who = "losers", price = 2, to = "winners" }'
    write(with_steps(DEAL, more=f'rules = [{{ on = "showdown", do = [{pay}, {pay}] }}]'))
    assert Table("mine").say("", "ann").night.last.net == {"Ann": 10, "Bob": -5, "Cy": -5}


def test_those_who_matched_the_pot_do_not_ante_as_well():
    steps = DEAL, '{ do = "in-or-out" }'
    write(with_steps(*steps, more="carry = { losers-match = true, others-ante = true }"))
    table = Table("mine").say("", "ann bob", "ann", "deal")
    assert table.stacks == {"Ann": 101, "Bob": 96, "Cy": 98}


def test_two_winners_are_no_scoop():
    write(with_steps(DEAL, more='showdown.pays = "high-low"\ncarry.needs-scoop = true'))
    assert Table("mine").say("", "high ann low bob").pot == 3
