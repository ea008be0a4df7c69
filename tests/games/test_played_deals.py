"""Whole hands, typed as a dealer would. What each wins comes from the game's description."""

import tomllib

import pytest

from tests.support import SAMPLES, Table

FILES = sorted((SAMPLES / "played").glob("*.toml"))
HANDS = [hand for path in FILES for hand in tomllib.loads(path.read_text("utf-8"))["hand"]]
BUY_IN = 100


@pytest.mark.parametrize("hand", HANDS, ids=[hand["game"] for hand in HANDS])
def test_each_ends_with_the_right_chips(hand):
    table = Table(hand["game"], hand.get("players", "Ann,Bob,Cy")).say(*hand["answers"])
    net = {name: chips - BUY_IN for name, chips in table.stacks.items() if chips != BUY_IN}
    assert (net, table.pot) == (hand["net"], hand.get("pot", 0)), hand["why"]
    assert table.night.last, "no deal was finished"
