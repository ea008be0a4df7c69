"""Whatever a file has the dealer say at a step comes up on the screen."""

import pytest
from msgspec.structs import replace

from dealer.games.model.game import Game
from dealer.games.model.plan import seats
from dealer.games.model.steps import KINDS
from dealer.simulate.demo import Demo
from tests.games.test_every_word_acts import CATALOGUE, library, own_games, playing

SAID = "Mind the cat"


def screens(game, seed):
    with playing(game):
        demo = Demo(
            library(), "holdem", min(seats(Game(game)), key=lambda n: abs(n - 4)), seed=seed
        )
        while demo.answer is not None and demo.answers < 80:
            yield demo.session.view().prompt.text
            demo.step()


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_each_kind_of_step(kind):
    def saying(steps):
        return tuple(replace(s, say=SAID) if s.word() == kind.word() else s for s in steps)

    games = [
        replace(
            game,
            steps=saying(game.steps),
            rules=tuple(replace(rule, do=saying(rule.do)) for rule in game.rules),
        )
        for game in (each.written for each in (*own_games(), *CATALOGUE.games))
        for steps in [(*game.steps, *(step for rule in game.rules for step in rule.do))]
        if any(step.word() == kind.word() for step in steps)
    ]
    shown = (text for seed in range(4) for game in games[:3] for text in screens(game, seed))
    assert any(SAID in text for text in shown)
