"""Whatever is done to a hand, it is played with every chip kept, or refused."""

import tomllib
from decimal import Decimal
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from dealer.base.errors import Refused
from dealer.games.loading.catalogue import Catalogue
from dealer.phh.parsing import CHIP_FIELD, history_of
from dealer.phh.replay import replay
from dealer.phh.variants import VARIANTS
from tests.phh.oracle import random_hand

CARDS = st.lists(
    st.sampled_from(["As", "Kd", "2c", "??", "K?", "?h", "10h", "-", "*", "ſ"]), max_size=6
)
PLAYERS = st.sampled_from(["p1", "p2", "p3", "p0", "p99", "d"])
ACTIONS = st.one_of(
    st.builds("{} {}".format, PLAYERS, st.sampled_from(["f", "cc", "pb", "sm", "sm -", "sd"])),
    st.builds(
        "{} cbr {}".format, PLAYERS, st.integers(0, 20).map(lambda n: n * 1680) | st.floats()
    ),
    st.builds("{} {} {}".format, PLAYERS, st.sampled_from(["sm", "sd", "db"]), CARDS.map("".join)),
    st.builds("d dh {} {}".format, PLAYERS, CARDS.map("".join)),
    st.text(max_size=12),
)
NUMBERS = st.one_of(
    st.integers(-1, 5000),
    st.decimals(),
    st.sampled_from([16**5000, Decimal("1e-999999"), Decimal("1e999999"), Decimal("0.0003")]),
).filter(lambda number: not (isinstance(number, Decimal) and number.is_snan()))
VALUES = NUMBERS | st.booleans() | st.text(max_size=4) | st.lists(NUMBERS | st.text(max_size=2))
HANDS = st.tuples(st.sampled_from(list(VARIANTS)), st.integers(0, 1))
catalogue = cache(lambda: Catalogue(own=False))
written = cache(lambda code, seed: random_hand(code, seed)[0])


def assert_played_or_refused(fields):
    try:
        history = history_of(fields, catalogue())
        played = replay(history)
    except Refused as refusal:
        assert 0 < len(str(refusal)) < 500
        assert "\x1b" not in str(refusal)
    else:
        hand = played.hand
        chips = sum(player.stack for player in hand.players) + (hand.pot if played.missing else 0)
        assert chips == sum(history.setup.stacks.values())


@settings(max_examples=200)
@given(HANDS, st.data())
def test_actions(hand, data):
    fields = tomllib.loads(written(*hand))
    actions = fields["actions"]
    at = data.draw(st.integers(0, len(actions)))
    new = data.draw(st.lists(ACTIONS | st.sampled_from(actions), max_size=3))
    actions[at : at + data.draw(st.sampled_from([0, 1, 2, 999]))] = new
    assert_played_or_refused(fields)


@settings(max_examples=200)
@given(HANDS, st.data())
def test_fields(hand, data):
    fields = tomllib.loads(written(*hand))
    name = data.draw(st.sampled_from([*fields, CHIP_FIELD]))
    if isinstance(fields.get(name), list) and data.draw(st.booleans()):
        fields[name][data.draw(st.integers(0, 1))] = data.draw(NUMBERS)
    else:
        fields[name] = data.draw(VALUES | st.sampled_from(list(VARIANTS)))
    assert_played_or_refused(fields)
