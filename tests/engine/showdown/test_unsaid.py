"""With no bets kept, typed hands are not judged while it is unknown how they are read."""

from random import Random

import pytest

from tests.support import Table

ASKS = {
    "wild": "follow-the-queen dirty-schultz sequence pair-and-a-spare vampire",
    "own-wild": "follow-the-red",
    "roll": "binglaha crayfish omaha-x bidirectional-chowaha",
    "decide": "jack-the-shifter jacks-back uncle-bob paradise-road-pickem wonky-donkey",
    "declare": "three-card-monte",
}


def at_the_question(game):
    table = Table(game, "Ann,Bob", bank="yes").enter_until("showdown")
    deck = table.night.hand.game.deck.cards
    Random(1).shuffle(deck)
    while table.prompt.kind == "showdown":
        want, parts = table.prompt.wants[0], table.prompt.parts
        cards = [deck.pop() for _ in want.cards]
        if parts:
            cards.insert(parts.first, "/")
        table.say(f"{want.player} {' '.join(cards)}")
    return table


@pytest.mark.parametrize(
    ("game", "topic"), [(game, topic) for topic, games in ASKS.items() for game in games.split()]
)
def test_the_judge_asks_first_and_names_need_no_answer(game, topic):
    table = at_the_question(game)
    assert table.prompt.topic == topic
    assert "cannot be read" in table.refuses("")
    table.say("/award all Bob")
    assert {win.player for award in table.night.last.awards for win in award.winners} == {"Bob"}


def test_the_winner_can_be_said_in_place_of_what_was_wild():
    table = at_the_question("follow-the-queen").say("Bob wins")
    assert [win.player for award in table.night.last.awards for win in award.winners] == ["Bob"]


def test_a_game_that_was_called_in_play_is_judged_as_that_game():
    table = Table("jacks-back", "Ann,Bob", bank="yes").enter_until("showdown")
    table.say("ann as ah ad kc kd", "bob 2c 3d 4h 6s 8c")
    assert "Bob with" in table.say("low").said
    assert "Ann with" in table.say("/undo", "high").said
