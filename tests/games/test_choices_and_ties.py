"""A choice that binds a player, a tie-break, a rising price, and a pot won in mid-deal."""

import pytest

from tests.games.own import with_steps, write
from tests.games.test_some_players import BET, FIVE, STUD, after_showdown, held, stacks, table
from tests.support import dealer

CROSS = """board = { picture = "r r c c", groups = { row = "r", column = "c" } }
showdown.pool = [{ row = "all", chose = "row" }, { column = "all", chose = "column" }]
"""
CHOOSING = (
    '{ do = "deal", down = 3 }',
    '{ do = "commit", choices = ["row", "column"] }',
    '{ do = "flip", group = "row" }',
    '{ do = "flip", group = "column" }',
)
FOR_THE_POT = '{ do = "challenge", takes-pot = true, leg = "none", to = "pot" }'


def paid(*cards):
    payouts = dealer("showdown", "mine", *cards, "--pot", 12, "--json").json["payouts"]
    return {name: chips for name, chips in payouts.items() if chips}


@pytest.mark.parametrize(("choices", "after"), [("row row", [101, 99]), ("column row", [99, 101])])
def test_a_player_has_only_the_line_that_they_chose(choices, after):
    at = table(*CHOOSING, more=CROSS, players="Ann,Bob")
    assert stacks(at.say("", choices, "As Ad", "4c 9d", "Ah 2c 7d", "Ks Qd 3h")) == after


def test_a_choice_is_a_secret_until_all_have_chosen():
    at = table(*CHOOSING, more=CROSS).say("", "bob column")
    assert at.said == "Bob has chosen"
    assert "Bob chooses column" in at.say("ann cy row").said


def test_a_loser_pays_for_a_choice():
    rule = after_showdown('who = "losers", if = { chose = "row" }, price = 5, to = "winners"')
    at = table(*CHOOSING, more=CROSS + rule).say("", "row row column", "", "", "ann")
    assert stacks(at) == [107, 94, 99]


def test_a_choice_that_no_step_offers_is_refused():
    result = dealer("check", write(with_steps(FIVE, '{ do = "fold", if = { chose = "row" } }')))
    assert result.code == 1 and 'the choice "row"' in result.out + result.err


def test_only_a_tie_goes_to_the_tie_break():
    write(with_steps(FIVE, more='showdown.tie-break = { ranking = "highest-of-suit" }'))
    assert paid("A=AhKs9c5d2c", "B=AsKd9h5c2d") == {"B": 12}
    assert paid("A=AsKd9h5c2d", "B=AhKs9c5d2c") == {"A": 12}
    assert paid("A=AhKs9c5d3c", "B=AsKd9h5c2d") == {"A": 12}
    assert paid("A=AhKh9c5d2c", "B=AdKd9h5c2d") == {"A": 6, "B": 6}


def test_the_table_is_told_that_the_tie_break_decided():
    at = table(FIVE, more='showdown.tie-break = { ranking = "highest-of-suit" }', players="Ann,Bob")
    at.say("", "AhKs9c5d2c", "AsKd9h5c2d")
    assert stacks(at) == [99, 101] and "tie-break" in " ".join(at.reply.script)


def test_the_middle_of_five_hands_wins():
    write(with_steps(FIVE, more='showdown.sides = [{ place = "middle" }]'))
    hands = "A=AcAd7h9s2h", "B=KcKd6c4d2s", "C=QcQd8c5d3h", "D=JcJd4c5h7s", "E=TcTd3c6h8s"
    assert paid(*hands) == {"C": 12}


def test_a_declare_stands_where_the_game_says_what_happens_with_no_winner():
    sides = '[{ qualifier = "pair" }, { name = "low", ranking = "ace-to-five", qualifier = 9 }]'
    write(
        with_steps(FIVE, more=f'[showdown]\nsides = {sides}\ndeclare = true\notherwise = "split"')
    )
    declares = "--declare", "A=high", "--declare", "B=low"
    assert paid("A=As9c7h4s2d", "B=KsQdJc8h3s", *declares) == {"A": 6, "B": 6}


def test_cards_speak_where_no_declare_can_be_made_good():
    write(with_steps(FIVE, more='showdown = { pays = "high-low", declare = true, qualifier = 8 }'))
    declares = "--declare", "A=low", "--declare", "B=low"
    assert paid("A=KsKd9c7h4s", "B=QsQdJc8h3s", *declares) == {"A": 12}
    sides = '[{ qualifier = "pair" }, { name = "low", ranking = "ace-to-five", qualifier = 9 }]'
    write(with_steps(FIVE, more=f"showdown = {{ sides = {sides}, declare = true }}"))
    declares = "--declare", "A=high", "--declare", "B=low"
    assert paid("A=As9c7h4s2d", "B=KsKdJc8h3s", *declares) == {"A": 6, "B": 6}


def test_cards_speak_after_going_both_ways_fails_for_all():
    showdown = 'showdown = { pays = "high-low", declare = true, otherwise = "stays" }'
    write(with_steps(FIVE, more=showdown))
    declares = "--declare", "A=both", "--declare", "B=both"
    assert paid("A=As9c7h4s2d", "B=KsKdJc8h3s", *declares) == {"A": 6, "B": 6}


def test_prices_that_were_paid_before_a_pot_is_taken_count_in_the_record():
    at = table(FIVE, '{ do = "pay", price = 2 }', FOR_THE_POT).say("", "ann")
    assert "Ann wins 9" in at.said
    assert at.say("bob").night.last.net == {"Ann": 6, "Bob": -3, "Cy": -3}


@pytest.mark.parametrize(("rises", "after"), [("add", [97, 95, 93]), ("double", [97, 95, 91])])
def test_a_price_rises_with_each_who_pays_it(rises, after):
    pay = f'{{ do = "pay", price = 2, or-fold = true, rises = "{rises}" }}'
    at = table(STUD, BET, more=f'rules = [{{ on = "dealt-up", of = "5", do = [{pay}] }}]')
    assert stacks(at.say("5s Kd 5h 4c 5d 2d", "p", "p", "p")) == after


def test_blinds_in_a_later_round_are_live():
    at = table(FIVE, BET, '{ do = "bet", blinds = true }').say("", "k k k")
    assert (stacks(at), at.prompt.player, at.prompt.price) == ([98, 97, 99], "Cy", 2)
    assert (at.say("c c").prompt.player, at.prompt.may_raise) == ("Bob", True)


def test_cards_that_were_drawn_face_up_can_be_thrown():
    at = table(FIVE, '{ do = "draw", face = "up", times = 2 }', BET).say("", "3 1 0", "", "3 1 0")
    assert held(at) == [(0, 5), (3, 2), (5, 0)]


def test_a_pot_won_in_mid_deal_leaves_the_side_pots_right():
    at = table(FIVE, FOR_THE_POT, BET).say("", "/stack cy 2", "ann bob", "ann")
    assert (stacks(at), at.pot) == ([102, 96, 2], 3)
    at.say("b5 c all")  # the main pot is Bob's 3 and 2 from each; the side pot, 3 from two
    assert [pot.amount for pot in at.night.hand.pots()] == [9, 6]


def test_calling_off_gives_back_a_carried_pot_that_was_won_in_mid_deal():
    at = table(FIVE, FOR_THE_POT, '{ do = "say", text = "Wait" }', '{ do = "redeal" }')
    at.say("", "none", "", "deal", "", "ann")
    assert (stacks(at), at.pot) == ([104, 98, 98], 0)
    at.say("/cancel")
    assert (stacks(at), at.pot, at.night.unaccounted) == ([99, 99, 99], 3, 0)
