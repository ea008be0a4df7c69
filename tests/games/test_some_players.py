"""Steps that are for some players only, or that do not always happen. All ante 1 of their 100."""

import shlex

import pytest

from tests.games.own import with_steps, write
from tests.support import SAMPLES, Table, dealer

FIVE, STUD = '{ do = "deal", down = 5 }', '{ do = "deal", down = 3, up = 2 }'
BET = '{ do = "bet" }'
UPS = "Ks Kd 9h 4c 7s 2d"  # Ann shows the most, and Cy the least


def table(*steps, more="", **settings):
    write(with_steps(*steps, more=more))
    return Table("mine", **settings)


def after_showdown(pay):
    return f'rules = [{{ on = "showdown", do = [{{ do = "pay", {pay} }}] }}]'


def held(at):
    return [(len(player.down), len(player.up)) for player in at.night.hand.players]


def stacks(at):
    return list(at.stacks.values())


def test_those_who_pay_get_one_thing_and_the_rest_another():
    at = table(
        FIVE,
        '{ do = "pay", price = 3, may = true }',
        '{ do = "deal", down = 2, who = "same" }',
        '{ do = "deal", down = 1, who = "rest" }',
        BET,
    ).say("")
    assert "Each who wishes pays 3." in at.text and "Who wants to?" in at.text
    at.say("ann cy").enter_until("bet")
    assert (stacks(at), held(at)) == ([96, 99, 96], [(7, 0), (6, 0), (7, 0)])


def test_whoever_cannot_pay_is_not_offered_it():
    at = table(FIVE, BET, '{ do = "pay", price = 3, may = true }', BET)
    at.say("", "/stack bob 2", "k k k")
    assert at.prompt.among == ("Ann", "Cy")


def test_one_player_is_asked_yes_or_no():
    at = table(FIVE, '{ do = "steal", who = "dealer", may = true }', BET).say("")
    assert at.prompt.player == "Cy"
    assert held(at.say("n")) == [(5, 0)] * 3 and at.prompt.kind == "bet"


def test_where_nobody_said_who_paid_the_next_step_is_still_read_out():
    steps = '{ do = "turn", may = true }', '{ do = "discard", who = "same" }'
    write(with_steps(FIVE, *steps, BET))
    at = Table().say("/stakes bank only, buy-in 20", "mine", "", "")
    assert "Each of those discards 1 card" in at.text


@pytest.mark.parametrize(
    ("word", "ups", "kind"),
    [
        ("if", UPS, "bet"),
        ("if", "Ks Qd 9h 4c 7s 2d", "showdown"),
        ("unless", UPS, "showdown"),
        ("unless", "Ks Qd 9h 4c 7s 2d", "bet"),
    ],
)
def test_a_bet_hangs_on_anybody_showing_a_pair(word, ups, kind):
    bet = f'{{ do = "bet", opens = "left", {word} = {{ cards = "up", pick = "paired" }} }}'
    assert table(STUD, bet).say(ups).prompt.kind == kind


def test_unless_is_for_those_who_do_not_meet_it():
    pay = '{ do = "pay", price = 2, unless = { cards = "up", pick = "paired" } }'
    assert stacks(table(STUD, pay, BET).say(UPS)) == [99, 97, 97]
    assert stacks(table(STUD, pay, BET).say("", "bob")) == [97, 99, 97]


@pytest.mark.parametrize(("players", "cards"), [("Ann,Bob,Cy", 6), ("Ann,Bob,Cy,Di", 5)])
def test_a_step_for_a_small_table(players, cards):
    at = table(FIVE, '{ do = "deal", down = 1, if = { players = [2, 3] } }', BET, players=players)
    assert held(at.enter_until("bet"))[0] == (cards, 0)


def test_nobody_is_named_for_a_step_that_does_not_happen():
    at = table(FIVE, '{ do = "fold", who = "named", if = { ask = "Any cheats?" } }', BET)
    assert at.say("", "n").prompt.kind == "bet"


def test_a_condition_on_jokers_is_reported():
    more = 'deck.jokers = 2\nshowdown.wilds = [{ named = "jokers", unless = { of = "5" } }]'
    result = dealer("check", write(with_steps(FIVE, BET, more=more)))
    assert "a joker is always wild" in result.out + result.err


def test_a_new_deal_when_the_table_says_so():
    again = '{ do = "redeal", if = { ask = "Is the queen out?" } }'
    assert table(FIVE, again).say("", "n").prompt.kind == "showdown"
    at = table(FIVE, again).say("", "y")
    assert (at.night.hand, at.pot) == (None, 3)


def test_the_lowest_hand_showing_pays_a_quarter_of_the_pot_rounded_up():
    pay = '{ do = "pay", who = "worst-showing", price = "quarter-pot" }'
    assert stacks(table(STUD, pay, BET, ante=3).say(UPS)) == [97, 97, 94]
    assert stacks(table(STUD, pay, BET, ante=3).say("", "bob")) == [97, 94, 97]


def test_the_others_pay_the_player_who_is_dealt_an_ace():
    pay = '{ do = "pay", who = "others", price = 2, to = "them" }'
    at = table(STUD, BET, more=f'rules = [{{ on = "dealt-up", of = "A", do = [{pay}] }}]')
    assert (stacks(at.say("Ks Kd Ah 4c 7s 2d")), at.pot) == ([97, 103, 97], 3)


def test_an_amount_that_varies_is_asked_of_each():
    at = table(FIVE, '{ do = "pay", varies = true, cap = 9 }', BET).say("", "4", "0")
    assert "at most 9" in at.refuses("10")
    assert (stacks(at.say("2")), at.pot) == ([95, 99, 97], 9)


def test_everyone_pays_a_royalty_even_after_folding():
    at = table(FIVE, BET, more=after_showdown('who = "everyone", price = 5, to = "named"'))
    at.say("", "b2 c f", "ann")
    assert "Who collects?" in at.text
    assert stacks(at.say("bob")) == [97 + 7 - 5, 97 + 10, 99 - 5]
    assert stacks(at.say("/undo", "none")) == [104, 97, 99]


def test_nothing_is_asked_about_hands_that_nobody_saw():
    at = table(FIVE, BET, more=after_showdown('who = "everyone", price = 5, to = "named"'))
    assert stacks(at.say("", "b2 f f")) == [102, 99, 99]


def test_whoever_folded_late_pays_though_the_pot_is_unopposed():
    rule = after_showdown('who = "folded", if = { at-least = 6 }, price = 4, to = "winners"')
    more = rule.replace("do = [", "unopposed = true, do = [")
    at = table(FIVE, BET, '{ do = "deal", down = 1 }', BET, more=more)
    assert stacks(at.say("", "b1 f c", "", "b1 f")) == [98 + 5 + 4, 99, 98 - 4]


def test_a_lone_player_against_the_kitty_is_asked_what_is_due():
    board = 'board = { picture = "k k", groups = { kitty = "k" } }\n'
    board += 'showdown = { kitty = "kitty", pool = [{ hand = "all" }] }\n'
    steps = '{ do = "deal", down = 2 }', '{ do = "in-or-out" }', '{ do = "flip", group = "kitty" }'
    at = table(*steps, more=board + after_showdown('who = "losers", varies = true'))
    at.say("", "ann", "ac ad", "kd kh", "9")
    assert (stacks(at), at.pot) == ([90, 99, 99], 12)
    assert "match" not in at.said + at.text


@pytest.mark.parametrize(("shares", "won"), [("false", 12), ("true", 0)])
def test_a_kitty_that_shares_makes_kings_and_beats_nines(shares, won):
    text = (SAMPLES / "words" / "ghost.toml").read_text("utf-8")
    write(text.replace("true", shares))
    cards = "A=9c9d B=2c3d --board Ks --board Kd4h --pot 12 --json"
    assert dealer("showdown", "mine", *cards.split()).json["payouts"].get("A", 0) == won


def test_a_rule_that_asks_says_whose_card_it_is():
    rule = '{ on = "dealt-up", if = { ask = "Was it called?" }, do = [{ do = "fold" }] }'
    at = table('{ do = "deal", down = 4, up = 1 }', BET, more=f"rules = [{rule}]").say("2c 9d 4h")
    assert at.say("n").text == "Bob shows 9♦. Was it called?"


def test_the_size_of_a_hand_is_known_without_asking():
    steps = (
        '{ do = "deal", down = 2, who = "first" }',
        '{ do = "discard", if = { at-least = 6 }, times = 5 }',
    )
    assert held(table(FIVE, *steps, BET).enter_until("bet")) == [(5, 0)] * 3


def test_the_question_says_that_the_lowest_hand_opens():
    assert "lowest hand showing" in table(STUD, '{ do = "bet", opens = "lowest" }').say("").text


def test_a_pot_that_needs_a_scoop_is_not_split_on_the_command_line():
    write(with_steps(FIVE, more='showdown.pays = "high-low"\ncarry.needs-scoop = true'))
    hands = "A=KsKdKh9c9d", "B=2c3d4h5c7d"
    assert not any(
        dealer("showdown", "mine", *hands, "--pot", 12, "--json").json["payouts"].values()
    )


def test_a_loser_with_a_pair_pays_the_winner():
    more = after_showdown('who = "losers", if = { pick = "paired" }, price = 4, to = "winners"')
    typed = table(FIVE, more=more).say("", "AsAdAh2c3c", "KsKd4h5c7d", "Qs9d8h6c2d")
    assert stacks(typed) == stacks(table(FIVE, more=more).say("", "ann", "bob")) == [106, 95, 99]


@pytest.mark.parametrize(("cards", "can_show_again"), [("own", True), ("fresh", False)])
def test_a_player_buys_back_in_and_can_win(cards, can_show_again):
    rejoin = f'{{ do = "rejoin", price = 6, cards = "{cards}" }}'
    at = table(STUD, '{ do = "bet", opens = "left" }', '{ do = "deal", up = 1 }', rejoin)
    at.say(UPS, "b2 f c", "", "bob")
    bob = at.night.hand.player("Bob")
    assert held(at) == [(3, 3)] * 3
    assert ("9h" in at.night.hand.stock.read(bob.up)) == can_show_again
    assert stacks(at.say("bob")) == [97, 99 - 6 + 13, 97]


def test_a_card_that_was_traded_can_be_typed_in_its_new_place():
    at = table(STUD, '{ do = "exchange", who = "first", with = "left", face = "up" }', BET)
    at.say(UPS, "Ks 9h Kd 4c")
    hand = at.night.hand
    assert [hand.stock.read(player.up) for player in hand.players] == [
        ("Ks", "9h"), ("Kd", "4c"), ("7s", "2d"),
    ]  # fmt: skip


def test_each_says_which_card_goes():
    at = table(STUD, '{ do = "discard", face = "any" }', BET).say(UPS, "Kd", "d", "2d")
    assert held(at) == [(3, 1), (2, 2), (3, 1)]
    assert held(table(STUD, '{ do = "discard", face = "up" }', BET).say("", "")) == [(3, 1)] * 3


def test_cards_drawn_face_up_have_to_be_counted():
    at = table(FIVE, '{ do = "draw", face = "up" }', BET).say("")
    assert "face up" in at.refuses("done")
    assert held(at.say("2 0 3")) == [(3, 2), (5, 0), (2, 3)]


def test_if_all_are_out_all_are_in():
    at = table(FIVE, '{ do = "in-or-out", nobody = "all-stay" }').say("", "none")
    assert stacks(at.say("cy")) == [99, 99, 102]


@pytest.mark.parametrize(
    ("then", "needed"),
    [("round", "KAJQKAJ"), ("down", "KAKQJQK"), ("stays", "KAAAAAA")],
)
def test_openers_after_aces(then, needed):
    bet = f'{{ do = "bet", openers = "kings", progressive = true, after-aces = "{then}" }}'
    at = table(FIVE, bet)
    for rank in needed:
        assert at.enter_until("bet").prompt.openers == 11 + "JQKA".index(rank)
        at.say("k k k")


def test_a_called_suit_is_wild_for_its_buyer_alone():
    wild = '{ do = "make-wild", who = "first", whose = "own", card = "called-suit" }'
    at = table(FIVE, wild, players="Ann,Bob").say("", "h", "2h3h9c8s4d", "AhKhQhJc5c")
    assert stacks(at) == [101, 99]  # three nines, against ace high


def test_named_cards_turn_wild_on_a_condition():
    wild = '{ do = "make-wild", named = "2", if = { ask = "Is it raining?" } }'
    for answer, after in (("y", [101, 99]), ("n", [99, 101])):
        at = table(FIVE, wild, players="Ann,Bob").say("", answer, "2h3h9c8s4d", "AhKhQhJc5c")
        assert stacks(at) == after


KEY = """board = { picture = "k", groups = { key = "k" } }
[showdown]
pool = [{ hand = "all" }]
"""


@pytest.mark.parametrize(
    ("showdown", "cards", "paid"),
    [
        ('wilds = [{ rank-of = { cards = "key" }, shift = 1 }]',
         "A=2c5d7h9sJc B=AcKd7c9d3h --board As", {"A": 12}),
        ('wilds = [{ suit-of = { cards = "key" } }]',
         "A=2c5d7h9s3s B=AcAd7c9d3h --board Ks", {"A": 12}),
        ('wilds = [{ rank-of = { pick = "lowest" }, itself = false }]',
         "A=2c5d7hAsAh B=3c3d4c4d4h --board Ks", {"B": 12}),
        ('wilds = [{ rank-of = { pick = "highest" }, itself = false }]',
         "A=2c5d7h9sAh B=3c3d4c6dJh --board Ks", {"B": 12}),
        ('wilds = [{ rank-of = { pick = "middle" } }]',
         "A=2c7d7h9sJh B=3c4d6cAdAh --board Ks", {"B": 12}),
        ('sides = [{ ranking = "points", faces = "half", aim = 5.5 }]',
         "A=KcKdQhQs3h B=JcJdJh2d2h --board Ks", {"B": 12}),
        ('sides = [{ place = "middle" }]',
         "A=AcAd7h9sJh B=KcKd6c4d2h C=QcQd8c5d3h --board Ks", {"B": 12}),
        ('sides = [{ place = "middle" }]',
         "A=AcAd7h9sJh B=KcKd6c4d2h C=QcQd8c5d3h D=2c3c4c5h7s --board Ks", {"B": 6, "C": 6}),
    ],
)  # fmt: skip
def test_what_is_wild_and_what_wins(showdown, cards, paid):
    write(with_steps(FIVE, '{ do = "flip", group = "key" }', more=KEY + showdown))
    result = dealer("showdown", "mine", *shlex.split(cards), "--pot", 12, "--json")
    assert {name: chips for name, chips in result.json["payouts"].items() if chips} == paid


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('{ do = "deal", up = 1, who = "same" }', "follows a step"),
        ('{ do = "bet", if = { players = [2] }, unless = { players = [3] } }', "not both"),
        ('{ do = "bet", if = { players = [2], ask = "Well?" } }', "give one of"),
        ('{ do = "pay", to = "them" }', "goes in a rule"),
        ('{ do = "pay", varies = true, or-fold = true }', "a set price"),
        ('{ do = "discard", face = "up" }', "more cards than are held"),
        ('{ do = "exchange", with = "widow" }', "widow"),
        ('{ do = "make-wild", named = "2", card = "from-deck" }', "not both"),
        ('{ do = "make-wild", who = "first", card = "from-deck" }', "go with a call"),
    ],
)
def test_words_that_cannot_go_together_are_refused(step, cause):
    result = dealer("check", write(with_steps(FIVE, step)))
    assert result.code == 1 and cause in result.out + result.err
