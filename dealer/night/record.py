"""A finished deal, as facts. The journal stores it, and it is never worked out again."""

from typing import NamedTuple

from msgspec import Struct, field

from dealer.base.cards import UNKNOWN, Card
from dealer.base.money import Unit
from dealer.engine.betting.stakes import Stakes
from dealer.engine.reminders import wild_now
from dealer.engine.showdown.results import Award, Laid, payouts
from dealer.engine.state.hand import Hand
from dealer.engine.state.stored_notices import Mark, Reason, WildCards, Worded
from dealer.games.model.game import Game


class Logged(Struct, frozen=True, array_like=True):
    kind: str
    player: str
    cards: tuple[Card, ...]
    amount: int


class Record(Struct, frozen=True, kw_only=True):
    number: int
    game: Game
    dealer: str
    unit: Unit
    stakes: Stakes
    stacks: dict[str, int]  # at the start, clockwise from the dealer's left
    antes: dict[str, int] = field(default_factory=dict)
    dead_antes: dict[str, int] = field(default_factory=dict)
    blinds: tuple[tuple[str, int], ...] = ()
    posts: dict[str, int] = field(default_factory=dict)
    rake: int = 0
    runs: tuple[tuple[Card, ...], ...] = ()  # the new cards of each run after the first
    carried_in: int = 0
    net: dict[str, int]
    awards: tuple[Award, ...] = ()
    hands: tuple[Laid, ...] = ()
    board: tuple[Card, ...] = ()
    wild: WildCards | Worded
    moves: tuple[Logged, ...] = ()
    marks: tuple[Mark, ...] = ()  # where the dealer stepped in
    carried_out: int = 0
    carried_because: Reason | None = None
    void: bool = False

    @property
    def summary(self) -> "Summary":
        return Summary(self.number, self.game.name, tuple(payouts(self.awards)))


class Summary(NamedTuple):
    number: int
    game: str
    winners: tuple[str, ...]


def record_of(hand: Hand, number: int, dealer: str) -> Record:
    outcome, setup, stock = hand.outcome, hand.setup, hand.stock
    assert outcome
    carried = None if outcome.void else outcome.carried
    return Record(
        number=number,
        game=hand.game,
        dealer=dealer,
        unit=hand.setup.unit,
        stakes=hand.stakes,
        stacks=setup.stacks,
        antes=setup.antes,
        dead_antes=setup.dead_antes,
        blinds=setup.blinds,
        posts=setup.posts,
        rake=hand.adjusted.rake,
        runs=tuple(stock.read(run.values()) for run in hand.centre.runs),
        carried_in=setup.carried.amount if setup.carried else 0,
        net={player.name: player.won - player.paid - player.fees for player in hand.players},
        awards=outcome.awards,
        hands=outcome.hands,
        board=tuple(UNKNOWN if card is None else stock.face(card) for card in hand.centre.board),
        wild=wild_now(hand),
        moves=tuple(
            Logged(m.kind, m.player, stock.read(m.cards), m.amount) for m in hand.log.moves
        ),
        marks=tuple(hand.log.marks),
        carried_out=carried.amount if carried else 0,
        carried_because=carried.why if carried else None,
        void=outcome.void,
    )
