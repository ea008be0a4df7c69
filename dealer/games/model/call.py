"""A game by its name, with the twists that were asked for."""

from typing import Literal

from msgspec import Struct, field

Fit = Literal["fits", "may need a reshuffle", "cannot be dealt"]  # the players at a table


class Call(Struct, frozen=True):
    """A game as a dealer called it, so that it can be called again."""

    game: str
    name: str
    twists: dict[str, str] = field(default_factory=dict)
    free: bool = False  # a game with no file


# It only holds the bets that the dealer tells of afterwards, so it cannot be called again.
UNTYPED = Call("untyped", "A hand that nobody typed", {"ante": "0"}, free=True)
