"""What can happen in a hand. The journal stores these, so their tags and fields are a format."""

from typing import Literal

from msgspec import Struct, field

from dealer.base.cards import Card


class Event(Struct, frozen=True, tag_field="e"):
    """Each kind spells out its tag, so that a class can be renamed."""


# Answers to the prompt of the moment.


class Done(Event, frozen=True, tag="done"):
    """The step is over, and what was optional in it is left unsaid."""


class Saw(Event, frozen=True, tag="saw"):
    """Cards turned up: a player's, or the next that are wanted from the middle."""

    cards: tuple[Card, ...]
    player: str = ""


class Chose(Event, frozen=True, tag="chose"):
    player: str
    word: str


class Named(Event, frozen=True, tag="named"):
    players: tuple[str, ...]


class Staked(Event, frozen=True, tag="staked"):
    player: str
    amount: int


class ChoicesShown(Event, frozen=True, tag="choicesshown"):
    """The secret choices that have been made are shown and acted on, though others are to come."""


class Drew(Event, frozen=True, tag="drew"):
    player: str
    count: int
    discards: tuple[Card, ...] = ()


class Acted(Event, frozen=True, tag="acted"):
    """A turn in a betting round. A check is a call of nothing, and a bet a raise from nothing."""

    player: str
    action: Literal["fold", "call", "raise", "all-in"]
    to: int = 0
    insist: bool = False


class CaughtUp(Event, frozen=True, tag="caughtup"):
    """The round is over. `folded` has what each put in, or None for what is recorded."""

    each: int
    folded: dict[str, int | None] = field(default_factory=dict)
    all_in: tuple[str, ...] = ()
    insist: bool = False


class Awarded(Event, frozen=True, tag="awarded"):
    """Winners by name, or nobody, for one side of one board of one pot."""

    pot: int
    board: int
    side: str
    players: tuple[str, ...]


class Followed(Event, frozen=True, tag="followed"):
    """Of a street's up cards, only those that set what is wild, as they came."""

    cards: tuple[Card, ...]


class Settled(Event, frozen=True, tag="settled"):
    """How a bet against the pot came out, with no cards named."""

    player: str
    outcome: Literal["won", "lost", "post"]
    amount: int


class Scored(Event, frozen=True, tag="scored"):
    """The points that each won or lost, in place of the rows."""

    points: dict[str, int]


class Told(Event, frozen=True, tag="told"):
    text: str


# What may happen at any step.


class Shown(Event, frozen=True, tag="shown"):
    """A hand laid down. `rest` is what came after a slash: the up cards, or the back hand."""

    player: str
    cards: tuple[Card, ...]
    rest: tuple[Card, ...] = ()


class Peeked(Event, frozen=True, tag="peeked"):
    """Cards, by their numbers in the stock, that a hand history knows and the table may not."""

    numbers: tuple[int, ...]
    cards: tuple[Card, ...]


class Mucked(Event, frozen=True, tag="mucked"):
    player: str


class Folded(Event, frozen=True, tag="folded"):
    """A fold that was missed, from the start of betting round `since`; 0 means now."""

    player: str
    since: int = 0
    dead: bool = False


class Fixed(Event, frozen=True, tag="fixed"):
    old: Card
    new: Card
    player: str = ""


class Retyped(Event, frozen=True, tag="retyped"):
    """The hand is being played again, and has the `new` card where the `old` one was typed."""

    old: Card
    new: Card


class Bought(Event, frozen=True, tag="bought"):
    player: str
    amount: int
    plays: bool = False  # in the open hand, and not only from the next


class WentLight(Event, frozen=True, tag="wentlight"):
    player: str
    amount: int


class Recounted(Event, frozen=True, tag="recounted"):
    player: str
    stack: int


class PotCounted(Event, frozen=True, tag="potcounted"):
    pot: int


class OpenersShown(Event, frozen=True, tag="openersshown"):
    good: bool


class Exposed(Event, frozen=True, tag="exposed"):
    card: Card
    player: str = ""


class ActedEarly(Event, frozen=True, tag="actedearly"):
    act: Acted


class RanOut(Event, frozen=True, tag="ranout"):
    pass


class Misdealt(Event, frozen=True, tag="misdealt"):
    pass


class Cancelled(Event, frozen=True, tag="cancelled"):
    pass


class Skipped(Event, frozen=True, tag="skipped"):
    leaves_uncalled: bool = False  # in the pot, as a hand of an older night has done


class WentToShowdown(Event, frozen=True, tag="wenttoshowdown"):
    overruling: bool = False
    leaves_uncalled: bool = False  # as above, or since missed bets have matched it


class Abandoned(Event, frozen=True, tag="abandoned"):
    """Where nothing has to be entered: the table has finished with this pot, whatever is known."""


class OpenedBy(Event, frozen=True, tag="openedby"):
    """Who really began this betting round, though the up cards, as mended, say otherwise."""

    player: str


class Chopped(Event, frozen=True, tag="chopped"):
    """By agreement: even shares for `players`, or else these `amounts`."""

    players: tuple[str, ...] = ()
    amounts: dict[str, int] = field(default_factory=dict)


class Charged(Event, frozen=True, tag="charged"):
    """Bets that were made and not entered; below zero, the other way round."""

    amounts: dict[str, int]


class PaidIn(Event, frozen=True, tag="paidin"):
    """A price or a penalty that the game's file does not ask for."""

    player: str
    amount: int


class Lent(Event, frozen=True, tag="lent"):
    player: str
    to: str
    amount: int
    plays: bool = False  # in the open hand, and not only from the next


class MadeWild(Event, frozen=True, tag="madewild"):
    """The dealer's word on what the cards have made wild."""

    cards: tuple[Card, ...]


class Repeated(Event, frozen=True, tag="repeated"):
    """Where nothing has to be entered: the pot stays, and the game is dealt again."""


class Straddled(Event, frozen=True, tag="straddled"):
    """Before anybody acts, from any seat. The betting starts on the last straddler's left."""

    player: str
    amount: int


class RunAgain(Event, frozen=True, tag="runagain"):
    """The rest of the board is dealt so many times in all, each for an equal part of every pot."""

    times: int
