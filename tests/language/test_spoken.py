"""Bets, cards and questions as they are said aloud, and slips that do no harm."""

import pytest

from dealer.base.cards import read_cards
from dealer.language.commands import COMMANDS
from dealer.language.spoken import figure
from dealer.language.terse.forms import form_of
from dealer.language.terse.slots import Players
from dealer.session.session import Session
from tests.support import Table


def betting(players="Ann,Bob,Cy", **stakes):
    return Table("five-card-draw", players, **stakes).say("")


def quarters():
    return betting(chip=".25", bets=".25-6", ante=".25")


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("ann bets five", "b5"),
        ("Ann bets two, Bob raises to five fifty", "b2 r5.50"),
        ("ann opens for a dollar and bob makes it two and a half", "b1 r2.50"),
        ("bets fifty cents", "b.50"),
        ("ann bets a quarter, bob drops", "b.25 f"),
        ("bet 25c", "b.25"),
        ("b75c", "b.75"),
        ("bets $2", "b2"),
        ("bets two dollars, everyone calls", "b2 c c"),
        ("b2, the rest fold", "b2 f f"),
        ("checks around", "k k k"),
    ],
)
def test_a_bet_as_it_is_said(said, typed):
    one, other = quarters().say(said), quarters().say(typed)
    assert (one.stacks, one.prompt) == (other.stacks, other.prompt)


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("twenty-five", "25"),
        ("a hundred and ten", "110"),
        ("two twenty five", "2.25"),
        ("three thousand five hundred", "3500"),
        ("a dollar fifty", "1.5"),
        ("three quarters", "0.75"),
    ],
)
def test_numbers_in_words(said, typed):
    assert figure(said) == typed


def test_cents_are_suggested_and_never_assumed():
    assert "Did you mean b.50?" in quarters().refuses("b50")
    assert "cents" in betting(chip=".25", limit="no").refuses("b25c")


def test_cards_as_they_are_said():
    table = Table("holdem").say("", "", "king of diamonds, ten of hearts and the ace of spades")
    assert "K♦ 10♥ A♠" in table.said


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("the four and five of hearts", "4h 5h"),
        ("k 9 and the ace of spades", "k 9 as"),
        ("ace deuce", "a 2"),
        ("a 2 3 4 5", "a 2 3 4 5"),
        ("a nine, a king", "9, k"),
        ("four four five of clubs", "4 4c 5c"),
        ("queen 8 3 all diamonds", "qd 8d 3d"),
        ("all hearts, ace nine trey", "ah 9h 3h"),
        ("both red sevens and the ace of spades", "7d 7h as"),
        ("the kings of spades and diamonds", "ks kd"),
        ("all four nines, 2 clubs", "9c 9d 9h 9s, 2c"),
        ("Jack has the jack of clubs", "jc"),
    ],
)
def test_cards_in_words(said, typed):
    form = form_of(said, Players(["Ann", "Jack"]))
    (cards,) = form.slot("cards", 2 if said.startswith("Jack") else 0)
    assert (cards.end, read_cards(cards.value)) == (len(form.words), read_cards(typed))


def test_any_word_of_a_name_will_do_if_it_is_only_ones():
    assert betting("Big Al,Bob,Cy").say("al folds").prompt.player == "Bob"
    assert "Alice folds · 2: Big Al folds" in betting("Big Al,Alice,Cy").refuses("al folds")
    assert betting("Five,Bob,Cy").say("five bets two").stacks["Five"] == 97


def short():
    return betting("Ann,Bob,Cy,Di,Eve").say("/stack Cy 2")


@pytest.mark.parametrize("line", ["b5 c c f c", "b5 di f c"])
def test_a_short_call_is_asked_about_and_the_rest_is_kept(line):
    table = short().say(line)
    assert (table.prompt.player, table.stacks["Cy"], table.pot) == ("Cy", 2, 15)
    table.say("all")
    assert table.stacks == {"Ann": 94, "Bob": 94, "Cy": 0, "Di": 99, "Eve": 94}
    assert table.prompt.kind == "draw"


def test_the_rest_that_was_kept_gives_way_to_a_fuller_answer_and_to_undo():
    assert short().say("b5 c c f c", "f c").prompt.player == "Eve"
    assert short().say("b5 c c f c", "/undo", "b5 c", "f").prompt.player == "Di"
    assert short().say("b5 c c f c", "/light Cy 10", "c").prompt.kind == "draw"


def test_the_preview_shows_skipped_calls_and_the_other_reading():
    table = betting("Ann,Tom,Sue,Jen").say("b2")
    preview = table.session.preview("jen folds")
    assert "Tom and Sue, 2 each" in preview.caution
    assert table.say(preview.instead).prompt.player == "Tom"
    assert table.stacks["Tom"] == 99
    assert not table.session.preview("tom calls").caution


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("what's wild?", "twos"),
        ("Whats wild", "twos"),
        ("anything wild?", "twos"),
        ("whose turn is it?", "Bob"),
        ("how much?", "It is 2 for Bob to call"),
        ("what's the pot?", "The pot is 5"),
        ("how much does ann have?", "Ann has 97"),
        ("who's in?", "Ann, Bob and Cy"),
        ("what beats what?", "Rules"),
        ("does a flush beat a straight?", "Flush beats straight"),
        ("what's a straddle?", "traddle"),
        ("how does anaconda go?", "Anaconda"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(asked, answer):
    table = betting(wild=2).say("b2")
    before = table.night.revision
    assert answer in table.say(asked).said
    assert table.night.revision == before


def test_a_question_between_hands_deals_nothing():
    table = Table().say("how does razz go?")
    assert table.refuses("how about razz?")
    assert not table.night.hand


def test_no_suggestion_ends_or_changes_anything():
    table = betting()
    for name in COMMANDS:
        _, _, offered = table.refuses(f"/{name}x").partition("Did you mean ")
        for word in offered.replace("?", "").replace(",", "").split():
            before = table.night.revision
            assert word == "or" or table.say(word).night.revision == before
            assert word != "/quit"
    assert "/help" in table.refuses("/hlep")


def test_a_hands_own_stakes_last_through_its_result():
    table = Table().say("five-card draw, no limit", "", "f f")
    assert table.view.stakes == "no limit"
    assert table.say("/stakes 2/4").view.table_stakes == "2/4 limit"


def test_small_bids_can_be_run_together():
    assert Table("auction").say("", "201").stacks == {"Ann": 97, "Bob": 99, "Cy": 98}
    assert Table("auction", buy_in=500).say("", "201").prompt.player == "Bob"


def test_a_spoken_raise_that_may_mean_more_is_asked_about():
    assert "1: a raise to 1.00 · 2: a raise by 1.00" in quarters().say("b.50").refuses(
        "raises a dollar"
    )


@pytest.mark.parametrize(
    ("said", "total"),
    [
        ("bumps it a dollar", 6),
        ("raises another fifty cents", 4),
        ("raise you a dollar", 6),
        ("raises by $1", 6),
        ("raises 1 more", 6),
        ("raises to a dollar", 4),
        ("makes it a dollar", 4),
        ("r1", 4),
        ("raises fifty cents", 4),  # to 50¢ is no raise
        ("raises 6.50", 26),  # by 6.50 is over the limit
    ],
)
def test_a_raise_is_to_or_by(said, total):
    assert quarters().say("b.50", said).night.hand.player("Bob").bet == total


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("Gus joins", "/join Gus"),
        ("Ann lent Bob ten bucks", "/lend Ann Bob 10"),
        ("Bob borrows 10 from Ann", "/lend Ann Bob 10"),
        ("cy rebuys", "/rebuy Cy"),
        ("Bob paid 30 for pizza", "/expense Bob 30 pizza"),
        ("Bob's going home with 31", "/leave Bob 31"),
    ],
)
def test_news_of_the_table(said, typed):
    assert Table().say(said).night.table == Table().say(typed).night.table


@pytest.mark.parametrize(
    ("said", "stacks"),
    [
        ("bob wins", [99, 102, 99]),
        ("Ann and Cy split it", [101, 99, 100]),
        ("just cy", [99, 99, 102]),
    ],
)
def test_winners_as_they_are_said(said, stacks):
    assert list(betting().enter_until("showdown").say(said).stacks.values()) == stacks


def test_sides_after_the_names_and_stakes_in_words():
    table = betting(pays="high-low").enter_until("showdown").say("Bob high, Cy low")
    assert list(table.stacks.values()) == [99, 101, 100]
    said = Table().say("/stakes quarter ante, quarter to a dollar, twenty dollar buy in").said
    assert said.startswith("0.25–1.00 limit, ante 0.25")
    assert "not Bob" in Table().refuses("/expense Ann 30 pizza, Bob didn't eat")


def test_an_expense_whose_note_names_a_player_of_two_words_asks_who_shares_it():
    table = Table(players="Ann, Big Al, Cy")
    assert "not Big Al" in table.refuses("/expense Ann 30 pizza, Big Al didn't eat")
    assert "15 each for Ann and Cy" in table.say("/expense Ann 30 pizza not Big Al").said


def test_an_expense_with_no_note_does_not_name_a_player_whose_name_has_no_letters():
    assert "10 each" in Table(players="Ann, 🐙, Cy").say("/expense Ann 30").said


def bank_only(game):
    return Table().say("/stakes bank only, buy-in 20", game, "")


@pytest.mark.parametrize("line", ["Bob wins", "bob takes it", "Bob wins the pot"])
def test_a_winner_who_is_named_early_wins_where_no_bets_are_kept(line):
    table = bank_only("seven stud").say(line)
    assert [win.player for award in table.night.last.awards for win in award.winners] == ["Bob"]


def test_to_be_in_is_never_to_fold():
    assert bank_only("seven stud").refuses("Bob and Cy are in")


def test_to_win_is_never_to_lose_a_life():
    table = bank_only("screw your neighbor").enter_until("showdown")
    assert table.refuses("Bob wins")


@pytest.mark.parametrize("line", ["Ann and Cy in", "Ann and Cy are in", "ann, cy in"])
def test_who_is_in_as_it_is_said(line):
    table = Table("guts").say("", line)
    assert [player.name for player in table.night.hand.live] == ["Ann", "Cy"]


def test_the_next_game_ends_a_hand_whose_bets_are_not_kept():
    table = bank_only("seven stud").say("anaconda")
    assert (table.night.game.id, table.night.table.hands) == ("anaconda", 1)
    assert betting().refuses("anaconda")


def test_stakes_at_the_wrong_question_are_pointed_the_right_way():
    assert "/stakes buy-in $20" in Table().refuses("buy-in $20")
    assert "Bob rebuys" in Table().refuses("Bob rebys")
    assert "Name the players first" in Session().answer(".25-1, ante .25, buy in $20").error
