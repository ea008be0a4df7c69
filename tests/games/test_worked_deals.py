"""Each worked deal's winners come from the game's description, never from the program."""

import shlex
import tomllib

import pytest

from dealer.games.loading.catalogue import Catalogue
from tests.games.test_played_deals import HANDS
from tests.support import ROOT, dealer

FILES = sorted((ROOT / "tests" / "samples" / "worked").glob("*.toml"))
DEALS = [deal for path in FILES for deal in tomllib.loads(path.read_text("utf-8"))["deal"]]


@pytest.mark.parametrize("deal", DEALS, ids=[deal["game"] for deal in DEALS])
def test_the_right_players_are_paid(deal):
    result = dealer("showdown", deal["game"], *shlex.split(deal["cards"]), "--json")
    assert result.code == 0, result.err
    paid = {name: chips for name, chips in result.json["payouts"].items() if chips}
    assert paid == deal["pays"], deal["why"]


def test_each_game_has_a_worked_deal_or_a_played_hand():
    worked = {each["game"].partition(",")[0] for each in (*DEALS, *HANDS)}
    assert set(Catalogue(own=False).ids) - worked == set()
