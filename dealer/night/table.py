"""The table between hands. The journal stores it whole, so its fields are a format."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from msgspec import Struct, field

from dealer.base.errors import NotFound
from dealer.base.money import Unit
from dealer.engine.betting.stakes import Stakes
from dealer.engine.outcome.legs_and_lives import is_race
from dealer.engine.showdown.results import Carried
from dealer.games.model.call import Call
from dealer.games.model.setting_up import MOST_PLAYERS
from dealer.tournament.model.cents import money_of, whole_cents
from dealer.tournament.model.plan import Plan
from dealer.tournament.model.state import Tournament

DEFAULT_BUY_IN = 100
BOX = "the cash box"
KITTY = "the kitty"
UNACCOUNTED = "(unaccounted)"


class Seat(Struct):
    name: str
    stack: int = 0
    bought: int = 0
    cashed: int = 0
    owes: int = 0  # from going light and losing
    status: Literal["in", "out", "leaving", "left"] = "in"
    lent: int = 0  # to other players, less what was borrowed
    gap: int = 0  # this player's part of a count that was off
    uncounted: bool = False  # hands have been played with no bets kept
    missed: Literal["", "big", "both"] = ""  # blinds to post, where the table asks for that
    sat_with: int = 0  # the first buy-in
    was_counted: bool = False  # so the stack rests on real chips, and not on the books alone

    @property
    def net(self) -> int:
        return self.stack + self.cashed - self.bought - self.owes + self.lent + self.gap


class Dealing(Struct, frozen=True):
    """Real money between people, which changes who pays whom and nobody's result.

    A `payment` goes to the one of `others`. An `expense` is shared by all of them. A `fee` is owed
    to `player` by everyone else who plays that night, and a `debt` from an earlier night by the one
    of `others`.
    """

    kind: Literal["payment", "expense", "fee", "debt"]
    player: str
    amount: Decimal
    others: tuple[str, ...]
    note: str


class Rate(Struct, frozen=True):
    """Where chips are not at their face value: so much money buys so much in chips."""

    price: Decimal
    chips: Decimal

    def in_cents(self, chips: Decimal) -> Fraction:
        return 100 * Fraction(chips) * Fraction(self.price) / Fraction(self.chips)


class Rotation(Struct):
    calls: tuple[Call, ...]
    orbits: bool = False  # each game lasts an orbit, not a hand
    once: bool = False  # one dealer's call, after which the choice moves on
    at: int = 0
    played: int = 0


SideGame = Literal["seven-deuce", "stand-up", "high-hand"]


class HighHand(Struct, frozen=True):
    players: tuple[str, ...]
    name: str
    score: tuple[int, ...]


class SideGames(Struct):
    prices: dict[SideGame, Decimal] = field(default_factory=dict)  # of those being played
    standing: list[str] = field(default_factory=list)  # still without a pot
    stood: list[str] = field(default_factory=list)  # all who began standing
    high_hand: HighHand | None = None


class PlanDraft(Struct, frozen=True):
    """A tournament that the host is being asked about. It has a `plan` once all is answered."""

    said: dict[str, str]
    asking: Literal["length", "buy-in", "chips", ""]
    plan: Plan | None = None


class Prize(Struct, frozen=True):
    """Earned in one hand, such as Fantasyland, and played in the next hand of that game."""

    call: Call
    what: str
    players: tuple[str, ...]


class Table(Struct):
    """`seats` run clockwise. Those who have left keep theirs, for the books."""

    seats: list[Seat] = field(default_factory=list)
    stage: Literal["seating", "stakes", "playing", "over"] = "seating"
    unit: Unit = Unit()
    stakes: Stakes = Stakes()
    buy_in: int = DEFAULT_BUY_IN
    dealer: str = ""
    caller: str = ""  # who calls next, where an orbit has parted that from the deal
    hands: int = 0
    carried: Carried | None = None
    rotation: Rotation | None = None
    recent: list[Call] = field(default_factory=list)
    unaccounted: int = 0  # chips on the table that the books do not explain
    last_winner: str = ""
    killer: str = ""
    cash_box: bool = False  # buy-ins are paid at the door
    currency: str = ""
    dealings: list[Dealing] = field(default_factory=list)
    due_to_deal: str = ""  # passed over for having no chips, and may still rebuy
    last_big_blind: str = ""
    since_bomb: int = 0  # hands
    kitty: int = 0
    side_games: SideGames = field(default_factory=SideGames)
    planning: PlanDraft | None = None
    tournament: Tournament | None = None
    rounding: Decimal = Decimal(0)  # of the payments; 0 for none
    prizes: dict[str, Prize] = field(default_factory=dict)  # by the id of the game
    rate: Rate | None = None
    banker: str = ""  # with whom everybody settles
    is_paid: bool = False  # it ended before debts were kept

    def in_money(self, chips: Mapping[str, int]) -> dict[str, Decimal]:
        """At a rate, they are rounded to cents together, so that what balanced still does."""
        if not self.rate:
            return {name: self.unit.value(each) for name, each in chips.items()}
        exact = [self.rate.in_cents(self.unit.value(each)) for each in chips.values()]
        return dict(zip(chips, map(money_of, whole_cents(exact)), strict=True))

    def worth(self, chips: int) -> Decimal:
        return self.in_money({"": chips})[""]

    @property
    def prize_due(self) -> Prize | None:
        """One that the last hand has earned for a player who can be dealt in."""
        able = {seat.name for seat in self.dealt_in()} if self.prizes else set()
        fresh = (each for each in self.prizes.values() if [each.call] == self.recent[:1])
        return next((each for each in fresh if able & {*each.players}), None)

    @property
    def is_bomb_due(self) -> bool:
        return self.stakes.bomb_each_orbit and self.since_bomb + 1 >= len(self.dealt_in())

    @property
    def uncounted(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seated if seat.uncounted)

    @property
    def has_cents(self) -> bool:
        """Whether "two fifty" is 2.50, and not 250."""
        return self.unit.chip < 1 or not self.stakes.money

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.status != "left"]

    @property
    def regulars(self) -> tuple[str, ...]:
        """Whom to seat next time: those who left early too, while there is room."""
        seats = self.seats if len(self.seats) <= MOST_PLAYERS or self.tournament else self.seated
        return tuple(seat.name for seat in seats)

    def seat(self, name: str) -> Seat:
        for seat in self.seated:
            if seat.name == name:
                return seat
        raise NotFound(f"{name} is not at the table.")

    def seat_in_books(self, name: str) -> Seat:
        """Of one who has left, too."""
        return next((seat for seat in self.seats if seat.name == name), None) or self.seat(name)

    def left_of(self, name: str) -> list[Seat]:
        """Every seat, clockwise from this player's left round to the player."""
        after = next((n for n, seat in enumerate(self.seats, 1) if seat.name == name), 0)
        return self.seats[after:] + self.seats[:after]

    def can_play(self, seat: Seat) -> bool:
        return seat.status == "in" and (seat.stack > 0 or not self.stakes.money)

    def next_after(self, name: str) -> str:
        """Whom the deal passes to. A player with no chips may still rebuy, and keeps the turn."""
        return next((seat.name for seat in self.left_of(name) if seat.status == "in"), name)

    def dealt_in(self) -> list[Seat]:
        """Who gets cards in the next deal, from the dealer's left."""
        order, carried = self.left_of(self.dealer), self.carried
        if not carried:
            return list(filter(self.can_play, order))
        racing = is_race(carried.game)
        return [
            seat
            for seat in order
            if seat.status == "in"
            and seat.name in carried.players
            and seat.name not in carried.out
            and (racing or self.can_play(seat) or any(p.among([seat.name]) for p in carried.pots))
        ]
