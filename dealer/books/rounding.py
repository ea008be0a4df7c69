"""Rounding what each is still to pay or get, once everything has been netted."""

from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal

_Amounts = dict[str, Decimal]


def rounded(due: Mapping[str, Decimal], step: Decimal, exact: Collection[str] = ()) -> _Amounts:
    """It still adds up to zero. Whoever is square stays so, and equal debts stay equal.

    Debts are below zero. Those of the `exact` parties, such as a cash box, cannot be rounded.

    >>> due = {"Ann": Decimal(8), "Bob": Decimal(5), "Cy": Decimal(-4), "Di": Decimal(-9)}
    >>> [int(amount) for amount in rounded(due, Decimal(5)).values()]
    [10, 5, -5, -10]
    """
    credits = {name: amount for name, amount in due.items() if amount > 0}
    debts = {name: -amount for name, amount in due.items() if amount < 0 and name not in exact}
    fixed = {name: amount for name, amount in due.items() if amount < 0 and name in exact}

    def with_credits(paid: _Amounts) -> _Amounts:
        got = _shared(credits, sum(paid.values(), -sum(fixed.values(), Decimal(0))), step)
        return {**due, **got, **{name: -amount for name, amount in paid.items()}}

    def unfairness(result: _Amounts) -> tuple[bool, int, Decimal]:
        misses = [abs(result[name] - due[name]) for name in due]
        treatments = {(amount, result[name]) for name, amount in credits.items()}
        squares = sum((miss * miss for miss in misses), Decimal(0))
        return any(miss >= step for miss in misses), len(treatments), squares

    # Where two ways are as fair, a half goes up.
    return min(map(with_credits, reversed([*_ways_to_round(debts, step)])), key=unfairness)


def _ways_to_round(debts: _Amounts, step: Decimal) -> Iterator[_Amounts]:
    """Ever more of them go up, the nearest first. One of half a step or more never vanishes."""
    now = {debt: debt - debt % step for debt in debts.values()}
    now |= {debt: step for debt in now if step <= 2 * debt < 2 * step}
    may_rise = [debt for debt in now if now[debt] < debt]
    yield {name: now[debt] for name, debt in debts.items()}
    for rising in sorted(may_rise, key=lambda debt: (debt % step, debt), reverse=True):
        now[rising] += step
        yield {name: now[debt] for name, debt in debts.items()}


def _shared(credits: _Amounts, total: Decimal, step: Decimal) -> _Amounts:
    """What the debts bring in, as near to each credit as whole steps allow."""
    got = {name: credit - credit % step for name, credit in credits.items()}
    left = total - sum(got.values())
    while left < 0:
        name = min((each for each in got if got[each]), key=lambda each: credits[each] - got[each])
        got[name], left = got[name] - step, left + step
    while left:
        name, more = max(got, key=lambda each: credits[each] - got[each]), min(step, left)
        got[name], left = got[name] + more, left - more
    return got
