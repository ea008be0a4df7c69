"""The demo on the games whose mechanics ask most of its players."""

import pytest

from dealer.base.errors import Refused
from dealer.config.library import Library
from dealer.games.model.plan import seats
from dealer.simulate.demo import Demo
from tests.support import brief_width

GAMES = [
    *("baseball", "follow-the-queen", "black-mariah", "have-a-heart", "cowpie"),
    *("the-good-the-bad-and-the-ugly", "three-card-guts", "3-5-7", "no-peek", "midnight-baseball"),
    *("auction", "the-price-is-right", "push", "in-between", "screw-your-neighbor", "joker-poker"),
]


def play(game, players=None, seed=1, lively=False, **settings):
    """The answers given, checking at each that no chip has been made or lost."""
    demo, answers = Demo(Library(), game, players, settings, seed, lively), []
    chips = sum(demo.session.night.stacks.values()) + demo.session.night.pot
    while demo.answer is not None:
        prompt = demo.session.view().prompt
        answers.append(demo.answer)
        assert brief_width(prompt) <= 78
        assert sum(len(line) // 77 + 1 for line in prompt.text.split("\n")) <= 3
        demo.step()
        night = demo.session.night
        assert sum(night.stacks.values()) + night.pot == chips
        assert min(night.stacks.values()) >= 0
        assert len(answers) < 1000
    assert demo.session.night.pot == 0
    return answers


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_plays_to_the_end_and_nobody_folds_by_choice(game):
    most = seats(Library().game(game))[-1]
    assert not {"f", "fold"} & set(play(game, most))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("buy_in", ["2", "7"])
def test_short_stacks(game, buy_in):
    assert play(game, seed=int(buy_in), lively=True, **{"buy-in": buy_in})


@pytest.mark.parametrize("game", GAMES)
def test_steps_only(game):
    assert play(game, lively=True, money="no")


def test_a_seed_repeats_the_deal():
    assert play("baseball", seed=5) == play("baseball", seed=5) != play("baseball", seed=6)


def test_a_table_too_large_is_refused():
    with pytest.raises(Refused, match="2 to 13"):
        play("holdem", 14)
