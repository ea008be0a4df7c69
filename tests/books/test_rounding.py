"""Rounding, by what a table would hold it to."""

from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from dealer.books.rounding import rounded

QUARTERS = st.integers(-60, 60).map(lambda count: Decimal(count) / 4)
STEPS = st.sampled_from(["0.5", "1", "5"]).map(Decimal)


@given(
    st.lists(QUARTERS | st.sampled_from([-4, -2, 0]).map(Decimal), min_size=1, max_size=9), STEPS
)
def test_it_is_fair(amounts, step):
    due = dict(enumerate([*amounts, -sum(amounts)]))
    result = rounded(due, step)
    assert sum(result.values()) == 0
    for name, exact in due.items():
        assert result[name] % step == 0
        assert result[name] * exact >= 0 and (exact or not result[name])
        if exact < 0:
            assert abs(result[name] - exact) < step
            assert result[name] or -exact < step / 2
            assert all(result[other] <= result[name] for other in due if due[other] <= exact)


@given(st.lists(QUARTERS.map(abs), min_size=1, max_size=9), STEPS)
def test_a_cash_box_gives_just_what_it_holds(shares, step):
    due = dict(enumerate(shares)) | {"box": -sum(shares)}
    result = rounded(due, step, exact=["box"])
    assert (result["box"], sum(result.values())) == (due["box"], 0)
    assert all(abs(result[name] - due[name]) < step for name in due)
