"""The answers of release 1's demos give the stacks that they gave then."""

import pytest

from dealer.config.library import Library
from dealer.simulate.demo import Demo
from tests.support import frozen

DEMOS = frozen("demos.json")
# Release 1 dealt these against their public descriptions. Its readings are options now.
AS_IT_WAS = {
    "ace-to-five-triple-draw": "forced=antes",
    "bedsprings": "flips=column last-card=wild",
    "death-wheel": "ring=6 cards=4 first-bet=no",
    "fiery-cross": "pays=high centre=wild",
}


# Release 1's players set hands with no down card in Cowpie, which is now refused.
@pytest.mark.parametrize("name", [name for name in DEMOS if not name.startswith("cowpie ")])
@pytest.mark.sweep(50)
def test_the_same_answers_give_the_same_stacks(name):
    game = name.split()[0]
    twists = dict(each.split("=") for each in AS_IT_WAS.get(game, "").split())
    session = Demo(Library(), game, settings=twists, seed=1).session
    for answer in DEMOS[name]["answers"]:
        error = session.answer(answer).error
        # Release 1 lifted a cap after a fold, and counted no raise over a full bring-in.
        if error and "capped" in error:
            error = session.answer(f"{answer}!").error
        assert not error
    assert [*session.night.stacks.values()] == DEMOS[name]["stacks"]
