"""What can be sent through the door. A typed line, a tap and a clock all become one of these."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from dealer.answers.tap import Tap
from dealer.engine.state.events import Event


class Typed(Struct, frozen=True):
    """A line in the dealer's grammar."""

    line: str


class Act(Struct, frozen=True):
    event: Event


class Buy(Struct, frozen=True):
    """The host's yes to a player who asked for chips."""

    player: str
    amount: Decimal


class TopUp(Struct, frozen=True):
    """The same in a tournament, where the plan has the price."""

    player: str
    what: Literal["rebuy", "add-on"]


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


Intent = Typed | Tap | Buy | TopUp | Act | Undo | Redo
