"""The prizes for each place, in cents."""

import pytest

from dealer.tournament.model.plan import Plan, Purchase
from dealer.tournament.model.prizes import prizes, seats_won


def plan(**words):
    return Plan(**{"said": {}, "entry": Purchase(0, 0), "levels": (), "chips": (), **words})


@pytest.mark.parametrize(
    ("words", "pool", "entrants", "expected"),
    [
        ({"shares": (7000, 3000)}, 8000, 4, [5600, 2400]),
        ({"shares": (7000, 3000)}, 101, 4, [71, 30]),
        ({"shares": (5000, 5000), "round_to": 500}, 2200, 4, [1200, 1000]),
        ({"shares": (9000, 1000), "round_to": 500}, 1000, 4, [1000]),
        ({"seats": 3}, 100, 5, [34, 33, 33]),
        ({"seats": 3}, 100, 3, [50, 50]),
        ({"seat_price": 30}, 70, 7, [30, 30, 10]),
        ({"seat_price": 30}, 60, 7, [30, 30]),
        ({"seat_price": 30}, 20, 7, [20]),
        # There are more seats than can be played for.
        ({"seat_price": 30}, 90, 3, [30, 30, 30]),
        ({"seat_price": 30}, 100, 3, [50, 50]),
    ],
)
def test_the_pool_is_divided_as_the_plan_says(words, pool, entrants, expected):
    assert prizes(plan(**words), pool, entrants) == expected


@pytest.mark.parametrize(("entrants", "places"), [(2, 1), (4, 1), (5, 2), (6, 2), (7, 3), (10, 3)])
def test_a_larger_field_pays_more_places(entrants, places):
    assert len(prizes(plan(), 10_000, entrants)) == places


def test_the_usual_prizes_add_up_to_the_pool_and_never_favour_a_worse_place():
    for entrants in range(2, 101):
        amounts = prizes(plan(round_to=500), 2100 * entrants, entrants)
        assert sum(amounts) == 2100 * entrants
        assert amounts == sorted(amounts, reverse=True)


def test_only_a_satellite_ends_with_more_than_one_left():
    assert seats_won(plan(), 100, 5) == 1
    assert seats_won(plan(seat_price=30), 100, 5) == 3
