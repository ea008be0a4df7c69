"""Whatever a file has the dealer say at a step comes up on the screen."""

from typing import get_args

import pytest
from msgspec.structs import replace

from dealer.rules.model.plan import seats
from dealer.rules.model.steps import AnyStep
from dealer.simulate.demo import Demo
from tests.rules.test_every_word_acts import CATALOGUE, library, own_games, playing

SAID = "Mind the cat"


def screens(game, seed):
    with playing(game):
        demo = Demo(library(), "holdem", min(seats(game), key=lambda n: abs(n - 4)), seed=seed)
        while demo.answer is not None and demo.answers < 80:
            yield demo.session.view().prompt.text
            demo.step()


@pytest.mark.parametrize("kind", get_args(AnyStep), ids=lambda kind: kind.__name__)
def test_each_kind_of_step(kind):
    def saying(steps):
        return tuple(replace(step, say=SAID) if isinstance(step, kind) else step for step in steps)

    games = [
        replace(
            game,
            steps=saying(game.steps),
            rules=tuple(replace(rule, do=saying(rule.do)) for rule in game.rules),
        )
        for game in (*own_games(), *CATALOGUE.games)
        if game.has(kind) or any(isinstance(s, kind) for rule in game.rules for s in rule.do)
    ]
    shown = (text for seed in range(4) for game in games[:3] for text in screens(game, seed))
    assert any(SAID in text for text in shown)
