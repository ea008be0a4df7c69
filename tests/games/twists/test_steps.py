"""What twists do to the steps and the facts of a page, as the rule of each says."""

# ruff: noqa: E501

import pytest

from tests.support import Table, dealer

UP, DOWN = "Deal 1 up, bet", "Deal 1 down, bet"
THIRD_STREET = "Deal 2 down and 1 up, bring-in and bet"
DRAW = "Draw up to 3 (4 showing an ace), bet"
FLOP, TURN, RIVER = "Turn the flop, bet", "Deal the turn card, bet", "Turn the river, bet"


def page(call):
    result = dealer("rules", call, "--json")
    assert result.code == 0, result.err
    return result.json


@pytest.mark.parametrize(
    ("call", "steps"),
    [
        ("five card draw, pass one left after the deal", ["Deal 5 down", "Pass 1 card one seat left, bet", DRAW]),
        ("five card draw, pass two right before the draw", ["Deal 5 down, bet", "Pass 2 cards one seat right", DRAW]),
        ("five card draw, an extra draw", ["Deal 5 down, bet", DRAW, DRAW]),
        ("five card draw, no draw", ["Deal 5 down, bet"]),
        ("five card draw, four cards each, draw two", ["Deal 4 down, bet", "Draw up to 2, bet"]),
        ("holdem with a draw of one at the end", ["Deal 2 down, bet", FLOP, TURN, RIVER, "Draw up to 1, bet"]),
        ("holdem, no bet on the river", ["Deal 2 down, bet", FLOP, TURN, "Turn the river"]),
        ("holdem, three cards each, discard one", ["Deal 3 down, bet", FLOP, "Each discards 1 card", TURN, RIVER]),
        ("crazy pineapple, discard after the turn", ["Deal 3 down, bet", FLOP, TURN, "Each discards 1 card", RIVER]),
        ("holdem, flop one card at a time", ["Deal 2 down, bet", *(f"Turn flop, card {n}, bet" for n in (1, 2, 3)), TURN, RIVER]),
        ("seven stud, last card up", [THIRD_STREET, UP, UP, UP, UP]),
        ("seven stud, six cards each", [THIRD_STREET, UP, UP, DOWN]),
        ("razz with a buy at the end for 2", [THIRD_STREET, UP, UP, UP, DOWN, "Each may swap a card for 2, up for up or down for down, bet"]),
        ("five card stud, roll your own", ["Deal 2 down", "Each turns 1 up, bring-in and bet", *["Deal 1 down", "Each turns 1 up, bet"] * 3]),
        ("anaconda, no passing", ["Deal 7 down, bet"]),
        ("anaconda, but pass to the right", ["Deal 7 down, bet", "Pass 3 cards one seat right", "Pass 2 cards two seats right", "Pass 1 card three seats right, bet"]),
        ("seven stud, five cards each", ["Deal 1 down and 1 up, bring-in and bet", UP, UP, UP]),
        ("five stud, fifth card down", ["Deal 1 down and 1 up, bring-in and bet", UP, UP, DOWN]),
        ("lowball, draw as many as you want", ["Deal 5 down, bet", "Draw up to 5, bet"]),
        ("holdem, one up one down", ["Deal 1 down and 1 up, bet", FLOP, TURN, RIVER]),
        ("five card draw, get seven, throw two away", ["Deal 7 down", "Each discards 2 cards, bet", DRAW]),
        ("pineapple, deal four, keep two", ["Deal 4 down", "Each discards 2 cards, bet", FLOP, TURN, RIVER]),
        ("omaha, discard one after the flop, discard one after the turn", ["Deal 4 down, bet", FLOP, "Each discards 1 card", TURN, "Each discards 1 card", RIVER]),
        ("five card stud, no peek", ["Deal 5 down", "Each turns cards until ahead, then opens a bet"]),
    ],
)  # fmt: skip
def test_the_steps_are_those_of_the_twisted_game(call, steps):
    assert page(call)["steps"] == [*steps, "Showdown"]


@pytest.mark.parametrize(
    ("call", "fact", "words"),
    [
        ("seven stud, an up six pays 2 or folds", "Up cards", "Sixes: pay 2 or fold."),
        ("seven stud, a five up earns a card", "Up cards", "Fives: a free extra card, down."),
        ("baseball, threes don't pay", "Up cards", "Fours: a free extra card, down."),
        ("baseball, no matching the pot", "Up cards", "Fours: a free extra card, down."),
        ("holdem, losers match the pot, capped at 5", "Losers", "Each matches the pot, up to 5"),
        ("five card draw, two legs to win", "Wins", "Two legs take the pot"),
        ("holdem, two boards", "Wins", "Each board has its own share"),
    ],
)
def test_the_facts_are_those_of_the_twisted_game(call, fact, words):
    assert words in page(call)["facts"][fact]
    assert "Threes:" not in page(call)["facts"].get("Up cards", "")


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ("five card draw, an up six pays 2 or folds", "Five-Card Draw has no up cards"),
        ("seven stud, two boards", "Seven-Card Stud has no board"),
        ("holdem, pass to the right", "has no passing"),
        ("holdem, jacks to open", "has a forced bet"),
        ("anaconda, no passing, pass to the right", '"no passing" and "pass to the right"'),
        ("holdem, two boards, three boards", '"two boards" and "three boards"'),
        ("holdem, stripped deck, twos wild", "the deck has no twos"),
        ("stan burns, scoop to win", "nobody could win both"),
    ],
)
def test_what_makes_no_sense_is_refused_in_the_tables_words(call, why):
    assert why in Table().refuses(call)


@pytest.mark.parametrize("call", ["omaha high low", "high low omaha", "omaha, high low"])
def test_omaha_high_low_has_its_eight_in_any_order(call):
    assert "8 or better" in page(call)["facts"]["Wins"]
    assert "8 or better" not in page(f"{call}, any low wins")["facts"]["Wins"]
    assert "8 or better" not in page(call.replace("omaha", "crazy pineapple"))["facts"]["Wins"]


@pytest.mark.parametrize(
    "call",
    [
        "holdem, one up one down",
        "guts, two down and one up",
        "baseball, five cards each",
        "five card draw, cut a card for the wild",
        "razz, a pair showing pays 1 or folds",
        "five stud, a pair showing gets an extra card",
    ],
)
def test_a_twisted_deal_is_played_to_its_end(call):
    assert dealer("demo", call, "--seed", 1).code == 0


def test_before_declaring_is_before_in_or_out_where_a_game_has_that():
    assert page("guts, pass one left before you declare")["steps"][1].startswith("Pass 1 card")


def test_the_queen_of_spades_kills_the_hand_and_the_pot_stays():
    table = Table("seven stud, queen of spades up kills the hand").say("2c qs 9d")
    assert (table.prompt.kind, table.pot) == ("redeal", 3)


def test_the_last_up_card_of_a_stud_is_wild_for_all():
    table = Table("five card stud, last card turned is wild", "Ann,Bob")
    table.say("2c 9d", "", "kc 5d", "", "kh 6s", "", "4s 7h")
    assert table.view.hand.wild_ranks == ("7",)


def test_a_twisted_hand_goes_on_from_its_file_and_can_be_called_again(tmp_path):
    call = "iron cross, two boards, three cards each, last card turned is wild"
    first = Table(call, path=tmp_path / "night.jsonl").say("", "b2 c c")
    game = first.night.game
    first.session.close()
    again = Table.opened(tmp_path / "night.jsonl")
    assert again.night.game == game
    assert again.say("/cancel", "=").night.game == game


def test_a_twist_can_be_a_house_rule_a_saved_game_and_part_of_a_rotation():
    call = "baseball, high spade in the hole splits, with a buy at the end for 50 cents"
    table = Table(call, chip=".25").say("/save Ours", "/cancel", "ours")
    assert table.night.game.steps == Table(call, chip=".25").night.game.steps
    assert [side.name for side in table.night.game.showdown.sides] == ["high", "spade"]
    table.say("/cancel", "/house all two boards", "holdem")
    assert len(table.night.game.layout.slots) == 10
    assert not table.say("/cancel", "razz").night.game.twists
    table.say("/cancel", "/rotation razz, roll your own; omaha, pass one left", "")
    assert table.night.game.as_called == "Razz, roll your own"


def test_the_same_game_takes_one_more_twist():
    table = Table("five card draw, twos wild").say("/cancel", "same game but jacks wild this time")
    assert table.night.game.showdown.named_wild == {"2?", "J?"}


def test_every_command_that_names_a_game_takes_a_call():
    call = "holdem, last card turned is wild"
    assert "last card turned wild" in dealer("demo", call, "--seed", 1).out
    odds = dealer("odds", call, "Ann=AsAd", "Bob=7c2d", "--board", "AhAc9s", "--board", "4d")
    assert odds.code == 0
    assert "last card turned wild" in odds.out


class TestOwnRule:
    CALL = "five card draw, twos wild, the wheel beats a straight flush on tuesdays"
    RULE = "the wheel beats a straight flush on tuesdays"

    def shown(self, **stakes):
        table = Table(None, "Ann,Bob", **stakes).say(f"{self.CALL}!").enter_until("showdown")
        return table.say("ann as ad kc 7h 4d", "bob qs qd 9c 8h 3d")

    def test_what_is_left_over_is_named_and_nothing_is_dealt(self):
        error = Table().refuses(self.CALL)
        assert f'"{self.RULE}" is not understood' in error
        assert "Five-Card Draw, twos wild" in error

    def test_the_verdict_waits_for_a_yes_which_enter_is_not(self):
        table = self.shown()
        assert "Ann" in table.text
        assert self.RULE in table.text
        assert table.refuses("")
        assert table.say("y").stacks == {"Ann": 101, "Bob": 99}

    def test_after_a_no_the_dealer_names_the_winner(self):
        table = self.shown().say("n", "Bob")
        assert table.stacks == {"Ann": 99, "Bob": 101}
        assert self.RULE in " ".join(row.text for row in table.say("/history").reply.page)

    def test_enter_in_bank_only_names_no_winner(self):
        assert not self.shown(bank="yes").say("").night.last.awards
