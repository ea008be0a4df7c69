"""One line closes a hand that nobody typed. Each player loses just what the line says."""

from random import Random

import pytest

from dealer.config.library import Library
from dealer.session.report import as_json
from dealer.simulate.demo import Demo
from tests.language.test_talk import after

GAMES = ("holdem", "omaha-8", "razz", "seven-card-stud", "jacks-once-around", "anaconda")


def stacks(session):
    return dict(as_json(session)["stacks"])


def test_a_blind_that_was_called_does_not_go_back():
    session = after("Bob, Cy, Di, Ed, Ann", "", "holdem")
    assert not session.answer("di and cy put in 12 each, ed 2, bob 1, di wins").error
    assert stacks(session) == {"Bob": 99, "Cy": 88, "Di": 115, "Ed": 98, "Ann": 100}


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.sweep(40)
def test_from_any_step_the_winner_gets_all_that_went_in(seed):
    chance = Random(seed)
    demo = Demo(Library(), chance.choice(GAMES), 4, seed=seed, lively=True)
    for _ in range(chance.randrange(4)):
        demo.step()
    put_in = {name: 100 - stack for name, stack in stacks(demo.session).items()}
    winner, other = chance.sample([each.name for each in demo.session.night.hand.live], 2)
    most = chance.choice([max(put_in.values()) + 2, 100])
    put_in |= {winner: most, other: most - chance.randrange(2)}
    line = f"{winner} put in {most}, {other} {put_in[other]}, {winner} wins"
    assert not demo.session.answer(line).error
    won = {name: sum(put_in.values()) * (name == winner) for name in put_in}
    assert stacks(demo.session) == {name: 100 - put_in[name] + won[name] for name in put_in}


@pytest.mark.parametrize(("key", "left"), [("1", [98, 104, 98]), ("2", [92, 104, 92])])
def test_whether_the_losers_match_the_pot_is_asked(key, left):
    session = after("Ann, Bob, Cy", "", "three-card guts")
    assert "the game is over" in session.answer("everyone put in 2 each, Bob wins").error
    assert not session.answer(key).error
    assert list(stacks(session).values()) == left


def test_the_winner_of_a_game_for_lives_takes_the_pot_and_loses_no_life():
    session = after("Ann, Bob, Cy", "", "thirty-one", "everyone put in 4 each, Bob wins")
    assert list(stacks(session).values()) == [96, 108, 96]


def test_shown_cards_that_name_another_winner_refuse_the_line():
    hands = "Ann as ad 7c 7h 3s", "Bob ks kd 4h 9s 2d"
    session = after("Ann, Bob, Cy", "", "five card draw", "", "", "", "", *hands)
    assert "Ann would win" in session.answer("Ann and Bob put in 6 each, Bob wins").error


@pytest.mark.parametrize("lead", ["", "we played razz, "])
def test_the_same_again_is_the_last_game_that_was_called(lead):
    session = after("Ann, Bob", "", "five card draw", "/cancel")
    assert not session.answer(f"{lead}Ann and Bob put in 5 each, Ann wins").error
    assert "Five-Card Draw again" in session.view().prompt.hint
    assert not session.answer("=").error
    assert stacks(session) == {"Ann": 104, "Bob": 94}  # the antes are in
