"""Each kind of step meets slips, short stacks and nonsense. Nothing crashes; no chip is lost."""

from random import Random

import pytest

from dealer.config.library import Library
from dealer.games.model.plan import seats
from dealer.session.session import Session
from dealer.storage.replay import night_after

LIBRARY = Library()
WORDS = [
    "ann",
    "bob",
    "cy",
    "di",
    "none",
    "all",
    "0",
    "1",
    "2",
    "3",
    "6",
    "12",
    "-2",
    "4 -2 -2",
    "ann 3 bob 2",
    "y",
    "n",
    "u",
    "d",
    "t",
    "x",
    "z",
    "r",
    "b",
    "c",
    "f",
    "l",
    "s",
    "h",
    "p",
    "e",
    "kd",
    "7",
    "2c 3c",
    "4h 4d 4s",
    "5s 6s 7s 8s",
    "*",
    "/",
    "tie",
    "points",
    "31",
    "ann bob",
    "muck",
    "9h 9d/Th Td",
    "é",
    "99999999999999999",
]
SLIPS = [
    "/fold ann",
    "/fold bob round 1",
    "/dead cy",
    "/skip",
    "/undo",
    "/misdeal",
    "/runout",
    "/pot 9",
    "/stack bob 1",
    "/wild 7",
    "/fix kd 2d",
    "/pay ann 2",
    "/award bob",
    "/exposed 3h",
    "/rebuy cy 5",
    "/show ann as ks",
    "/odds chop",
]


def games():
    """The first game to have each kind of step, or of rule."""
    found = {}
    for game in LIBRARY.catalogue.games:
        for kind in (*map(type, game.every_step), *(rule.on for rule in game.rules)):
            found.setdefault(kind, game.id)
    return sorted(set(found.values()))


def play(game, seed, lines=60):
    chance, session = Random(f"{game} {seed}"), Session(library=LIBRARY)
    names = ["Ann", "Bob", "Cy", "Di"][: min(4, seats(LIBRARY.game(game))[-1])]
    session.begin(",".join(names), {"buy-in": chance.choice(["6", "50"])}, game)
    for _ in range(lines):
        offered = [hint.typed for hint in session.view().prompt.hints if hint.does == "type"]
        kind = chance.choice([[""], [""], offered or [""], WORDS, WORDS, WORDS, SLIPS])
        if not session.night.hand:
            kind = ["deal", game]
        session.answer(chance.choice(kind))
        night = session.night
        session.view()
        bought = sum(seat.bought + seat.owes for seat in night.table.seats)
        light = sum(night.owed.values()) - sum(seat.owes for seat in night.table.seats)
        assert sum(night.stacks.values()) + night.pot == bought + light + night.unaccounted
        assert min(night.stacks.values()) >= 0
    again = night_after(session.timeline)
    assert (again.stacks, again.pot, again.unplayable) == (night.stacks, night.pot, None)


@pytest.mark.parametrize("game", games())
def test_whatever_is_typed(game):
    play(game, 1)
