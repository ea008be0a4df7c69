"""Each word changes who is paid, as its meaning says. Winners are worked out from the rules."""

import shlex

import pytest

from dealer.base.errors import Refused
from dealer.check.idle_words import idle_words
from dealer.engine.state.prompts import Counts
from dealer.games.loading.catalogue import Catalogue
from tests.games.own import write
from tests.support import Table, dealer

DRAW = 'extends = "five-card-draw"\n'
STUD = 'extends = "five-card-stud"\n'
HOLDEM = 'extends = "holdem"\n'
KITTY = """extends = "five-card-draw"
steps = [{ do = "deal", down = 2 }, { do = "in-or-out" }, { do = "flip", group = "kitty" }]
board = { picture = "k k", groups = { kitty = "k" } }
"""
KILL = """steps = [{ do = "deal", down = 2 }, { do = "flip", group = "row" },
  { do = "flip", group = "killer", effect = "kill" }]
board = { picture = "r r r r r k", groups = { row = "r", killer = "k" } }
"""
LOW = '{ name = "low", ranking = "ace-to-five", qualifier = 8 }'
POINTS = 'ranking = "points"'
SPADES = (
    '{ name = "top", ranking = "highest-of-suit" }, { name = "foot", ranking = "lowest-of-suit" }'
)


def make(base, showdown=""):
    write(f'name = "Ours"\n{base}[showdown]\n{showdown}\n', "ours.toml")


def paid(base, showdown, cards):
    make(base, showdown)
    result = dealer("showdown", "ours", *shlex.split(cards), "--pot", 12, "--json")
    assert result.code == 0, result.err
    return " ".join(f"{name}{chips}" for name, chips in result.json["payouts"].items() if chips)


def side(words):
    return f"sides = [{{ {words} }}]"


def house(words):
    return side(f'house-hands = [{{ name = "a house hand", {words} }}]')


# The game; its showdown without the word, and with it; the cards; who is paid without, and with.
CASES = {
    "a high qualifier": (
        DRAW, f"sides = [{{}}, {LOW}]", f"sides = [{{ qualifier = 9 }}, {LOW}]",
        "A=8h8dKcQs9d B=8c7d4s3h2c", "A6 B6", "B12",
    ),
    "a qualifier that is just met": (
        DRAW, f"sides = [{{ qualifier = 10 }}, {LOW}]", f"sides = [{{ qualifier = 9 }}, {LOW}]",
        "A=9h9d4c3s2d B=8c7d4s3h2c", "B12", "A6 B6",
    ),
    "unless": (
        DRAW, f'sides = [{{ qualifier = "flush" }}, {LOW}]',
        f'sides = [{{ qualifier = "flush" }}, {LOW[:-1]}, unless = "high" }}]',
        "A=Kh9h5h3h2h B=8c7d4s3d2c", "A6 B6", "A12",
    ),
    "otherwise split": (
        DRAW, side('qualifier = "trips"'), side('qualifier = "trips"') + '\notherwise = "split"',
        "A=AhAdKcQs9d B=8c7d4s3h2c", "A12", "A6 B6",
    ),
    "otherwise stays": (
        DRAW, side('qualifier = "trips"'), side('qualifier = "trips"') + '\notherwise = "stays"',
        "A=AhAdKcQs9d B=8c7d4s3h2c", "A12", "",
    ),
    "place": (
        DRAW, "", side("place = 2"), "A=AhAdKcQs9d B=8c7d4s3h2c C=5c5d9s6h2d", "A12", "C12",
    ),
    "of": (DRAW, "", side('of = "red"'), "A=AsAcKcQs9d B=Th7d4s3h2c", "A12", "B12"),
    "needs": (
        DRAW, "", side('needs = { of = "faces", at-least = 2 }'),
        "A=AsAcKc3s9d B=JhQd4s3h2c", "A12", "B12",
    ),
    "prefers": (
        DRAW, "", side('prefers = { holding = "2 2" }'), "A=AsAcKc3s2d B=JhQd4s2h2c", "A12", "B12",
    ),
    "up cards": (STUD, "", side('cards = "up"'), "A=As/Ac9d4s3d B=2h/KhKd5s3h", "A12", "B12"),
    "sides to win": (
        DRAW, f"sides = [{{}}, {SPADES}]", f"sides = [{{}}, {SPADES}]\nsides-to-win = 2",
        "A=AhAdKs9c8d B=Qc7d4s3h2c", "A8 B4", "A12",
    ),
    "order": (
        DRAW, "", side('order = ["straight", "flush", "pair", "high card"]'),
        "A=Kh9h5h3h2h B=8c7d6s5d4c", "A12", "B12",
    ),
    "a blaze": (
        DRAW, "", house('beats = "two pair", of = "faces"'),
        "A=AsAc9c9s2d B=JhJdQsQhKc", "A12", "B12",
    ),
    "a blaze is under trips": (
        DRAW, house('beats = "three of a kind", of = "faces"'),
        house('beats = "two pair", of = "faces"'),
        "A=2s2c2d9s3d B=JhJdQsQhKc", "B12", "A12",
    ),
    "a big dog, with a wild card": (
        DRAW, 'wild = "2"',
        'wild = "2"\n'
        + house('beats = "straight", of = "9-A", holding = "9 A", sets = [1,1,1,1,1]'),
        "A=8c7d6s5d4c B=Ah9dQsTh2c", "A12", "B12",
    ),
    "a skip straight": (
        DRAW, "", house('beats = "three of a kind", run = "skip"'),
        "A=AsAcAd9s3d B=Qh10d8s6h4c", "A12", "B12",
    ),
    "round the corner": (
        DRAW, "", house('beats = "three of a kind", run = "round-the-corner"'),
        "A=5s5c5d9s3d B=QhKdAs2h3c", "A12", "B12",
    ),
    "suited": (
        DRAW, house('beats = "pair", size = 4, run = "straight"'),
        house('beats = "pair", size = 4, run = "straight", suited = true'),
        "A=AsAc5d9s3d B=9h8h7h6c2c", "B12", "A12",
    ),
    "natural": (
        DRAW, 'wild = "2"\n' + house('beats = "five of a kind", size = 2, holding = "7 7"'),
        'wild = "2"\n'
        + house('beats = "five of a kind", size = 2, holding = "7 7", natural = true'),
        "A=AsAc5d9s3d B=7h2hKh6c4c", "B12", "A12",
    ),
    "three pair": (
        'extends = "seven-card-stud"\n', "", house('beats = "flush", size = 6, sets = [2, 2, 2]'),
        "A=Kh9h5h3h2hQc8d B=4c4d6s6d7c7dJs", "A12", "B12",
    ),
    "values": (
        DRAW, side(POINTS), side(POINTS + ', values = [{ of = "faces", worth = 0 }]'),
        "A=KsQcJd9s3d B=7h2h5h6c4c", "A12", "B12",
    ),
    "minus": (
        DRAW, side(POINTS), side(POINTS + ', minus = "black"'),
        "A=KsQcJd9s3d B=7h2h5h6c4c", "A12", "B12",
    ),
    "one suit": (
        DRAW, side(POINTS), side(POINTS + ", one-suit = true"),
        "A=KsQcJd9h3d B=7h2h5h6c4c", "A12", "B12",
    ),
    "the best two for points": (
        DRAW, side(POINTS), side(POINTS + ", size = 2"), "A=9s9c9d8h8d B=KhQh2h3c4c", "A12", "B12",
    ),
    "over": (
        DRAW, side(POINTS + ", aim = 21"), side(POINTS + ', aim = 21, over = "last"'),
        "A=2s3c4d5h8d B=2h3h4h2c5c", "A12", "B12",
    ),
    "a high badugi": (
        DRAW, side('ranking = "badugi"'), side('ranking = "high-badugi"'),
        "A=2s3c4d5h8d B=KsQcJd9h2c", "A12", "B12",
    ),
    "the highest hole rank": (
        HOLDEM, "", 'wilds = [{ rank-of = { cards = "hole", pick = "highest" } }]',
        "A=Ks7c B=5h4d --board Kd7s4h4cTd", "B12", "A12",
    ),
    "the last up card alone": (
        STUD, 'wilds = [{ rank-of = { cards = "up", pick = "last" } }]',
        'wilds = [{ only = { cards = "up", pick = "last" } }]',
        "A=3s/Kc9d7h3d B=2h/Ah9c5s8c", "A12", "B12",
    ),
    "paired": (
        DRAW, "", 'wilds = [{ rank-of = { pick = "paired" } }]',
        "A=KsKc9d7h3d B=2h2dAd5s8c", "A12", "B12",
    ),
    "unless it is cancelled": (
        DRAW, 'wilds = [{ named = "J" }]', 'wilds = [{ named = "J", unless = { of = "Q" } }]',
        "A=JsQc9d7h3d B=2h2dAd5s8c", "A12", "B12",
    ),
    "if the board says so": (
        HOLDEM, 'wilds = [{ named = "2" }]',
        'wilds = [{ named = "2", if = { cards = "board", of = "red", at-least = 3 } }]',
        "A=2sKc B=AhAd --board Ks9c7d4h3c", "A12", "B12",
    ),
    "for one side": (
        DRAW, 'pays = "high-low"\nwilds = [{ named = "K" }]',
        'pays = "high-low"\nwilds = [{ named = "K", side = "high" }]',
        "A=Ks2c3d4h5d B=8h7d4d3s2h", "A12", "A6 B6",
    ),
    "every card must play": (
        HOLDEM, "", 'pool = { hand = "every", board = "all" }',
        "A=As2c B=KhKd --board Qs9s7s4s3c", "A12", "B12",
    ),
    "a kill that reaches the board": (
        KILL, "", "kills-board = true", "A=KsKc B=7h6d --board 9s8c5h4d2c --board 8s", "B12", "A12",
    ),
    "a kitty, which wins a tie": (
        KITTY, 'size = 2\npool = { hand = "all" }',
        'size = 2\npool = { hand = "all" }\nkitty = "kitty"',
        "A=AsKc B=9h2d --board AhKd", "A12", "",
    ),
    "a kitty for one": (
        KITTY, 'size = 2\npool = { hand = "all" }\nkitty = "kitty"',
        'size = 2\npool = { hand = "all" }\nkitty = "kitty"\nkitty-plays = "against-one"',
        "A=AsKc B=9h2d --board AhAd", "", "A12",
    ),
}  # fmt: skip


@pytest.mark.parametrize("word", CASES)
def test_a_word_changes_who_is_paid(word):
    base, without, with_it, cards, *expected = CASES[word]
    assert [paid(base, showdown, cards) for showdown in (without, with_it)] == expected


def test_a_front_hand_plays_the_board_when_its_side_names_a_pool():
    steps = 'changes = [{ step = 1, down = 5 }, { after = 1, do = "set-hands", front = 2 }]\n'
    showdown = """pool = { hand = "all", board = "all" }
    sides = [{ name = "front", cards = "front", pool = 1 }, { name = "back", cards = "back" }]"""
    cards = "A=2c2d/3c4d6h B=KcQd/3d4h7c --board KsKhQs9d8c"
    assert paid(HOLDEM + steps, showdown, cards) == "A3 B9"


def deal(text):
    write(f'name = "Ours"\n{text}', "ours.toml")
    return Table("ours")


GUTS = 'steps = [{{ do = "deal", down = 2 }}, {{ do = "in-or-out"{} }}]\n[carry]\n{}'


def test_losers_match_the_pot_in_a_game_for_legs():
    table = deal(GUTS.format("", "legs = 3\nlosers-match = true")).say("", "Bob Cy", "Bob")
    assert (table.stacks, table.pot) == ({"Ann": 99, "Bob": 99, "Cy": 96}, 6)


def test_a_winner_takes_no_more_than_the_cap():
    table = deal(GUTS.format("", "winner-cap = 2")).say("", "Bob")
    assert (table.stacks, table.pot) == ({"Ann": 99, "Bob": 101, "Cy": 99}, 1)


def test_with_everyone_out_the_best_hand_matches_the_pot():
    table = deal(GUTS.format(', nobody = "best-pays"', "")).say("", "nobody", "Cy")
    assert (table.stacks, table.pot) == ({"Ann": 99, "Bob": 99, "Cy": 96}, 6)


def test_a_player_who_is_in_alone_and_loses_to_the_kitty_matches_the_pot():
    rules = '[showdown]\nsize = 2\npool = { hand = "all" }\nkitty = "kitty"\n'
    table = deal(f"{KITTY}{rules}[carry]\nlosers-match = true").say("", "Bob", "ah ad", "Bob kh kd")
    assert (table.stacks, table.pot) == ({"Ann": 99, "Bob": 96, "Cy": 99}, 6)


def test_each_pays_for_the_way_that_they_choose():
    steps = '[{ do = "deal", down = 2 }, { do = "choose", ways = { down = 0, up = 2, fold = 0 } }]'
    table = deal(f"steps = {steps}").say("", "u d f")
    held = {p.name: (len(p.down), len(p.up)) for p in table.night.hand.live}
    assert (table.pot, held) == (5, {"Ann": (2, 1), "Bob": (3, 0)})


def test_hands_of_different_sizes_are_judged_after_a_free_discard():
    steps = '[{ do = "deal", down = 4 }, { do = "discard", cards = 3, least = 0 }]'
    table = deal(f"steps = {steps}").say("", "", "Bob ah", "Cy 2c 2d", "Ann kh qd 9s 3c")
    assert table.stacks["Cy"] == 102


def test_a_draw_of_one_fewer_leaves_five_of_six():
    steps = '[{ do = "deal", down = 6 }, { do = "draw", fewer = 1 }]'
    table = deal(f"steps = {steps}").say("", "2 0 3")
    assert [len(player.cards) for player in table.night.hand.live] == [5, 5, 5]


def test_a_player_who_is_in_alone_still_draws_against_the_kitty():
    text = KITTY.replace('"in-or-out" },', '"in-or-out" }, { do = "draw" },')
    table = deal(text + '[showdown]\npool = { hand = "all" }\nkitty = "kitty"').say("", "Bob")
    assert (table.prompt.kind, table.prompt.player) == (Counts.kind, "Bob")


def test_a_declare_may_be_one_way_only():
    rules = '[showdown]\npays = "high-low"\ndeclare = true\nboth-ways = false'
    table = deal(f'steps = [{{ do = "deal", down = 5 }}]\n{rules}').say("")
    assert [choice.word for choice in table.prompt.choices] == ["high", "low"]


def test_the_lowest_hand_showing_may_open_a_game_for_high():
    steps = '[{ do = "deal", down = 1, up = 1 }, { do = "bet", opens = "lowest" }]'
    assert deal(f"steps = {steps}").say("kh 3d 9c").prompt.player == "Bob"


def test_a_player_may_pass_and_take_a_card_later():
    steps = '[{ do = "deal", down = 1 }, { do = "take", passes = 1, until = "nobody-takes" }]'
    table = deal(f"steps = {steps}").say("", "y n n", "", "y y n", "")
    assert [(len(p.cards), p.locked) for p in table.night.hand.live] == [
        (3, False), (2, False), (1, True)
    ]  # fmt: skip


def test_players_declare_for_the_sides_by_their_names():
    table = Table("chicago, declare spade or hand")
    while table.prompt.kind != "choose":
        table.say("Ann" if table.prompt.kind == "players" else "")
    assert [choice.word for choice in table.prompt.choices] == ["high", "spade", "both"]
    table.say("high", "spade", "high", "high Ann")
    assert "Bob declared spade" in table.refuses("/award high Bob")
    # Each has paid the ante and the bring-in. Bob is alone on his side, but needs a spade.
    assert table.say("spade Bob").stacks == {"Ann": 101, "Bob": 101, "Cy": 98}


def test_matching_a_pair_may_cost_triple():
    table = Table("in-between, triple on a pair").say("8h 8d", "higher", "2", "8c")
    assert table.stacks["Ann"] == 100 - 1 - 3 * 2


def test_a_low_stud_with_no_bring_in_has_none():
    game = Catalogue().find("choose-your-own").game({"pays": "low", "bring-in": "none"})
    assert not any(getattr(step, "bring_in", False) for step in game.steps)


def test_changes_alter_insert_and_remove_by_the_other_games_numbers():
    write(
        'name = "Base"\nsteps = [{do="deal",down=5},{do="bet"},{do="draw"},{do="bet"}]', "base.toml"
    )
    changes = '[{ remove = 2 }, { before = 3, do = "pass" }, { step = "draw", most = 1 }]'
    make(f'extends = "base"\nchanges = {changes}\n')
    steps = [step.words(str) for step in Catalogue().find("ours").game().steps]
    assert steps == ["Deal 5 down", "Pass 1 card one seat left", "Draw up to 1", "Bet"]


@pytest.mark.parametrize(
    ("base", "showdown", "said"),
    [
        (DRAW + "changes = [{ remove = 40 }]\n", "", "there is no step"),
        (DRAW, side('ranking = "ace-to-five", qualifier = "flush"'), "is a rank"),
        (DRAW, side('size = 2, qualifier = "flush"'), "no hand in this ranking"),
        (DRAW, side('unless = "low"'), "a side before this one"),
        (DRAW, side('of = "purple"'), "names no cards"),
        (DRAW, house('beats = "pair", of = "2", holding = "3"'), "no cards can make"),
        (DRAW, 'wilds = [{ named = "2", only = {} }]', "give one of"),
        (DRAW, 'wilds = [{ rank-of = { cards = "board" } }]', "no group"),
        (KITTY, 'kitty = "kitty"', "keep it out of the hands"),
    ],
)
def test_words_that_cannot_go_together_are_refused(base, showdown, said):
    make(base, showdown)
    with pytest.raises(Refused, match=said):
        Catalogue().find("ours")


@pytest.mark.parametrize(
    ("base", "showdown"),
    [
        (DRAW, side('suit = "hearts"')),
        (DRAW, side(POINTS + ", qualifier = 8")),
        (DRAW, 'otherwise = "split"'),
        (DRAW + "carry = { cap = 5 }\n", ""),
        (DRAW + 'triggers = [{ on = "3", does = "redeal" }]\n', ""),
    ],
)
def test_a_word_that_can_do_nothing_still_loads_and_check_says_why(base, showdown):
    make(base, showdown)
    assert Catalogue().find("ours").game()
    assert "nothing here: " in dealer("check", "ours", "--deals", 1).err


def after_a_deal(step, more=""):
    return f'steps = [{{ do = "deal", down = 5 }}, {{ do = {step} }}]\n{more}\n'


ROWS = 'antes = 0\nshowdown = { pays = "high" }'
DIE = 'board = { picture = "a", groups = { row = "a" } }'
IDLE = {
    "step 2, may-fold": after_a_deal('"bet", may-fold = true'),
    "step 2, progressive": after_a_deal('"bet", progressive = true, openers = "anything"'),
    "step 2, false-opener": after_a_deal('"bet", false-opener = "dead"'),
    "step 2, must-take": after_a_deal('"offer", must-take = true'),
    "step 2, slides": after_a_deal('"offer", slides = true'),
    "step 2, stays": after_a_deal('"offer", stays = true'),
    "step 2, cap": after_a_deal('"extra", cap = 2'),
    "step 2, all-or-none": after_a_deal('"swap", all-or-none = true'),
    "step 2, roll": after_a_deal('"swap", roll = true'),
    "step 2, keeps": after_a_deal(
        '"roll", drops = "row", keeps = false }, { do = "flip", group = "row"', DIE
    ),
    "losers-keep-bonuses": after_a_deal('"score", rows = [5], losers-keep-bonuses = false', ROWS),
    "hand": after_a_deal('"score", rows = [5], bonuses = [{ side = "high", hand = "pair" }]', ROWS),
    "gap": after_a_deal('"pay", if = { gap = 2 }'),
    "ace": after_a_deal('"pay", if = { pick = "paired", ace = "low" }'),
    "most": DRAW + 'showdown = { wilds = [{ named = "2", most = 2 }] }',
    "over": DRAW + 'showdown = { sides = [{ ranking = "points", over = "busts" }] }',
    "last-player": DRAW + 'showdown = { needs = "trips", last-player = "needs-trips" }',
    "empty-hand-wins": DRAW + "showdown = { empty-hand-wins = true }",
    "bug": DRAW + "deck = { bug = true }",
    "others-ante": DRAW + "carry = { others-ante = true }",
    "on": DRAW + 'rules = [{ on = "dealt-up", do = [{ do = "deal", up = 1 }] }]',
    "price": STUD + 'triggers = [{ on = "3", does = "redeal", price = 2 }]',
}


@pytest.mark.parametrize("place", IDLE)
def test_an_idle_word_is_reported_where_it_stands(place):
    write(f'name = "Ours"\n{IDLE[place]}', "ours.toml")
    (fault,) = idle_words(Catalogue().find("ours").game())
    assert f"{place}: it does nothing here: " in str(fault)


def test_no_game_that_comes_with_the_program_has_an_idle_word():
    games = Catalogue(own=False).games
    assert [(game.id, str(fault)) for game in games for fault in idle_words(game)] == []


def test_the_bug_is_a_kicker_to_four_aces_where_five_of_a_kind_does_not_count():
    game = DRAW + "deck = { jokers = 1, bug = true }\n"
    assert paid(game, "five-of-a-kind = false", "A=*AcAdAsAh B=9s8s7s6s5s") == "B12"
    assert paid(game, "five-of-a-kind = false", "A=*AcAdAsAh B=KsKdKcKh5s") == "A12"


@pytest.mark.parametrize(
    ("word", "cards", "without", "with_it"),
    [
        ('ties = "suit"', "A=KhKd4c3c2c B=KsKc4d3d2d", "A6 B6", "B12"),
        ('dead = { of = "spades" }', "A=AsAd4c3c2h B=KhKc4d3d2d", "A12", "B12"),
        ('wilds = [{ named = "9", as = "6" }]', "A=9s6d4c3c2h B=5h5c4d3d2d", "B12", "A12"),
        ('wilds = [{ named = "A", as = "3", must = true }]',
         "A=AsAd9c8c2h B=5h5c4d7d2d", "A12", "B12"),
        ('wilds = [{ only = { pick = "any" } }]', "A=AsKsQsJs2h B=5h5c5d7d7c", "B12", "A12"),
    ],
)  # fmt: skip
def test_a_card_is_read_another_way(word, cards, without, with_it):
    assert (paid(DRAW, "", cards), paid(DRAW, word, cards)) == (without, with_it)
