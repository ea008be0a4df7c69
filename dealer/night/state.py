"""A night at one moment: the table, the hand if one is open, and the prompt."""

from msgspec import Struct, field
from msgspec.structs import replace

from dealer.base.errors import NotAllowed
from dealer.engine import play
from dealer.engine.state import events as ev
from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.hand_parts import Setup
from dealer.engine.state.notices import Sealed
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Prompt
from dealer.engine.state.stored_notices import Notice, SteppedIn
from dealer.games.model.call import UNTYPED
from dealer.games.model.game import Game
from dealer.games.model.plan import fit
from dealer.night import bank, blinds, dealing, seating, side_games
from dealer.night import events as at_table
from dealer.night.copying import copied
from dealer.night.notices import (
    AboutPlayers,
    ChipsWait,
    DeckIsTight,
    FromNextDeal,
    GameCalled,
    GapTakenBack,
    NextDeal,
    NightOver,
)
from dealer.night.prompts import CallingOff, table_prompt
from dealer.night.record import Record, Summary, record_of
from dealer.night.staking import refine_chip
from dealer.night.table import Table
from dealer.tournament import playing
from dealer.tournament.playing.knock_outs import after_hand
from dealer.tournament.playing.moving import follow_seats

MOST_RECENT = 12
MOST_STORY = 30
MOST_SUMMARIES = 20
_BETWEEN_HANDS = (
    at_table.Called
    | at_table.DealtAgain
    | at_table.StakesSet
    | at_table.CashedOut
    | at_table.DealGiven
    | at_table.Ended
    | at_table.ChipRefined
    | at_table.GapGiven
    | at_table.CountsAsked
)
_ONCE_OVER = (
    at_table.PointsGiven
    | at_table.Unbusted
    | ev.Recounted
    | at_table.ChipRefined
    | at_table.MoneyMoved
    | at_table.GapGiven
    | at_table.CountsAsked
    | at_table.RoundingSet
    | at_table.BankerSet
    # These were forgotten, and the count has shown it.
    | ev.Bought
    | ev.Lent
    | at_table.CashedOut
    | at_table.Joined
)
_ANY_TIME = (
    at_table.Joined | at_table.SatOut | at_table.CameBack | at_table.Moved | at_table.RotationSet
)
_SETS_STAKES = (
    at_table.StakesSet
    | at_table.PlanDrafted
    | at_table.PlanSet
    | at_table.BankerSet
    | at_table.MoneyMoved
)
_BESIDE_THE_HAND = (
    at_table.MoneyMoved | at_table.SideGameSet | at_table.RoundingSet | at_table.BankerSet
)
_ABOUT_A_SEAT = ev.Bought | ev.Recounted


class Unplayable(Struct, frozen=True):
    """An open hand that this version plays otherwise. The table is shown as if it were off."""

    record: Record | None  # of the hand as called off, if it could be dealt at all
    recounted: tuple[str, ...]  # players whose counts in it cannot be kept


class Night(Struct):
    table: Table = field(default_factory=Table)
    hand: Hand | None = None
    last: Record | None = None  # the deal just finished, until the next begins
    said: list[Notice] = field(default_factory=list)  # what the last line did
    unplayable: Unplayable | None = None
    revision: int = 0  # goes up with every line, an undo too
    story: tuple[tuple[Notice, ...], ...] = ()  # what each of the hand's latest lines did
    summaries: tuple[Summary, ...] = ()  # of the latest hands, the newest first
    books_before: dict[str, int] = field(default_factory=dict)  # each net, as the hand was dealt

    def copy(self) -> "Night":
        table, hand = copied((self.table, self.hand))
        return replace(self, table=table, hand=hand, said=[])

    @property
    def number(self) -> int:
        """Of the open hand, or else of the next."""
        return self.table.hands + 1

    @property
    def game(self) -> Game | None:
        """The game being played, or carried, or just finished."""
        about = self.hand or self.table.carried or self.last
        return about.game if about else None

    @property
    def pot(self) -> int:
        if self.hand:
            return self.hand.pot
        return self.table.carried.amount if self.table.carried else 0

    @property
    def _at_stake(self) -> list[Player]:
        """The players whose chips the open hand keeps."""
        return self.hand.players if self.hand and self.hand.stakes.money else []

    @property
    def stacks(self) -> dict[str, int]:
        playing = {player.name: player.chips for player in self._at_stake}
        return {seat.name: playing.get(seat.name, seat.stack) for seat in self.table.seated}

    @property
    def owed(self) -> dict[str, int]:
        light = {player.name: player.light for player in self._at_stake}
        owed = {seat.name: seat.owes + light.get(seat.name, 0) for seat in self.table.seats}
        return {name: amount for name, amount in owed.items() if amount}

    @property
    def unaccounted(self) -> int:
        return self.table.unaccounted + (self.hand.adjusted.unaccounted if self.hand else 0)

    @property
    def prompt(self) -> Prompt:
        if self.hand and self.hand.prompt:
            return self.hand.prompt
        return CallingOff() if self.unplayable else table_prompt(self.table)

    def sealed_by(self, name: str) -> Sealed | None:
        """What a player has chosen, while others have still to choose."""
        task = self.hand.progress.task if self.hand else None
        return next((each for each in (task.sealed if task else ()) if each.player == name), None)

    @property
    def books(self) -> Table:
        """The table without the bets of a hand that is still open."""
        if not self._at_stake:
            return self.table
        night = self.copy()
        night.apply(ev.Cancelled())
        night.table.hands -= 1
        return night.table

    def end_line(self) -> None:
        """What the last line did joins the story of the open hand."""
        self.story = (*self.story, tuple(self.said))[-MOST_STORY:] if self.hand else ()

    def apply(self, event: Event) -> None:
        table, hand = self.table, self.hand
        if self.unplayable:
            self._call_off(self.unplayable, event)
            return
        is_back = isinstance(event, at_table.Purchased) and event.what == "re-entry"
        if table.stage == "over" and not isinstance(event, _ONCE_OVER) and not is_back:
            raise NotAllowed("The night is over.", "reopen")
        if (table.stage == "seating") != isinstance(event, at_table.Seated):
            raise NotAllowed("Seat the players first.", "seat")
        if table.stage == "stakes" and not isinstance(event, _SETS_STAKES):
            raise NotAllowed("Set the stakes first.", "stakes")
        playing.check_allowed(table, event)
        if isinstance(event, playing.EVENTS):
            self._in_tournament(event)
        elif hand:
            self._during(hand, event)
        else:
            self._between(event)
        if table.tournament and isinstance(event, at_table.Moved):
            follow_seats(table, table.tournament)
        if not self.hand:
            seating.pass_over_absent(table)
        if self.unaccounted and bank.take_back_gap(table):
            self.said.append(GapTakenBack())

    def _in_tournament(self, event: Event) -> None:
        """Where the steps are only being walked, a knock-out ends the hand."""
        hand = self.hand
        if hand and not hand.stakes.money and not isinstance(event, playing.WITH_A_HAND_OPEN):
            self._played(play.apply(hand, ev.Abandoned()))
        self.said += playing.apply(self.table, self.hand, event)

    def _call_off(self, unplayable: Unplayable, event: Event) -> None:
        if not isinstance(event, ev.Cancelled):
            raise NotAllowed("The open hand cannot go on.", "cancel")
        self.unplayable = None
        if unplayable.record:
            self._file(unplayable.record)
        self.said.append(SteppedIn("called-off"))
        if unplayable.recounted:
            self.said.append(AboutPlayers("count-again", unplayable.recounted))

    def _between(self, event: Event) -> None:
        table, carried = self.table, self.table.carried
        if isinstance(event, at_table.Called | at_table.Ended) and carried:
            raise NotAllowed("A pot is being carried.", "chop")
        if isinstance(event, at_table.Called):
            self._call(event)
        elif isinstance(event, at_table.DealtAgain) and carried:
            self.said.append(NextDeal(carried.game, carried.deals + 1))
            self._open(dealing.setup_for(table, carried.game, carried.stakes))
        elif isinstance(event, ev.Chopped) and carried:
            if not event.players and not event.amounts:
                event = replace(event, players=tuple(seat.name for seat in table.dealt_in()))
            stacks = {s.name: s.stack for s in table.left_of(table.dealer) if s.status != "left"}
            if not stacks:
                raise NotAllowed("Nobody is at the table to take the pot.")
            bare = Setup(
                game=carried.game,
                stacks=stacks,
                stakes=carried.stakes,
                unit=table.unit,
                carried=carried,
            )
            self._played(play.chop_unplayed(bare, event))
        elif isinstance(event, ev.Abandoned) and carried and carried.stakes.brisk:
            dealing.give_up_pot(table, carried)
        elif isinstance(event, at_table.Ended):
            table.stage = "over"
            self.said += [*side_games.at_the_end(table), NightOver()]
        elif isinstance(event, at_table.Left):
            self._leave(event.player)
        elif isinstance(event, at_table.ChipRefined):
            refine_chip(table, event.unit)
        else:
            self.said.append(seating.change(table, event))
            if isinstance(event, at_table.StakesSet) and event.stakes.money and table.uncounted:
                self.said.append(AboutPlayers("stacks-unsure", table.uncounted))

    def _leave(self, name: str) -> None:
        seat = self.table.seat(name)
        if seat.uncounted:
            raise NotAllowed(f"{name}'s chips have to be counted first.", "count-leaver", name)
        if self.hand and name in self.hand.setup.stacks:
            seat.status = "leaving"
            self.said.append(AboutPlayers("leaves-after-hand", (name,)))
        else:
            self.said += seating.leave(self.table, seat)

    def _call(self, event: at_table.Called) -> None:
        table = self.table
        dealer, table.due_to_deal = table.dealer, ""
        if event.game.blinds and event.stakes.money:
            blinds.place_button(table, event.stakes)
        setup = dealing.setup_for(table, event.game, event.stakes)
        if (call := event.call).game != UNTYPED.game:
            table.recent = [call, *(c for c in table.recent if c != call)][:MOST_RECENT]
        self.said.append(GameCalled(event.game, setup.stakes))
        if table.dealer != dealer:
            self.said.append(AboutPlayers("takes-button", (table.dealer,)))
        if setup.stakes.most != event.stakes.most:
            self.said.append(AboutPlayers("posts-kill", (table.killer,)))
        if fit(event.game, len(setup.stacks))[1]:
            self.said.append(DeckIsTight(event.game, len(setup.stacks)))
        present = [seat.name for seat in table.seats if seat.status == "in"]
        if broke := [name for name in present if name not in setup.stacks]:
            self.said.append(AboutPlayers("no-chips", tuple(broke)))
        self._open(setup)

    def _open(self, setup: Setup) -> None:
        self.last, self.story = None, ()
        self.books_before = {seat.name: seat.net for seat in self.table.seats}
        if not setup.stakes.money:
            bank.forget_counts(self.table, map(self.table.seat, setup.stacks))
        self._played(play.start(setup))

    def _during(self, hand: Hand, event: Event) -> None:
        table, at_stake = self.table, [player.name for player in self._at_stake]
        if (
            isinstance(event, at_table.StakesSet)
            and event.stakes.brisk
            and event.unit == table.unit
        ):
            self._give_up_bets(hand, event)
        elif isinstance(event, at_table.CashedOut) and not at_stake and table.stakes.bank:
            self.said.append(seating.change(table, event))
        elif isinstance(event, at_table.ChipRefined) and not at_stake:
            hand.setup = replace(hand.setup, unit=event.unit)
            finer = event.unit.chips(table.unit.chip)
            hand.adjusted.told_pot *= finer
            self.books_before = {name: net * finer for name, net in self.books_before.items()}
            refine_chip(table, event.unit)
        elif isinstance(event, _BETWEEN_HANDS):
            raise NotAllowed("That waits until this hand is over.", "cancel")
        elif isinstance(event, _ANY_TIME):
            self.said.append(FromNextDeal(seating.change(table, event)))
        elif isinstance(event, at_table.Left):
            self._leave(event.player)
        elif isinstance(event, at_table.SideWon):
            paid = side_games.pay(
                table, event.what, [event.player], event.others, event.each, in_chips=False
            )
            self.said.append(paid)
        elif isinstance(event, _BESIDE_THE_HAND) or (
            isinstance(event, _ABOUT_A_SEAT) and event.player not in at_stake
        ):
            self.said.append(seating.change(table, event))
        elif isinstance(event, ev.Lent):
            self.said.append(bank.lend(table, event, at_stake))
            self._say_if_chips_wait(event.to, event.plays)
            if at_stake:
                self._played(play.apply(hand, event))
        elif isinstance(event, ev.Bought):
            chips, said = bank.buy(table, event.player, event.amount)
            self.said.append(said)
            self._say_if_chips_wait(event.player, event.plays)
            self._played(play.apply(hand, replace(event, amount=chips)))
        else:
            if isinstance(event, ev.Recounted):
                seat = table.seat(event.player)
                seat.uncounted, seat.was_counted = False, True
            self._played(play.apply(hand, event))

    def _say_if_chips_wait(self, name: str, plays: bool) -> None:
        if not plays and any(each.name == name and not each.folded for each in self._at_stake):
            self.said.append(ChipsWait())

    def _give_up_bets(self, hand: Hand, event: at_table.StakesSet) -> None:
        table, had_money = self.table, hand.stakes.money
        hand = play.give_up_bets(hand, event.stakes)
        if had_money:
            self.said += dealing.bank_stacks(table, hand)
        table.carried = hand.setup.carried
        self.said.append(seating.change(table, event))
        self._played(hand)

    def _played(self, hand: Hand) -> None:
        self.said += hand.log.notices
        hand.log.notices, self.hand = [], hand
        if hand.outcome:
            self._file(record_of(hand, self.number, self.table.dealer))
            self.said += dealing.close(self.table, hand)
            if self.table.tournament:
                self.said += after_hand(self.table, self.table.tournament, hand)

    def _file(self, record: Record) -> None:
        self.hand, self.last = None, record
        self.summaries = (record.summary, *self.summaries)[:MOST_SUMMARIES]
        self.table.hands += 1
