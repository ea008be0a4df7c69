from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer.base.errors import Refused
from dealer.base.money import LARGEST, Unit, read_amount


@pytest.mark.parametrize("text", [".25", "0,25", "$0.25", "25¢", ",25", " 0.250 ", "0.25€"])
def test_the_ways_that_a_quarter_is_typed(text):
    assert read_amount(text) == Decimal("0.25")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("-1", "negative"),
        ("1.000", "two ways"),
        ("1e3", "not a number"),
        ("nan", "not a number"),
        ("1.2.3", "not a number"),
        ("", "not a number"),
        ("9" * 13, "too large"),
        ("9" * 5000, "too long"),
    ],
    ids=range(8),
)
def test_what_is_no_amount(text, why):
    with pytest.raises(Refused, match=why):
        read_amount(text)


@given(st.text() | st.text("0123456789.,$¢-٣"), st.sampled_from(["1", "0.25", "0.0001", "500"]))
def test_any_text_is_chips_or_is_refused(text, chip):
    unit = Unit(Decimal(chip))
    try:
        assert 0 <= unit.value(unit.read(text)) <= LARGEST
    except Refused as refusal:
        assert "\x1b" not in str(refusal)


@given(st.integers(0, 10**6), st.sampled_from(["1", "0.5", "0.05", "0.125", "0.0001", "25"]))
def test_what_is_said_reads_back(chips, chip):
    unit = Unit(Decimal(chip))
    assert unit.read(unit.say(chips)) == chips


def test_an_amount_is_a_whole_number_of_chips():
    with pytest.raises(Refused, match=r"smallest chip is 0\.25"):
        Unit(Decimal("0.25")).read("0.30")
