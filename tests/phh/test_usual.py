"""A hand that is written with no replay would have passed one."""

from itertools import product
from unittest import mock

import pytest

from dealer.base.cards import full_deck
from dealer.config.library import Library
from dealer.phh import exporting
from dealer.phh.usual import is_usual
from dealer.phh.variants import VARIANTS
from dealer.simulate.demo import Demo

LIBRARY = Library()
# As they are usually called, these have no blinds, or no bring-in.
ALWAYS_REPLAYED = ("badugi", "deuce-to-seven-triple-draw", "short-deck-holdem", "stud-8")
STAKES = [
    {},
    {"limit": "no"},
    {"limit": "pot"},
    {"limit": "fixed", "bets": "2/4"},
    {"limit": "fixed", "bets": "1/2", "blinds": "1/1"},
    {"bets": "2-10", "buy-in": "30"},
    {"bets": "1-3", "blinds": "2/4"},
    {"limit": "no", "straddle": "yes"},
]


@pytest.mark.parametrize("game", sorted({variant.game for variant in VARIANTS.values()}))
@pytest.mark.sweep(3)
def test_a_usual_hand_replays_as_it_was_paid(game, seeds=1):
    skipped = 0
    for seed, (stakes, players, lively, _) in enumerate(
        product(STAKES, (2, 4), (False, True), range(seeds))
    ):
        demo = Demo(LIBRARY, game, players, stakes, seed, lively)
        while demo.answer is not None:
            demo.step()
        record = demo.session.night.last
        if any(each.game == game and is_usual(record, each) for each in VARIANTS.values()):
            written = exporting.write_hands([(record, full_deck)], headings=False)
            with mock.patch.object(exporting, "is_usual", return_value=False):
                assert exporting.write_hands([(record, full_deck)], headings=False) == written
            skipped += bool(written[0])
    assert skipped or game in ALWAYS_REPLAYED
