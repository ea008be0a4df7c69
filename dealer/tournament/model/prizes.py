"""The prizes for each place."""

from fractions import Fraction

from dealer.tournament.model.cents import shared
from dealer.tournament.model.plan import Plan

# Per cent for each place, by the largest field that it is for.
_USUAL = {
    4: (100,),
    6: (65, 35),
    10: (50, 30, 20),
    20: (45, 27, 17, 11),
    30: (40, 25, 16, 11, 8),
    40: (36, 23, 15, 11, 8, 7),
    55: (32, 20, 14, 10, 8, 6, 5, 5),
    75: (29, 18, 13, 10, 8, 6, 5, 4, 4, 3),
    100: (27, 17, 12, 9, 7, 6, 5, 4, 4, 3, 3, 3),
}


def seats_won(plan: Plan, pool: int, entrants: int) -> int:
    """How many a satellite plays down to; 1 in any other tournament."""
    seats = pool // plan.seat_price if plan.seat_price else plan.seats
    return max(1, min(seats, entrants - 1))


def prizes(plan: Plan, pool: int, entrants: int) -> list[int]:
    """They add up to the pool. What a note cannot make goes with first place."""
    seats = seats_won(plan, pool, entrants)
    if plan.seat_price:
        price = min(plan.seat_price, pool)
        rest = pool - seats * price
        # What is over goes to the next place, unless that would make it the better one.
        amounts = [*[price] * seats, rest] if rest <= price else shared(pool, [1] * seats)
    elif plan.seats:
        amounts = shared(pool, [1] * seats)
    else:
        shares = plan.shares or next(each for most, each in _USUAL.items() if entrants <= most)
        notes = shared(pool // plan.round_to, list(map(Fraction, shares)))
        amounts = [count * plan.round_to for count in notes]
        amounts[0] += pool % plan.round_to
    return [amount for amount in amounts if amount]
