"""What can be sent through the door. A typed line, a tap and a clock all become one of these."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from dealer.engine.state.events import Bought, Event
from dealer.language.commands import corrections
from dealer.language.draft import Draft
from dealer.language.line import read_line
from dealer.language.taps import Tap, read_tap
from dealer.tournament.language.playing import top_up
from dealer.view.viewers import Actor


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


def try_intent(draft: Draft, actor: Actor, intent: Intent) -> None:
    match intent:
        case Typed(line):
            read_line(draft, line)
        case Tap():
            read_tap(draft, actor, intent)
        case Buy(name, amount):
            draft.do(Bought(name, draft.chips(amount)))
        case TopUp(name, what):
            top_up(draft, name, what)
        case Act(event):
            draft.do(event)
        case Undo():
            corrections.undo(draft, "")
        case Redo():
            corrections.redo(draft, "")
