"""A line being tried. Nothing is kept until a session commits it, so a preview is one too."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from decimal import Decimal
from typing import Literal, NamedTuple

from dealer.base.errors import NotAllowed, TwoMeanings
from dealer.base.money import Unit, decimals, read_amount
from dealer.base.rows import Row
from dealer.base.text import quoted
from dealer.books.table_games import TableGames
from dealer.config.library import Library
from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.prompts import Prompt
from dealer.engine.state.stored_notices import Notice, Worded
from dealer.language.actions import Action
from dealer.night.events import ChipRefined
from dealer.night.state import Night
from dealer.night.table import Table
from dealer.storage.replay import fitted, night_after
from dealer.storage.timeline import Timeline
from dealer.tournament.model.clock import Clock
from dealer.view.wording import lines

Request = Literal[
    "", "undo", "redo", "quit", "watch", "practice", "look", "speak", "share", "share-off",
    "share-screen", "share-code", "share-dealer", "share-no-dealer", "allow", "deny", "unseat",
    "share-remote", "seats",
]  # fmt: skip


class Held(NamedTuple):
    """The rest of a line of bets, kept while a player who is short of chips decides."""

    step: tuple[int, int]
    player: str
    rest: tuple[Action, ...]


class Part(NamedTuple):
    """What a line did up to the end of a hand, where it went on to deal the next."""

    night: Night
    events: list[Event]
    closed_a_hand: bool


class PickedMeaning(NamedTuple):
    """An answer to "which do you mean?". It counts only for the very choice that was offered."""

    meanings: tuple[str, ...]
    number: int  # from 0


class Draft:
    with_phones: Collection[str] = ()  # players for whom Enter does not act
    is_asked_by_a_phone = False  # for something that waits for the host's yes
    picks: Sequence[PickedMeaning] = ()  # the dealer's own
    supposed: Sequence[PickedMeaning] = ()  # those that are part of the reading being done

    def __init__(
        self,
        night: Night,
        library: Library,
        timeline: Timeline,
        last_table: Callable[[], Table | None],
        held: Held | None,
        clock: Clock,
    ) -> None:
        self.before, self.library, self.timeline = night, library, timeline
        self.last_table, self.was_held, self._clock = last_table, held, clock
        self.restart()

    def restart(self) -> None:
        self.night = self.before.copy()
        self.events: list[Event] = []
        self.back = 0
        self.first_part: Part | None = None
        self.renamed: tuple[str, str] | None = None
        # What a line can ask for besides events: made, or done, only once it is entered.
        self.page: Callable[[], Sequence[Row]] | None = None
        # A preview does neither of these.
        self.slow_part: Callable[[], None] | None = None  # the rest of the line's work
        self.write_files: Callable[[], None] = lambda: None  # once the journal has the line
        self.request: Request = ""
        self.subject = ""
        self.new_clock: Clock | None = None
        self.held = self.was_held
        self.assumed: dict[str, int] = {}  # calls by players whom the line only skips
        self.is_answer = False  # to a question, so nothing has changed
        self.is_for_all = False  # every page announces it
        self._picked: frozenset[int] = frozenset()  # each pick answers once
        self.instead = ""  # the line that would mean that they have not acted

    @property
    def prompt(self) -> Prompt:
        return self.night.prompt

    @property
    def clock(self) -> Clock:
        return self.new_clock or self._clock

    @property
    def table_games(self) -> TableGames:
        return TableGames(self.library, self.timeline)

    @property
    def unit(self) -> Unit:
        return self.night.table.unit

    @property
    def step(self) -> tuple[int, int]:
        return self.night.number, self.night.hand.progress.step if self.night.hand else 0

    @property
    def closed_a_hand(self) -> bool:
        return (
            bool(self.events)
            and self.night.last is not None
            and self.night.last is not self.before.last
        )

    @property
    def said(self) -> list[Notice]:
        return [*(self.first_part.night.said if self.first_part else ()), *self.night.said]

    def open_hand(self) -> Hand:
        if not self.night.hand:
            raise NotAllowed("No hand is being played.")
        return self.night.hand

    def go_back_to(self, kept: int) -> None:
        """The night as it was after so many lines. This line takes the place of the later ones."""
        self.night, self.back = night_after(self.timeline, kept), len(self.timeline.done) - kept

    def begin_second_part(self) -> None:
        """The hand that has just ended gets a line of the journal to itself, with its record."""
        self.first_part = Part(self.night, self.events, self.closed_a_hand)
        self.night, self.events = self.night.copy(), []

    def pick(self, meanings: Sequence[str]) -> int:
        """Which of these the dealer means, from 0. The first time, that is asked."""
        question = TwoMeanings(meanings)
        for at, pick in enumerate((*self.picks, *self.supposed)):
            if pick.meanings == question.meanings and at not in self._picked:
                self._picked |= {at}
                return pick.number
        raise question

    def trial(self) -> "Draft":
        """A fresh draft of the same line, to see what one reading of it would do."""
        other = copy(self)
        other.restart()
        other._picked = self._picked
        return other

    def fork(self) -> "Draft":
        """A draft that has got as far as this one, to see what one reading of the rest would do."""
        other = copy(self)
        other.night, other.events = self.night.copy(), list(self.events)
        other.assumed = dict(self.assumed)
        return other

    @property
    def seated(self) -> list[str]:
        return [seat.name for seat in self.night.table.seated]

    @property
    def everyone(self) -> list[str]:
        """With those who have left too."""
        return [seat.name for seat in self.night.table.seats]

    def need_money(self) -> None:
        if not self.night.table.stakes.has_bank and not self.night.table.tournament:
            raise NotAllowed("No money is tracked tonight. /stakes bank only keeps the buy-ins.")

    def need_bets(self) -> None:
        self.need_money()
        if not self.night.table.stakes.money:
            raise NotAllowed("The bets are not being kept, so just move the chips.")

    def step_is_over(self, rest: str) -> NotAllowed:
        over = "round" if self.before.prompt.kind == "bet" else "step"
        return NotAllowed(f"The {over} is over before {quoted(rest)}. None of the line was taken.")

    def chips(self, amount: Decimal) -> int:
        """Where no bets are kept, nobody need have named the smallest chip: amounts show it."""
        stakes = self.night.table.stakes
        is_open = not stakes.money and not stakes.tournament
        if is_open and amount % self.unit.chip and decimals(amount) <= 2:
            night = self.night
            night.said = self.in_words(night.said)
            night.story = tuple(tuple(self.in_words(line)) for line in night.story)
            self.do(ChipRefined(self.unit.refined_for(amount)))
        return self.unit.chips(amount)

    def in_words(self, notices: Sequence[Notice]) -> list[Notice]:
        """Amounts are counts of chips, so they are put in words before the chip changes."""
        return list(map(Worded, lines.said(notices, self.unit)))

    def amount(self, typed: str) -> int:
        return self.chips(read_amount(typed))

    def bought(self, typed: str, in_chips: bool = False, is_buy_in: bool = True) -> int:
        """Where chips are not at their face value, an amount may be money or chips."""
        if not (rate := self.night.table.rate):
            return self.amount(typed)
        amount, is_signed = read_amount(typed), not typed[0].isdigit() and typed[0] != "."
        is_chips = in_chips and not is_signed
        like_money, like_chips = (
            each / 4 <= amount <= 4 * each for each in (rate.price, rate.chips)
        )
        for_money = amount * rate.chips / rate.price
        if (
            not is_signed
            and not is_chips
            and (like_money == like_chips or (like_money and not is_buy_in))
        ):
            is_chips = bool(self.pick([f"{typed} in money", f"{typed} in chips"]))
        elif not is_signed:
            is_chips = is_chips or like_chips
        return self.chips(amount if is_chips else round(for_money, 8).normalize())

    def do(self, event: Event) -> None:
        self.night.apply(event)
        self.events.append(event)

    def keep_game(self, write: Callable[[], None]) -> None:
        """Its file is written once the line is saved, and can be called from then on."""

        def write_files() -> None:
            write()
            self.library.reload()

        self.write_files = write_files

    def say(self, text: str) -> None:
        self.night.said.append(Worded(text))

    def replay(self, event: Event) -> None:
        """Do a stored event again."""
        for each in fitted(self.night, event):
            self.do(each)
