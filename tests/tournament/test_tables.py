"""Several tables, by the TDA's rules."""

from collections import Counter

import pytest

from dealer.tournament.model.tables import worst_seat
from tests.tournament.playing import Tourney, field


@pytest.mark.parametrize(
    ("seats", "right"),
    [
        ("button small _ big other _", 3),
        ("button small _ _ big other", 3),
        ("button _ small big other _", 6),
        ("big other _ button small _", 6),
        ("_ button _ small big other", 1),
    ],
)
def test_the_worst_seat_is_the_next_to_post_the_big_blind(seats, right):
    assert worst_seat([name.strip("_") for name in seats.split()], "big") == right


def at(table, number):
    return [name for name, (its, _) in table.now["seats"].items() if its == number]


def sizes(table):
    return sorted(Counter(its for its, _ in table.now["seats"].values()).values())


def test_the_next_big_blind_moves_then_a_table_breaks_then_the_final_table_is_drawn():
    table = Tourney("tables of 6, bank only", field(18))
    assert (sizes(table), at(table, 1) == field(6)) == ([6, 6, 6], False)
    first, second, *others = at(table, 1)
    table.say(f"/bust {first}", f"/bust {others[1]}")
    assert "next big blind at table 3" in table.text
    assert "not at table 3" in table.refuses(second)
    mover = at(table, 3)[2]
    table.say(mover, others[0])
    assert (table.now["seats"][mover], sizes(table)) == ([1, 4], [5, 5, 6])
    while table.now["players_left"] > 12:
        stayers = {name: table.now["seats"][name] for name in at(table, 1)[1:]}
        table.say(f"/bust {at(table, 1)[0]}")
        said = table.said
        table.say(*["draw"] * (table.prompt.kind == "move"))
    assert ("Table 3 breaks" in said, sizes(table)) == (True, [6, 6])
    assert stayers.items() <= table.now["seats"].items()
    table.say("/bust " + " ".join(at(table, 1)[:3] + at(table, 2)[:3]))
    assert ("The final table" in table.said, sizes(table)) == (True, [6])
    assert list(table.stacks) == at(table, 1)


def test_a_late_entry_to_a_full_table_opens_another():
    assert sizes(Tourney("tables of 4, bank only").say("/join Eve")) == [2, 3]
