"""What one player may be made to do, or be given: a price, a fold, an extra card, a card taken."""

from typing import Any, TypeVar

from dealer.engine.outcome.after_showdown import Due, pay_due
from dealer.engine.state.events import Event, Named
from dealer.engine.state.instructions import About, Instruction, ReadOut
from dealer.engine.state.notices import CardChosen, Did, Happened, Paid, VictimNamed
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Prompt, WhichPlayers
from dealer.engine.steps.asking import Tell, ask, chosen
from dealer.engine.steps.base import S, StepRun, plays
from dealer.engine.steps.choosing_a_card import card_choices, remove_chosen
from dealer.engine.steps.finding import Answers, Question
from dealer.engine.steps.owing import due
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do

P = TypeVar("P", do.Pay, do.Extra)


class _OneOf(StepRun[S]):
    """A step as it is played for one of the players whom it is for."""

    player: Player
    done = False

    def cards_needed(self) -> int:
        return 0


class _Priced(_OneOf[P]):
    def price(self) -> int:
        return self.hand.price(self.step.price, self.step.cap)

    def known_price(self) -> int | None:
        is_uncounted = "pot" in str(self.step.price) and not self.hand.stakes.money
        return None if is_uncounted else self.price()

    def note_payment(self) -> None:
        name, price = self.player.name, self.known_price()
        self.hand.note(Did(name, "pays-pot") if price is None else Paid(name, "pays", price))


class PayOrFold(_Priced[do.Pay]):
    def price(self) -> int:
        return self.hand.price_of(self.step)

    def prompt(self) -> Prompt | None:
        player = self.player
        if self.done or player.folded or player.all_in:
            return None
        pay = Choice("pay", price=self.known_price())
        said = [ReadOut(self.step.say)] * bool(self.step.say)
        if self.hand.stakes.money and player.stack <= self.price():
            pay = Choice("pay", price=player.stack, all_in=True)
        return ask("pay-or-fold", player.name, (pay, Choice("fold")), *self.shown, *said)

    def take(self, event: Event) -> None:
        hand, player = self.hand, self.player
        self.done = True
        if chosen(hand.prompt, event).word == "fold":
            hand.fold(player)
            hand.note(Did(player.name, "folds"))
            return
        if hand.can_pay(player, self.price()):
            self.note_payment()
        hand.charge(player, self.price())
        hand.progress.rises += self.step.rises != "no"

    def finish(self) -> None:
        if not self.done and self.player.all_in and not self.player.folded:
            self.hand.note(Did(self.player.name, "pays-nothing"))


class ExtraCard(_Priced[do.Extra]):
    """Free, or bought by a player who wants it and can pay."""

    def start(self) -> None:
        hand, player = self.hand, self.player
        # One card is kept back for the streets to come, where it can be shared by all.
        kept_back = 1 if any(run.cards_needed() for run in hand.progress.queue) else 0
        self.done = True
        if player.folded:
            return
        if hand.stock.available <= kept_back:
            hand.note(Did(player.name, "no-extra-card"))
        elif not self.step.price:
            self._deal(*self.shown)
        elif player.all_in:
            hand.note(Did(player.name, "cannot-buy"))
        else:
            self.done = False

    def prompt(self) -> Prompt | None:
        if self.done or self.player.folded:
            return None
        buy = Choice("yes", price=self.known_price())
        choices = [buy, Choice("no")]
        if not self.hand.can_pay(self.player, self.price()):
            choices = [buy._replace(word="no")]  # with the price that is too much
        return ask("extra-card", self.player.name, choices, *self.shown)

    def take(self, event: Event) -> None:
        hand, player = self.hand, self.player
        self.done = True
        if chosen(hand.prompt, event).word == "no":
            hand.note(Did(player.name, "buys-no-card"))
            return
        self.note_payment()
        hand.charge(player, self.price())
        self._deal()

    def _deal(self, *why: Instruction) -> None:
        hand, player, up = self.hand, self.player, self.step.face == "up"
        cards = hand.give(player, 1, up)
        about = [*why, About("extra-up" if up else "extra-down", (player.name,))]
        hand.next(UpCards(hand, about, [(player, cards)]) if up else Tell(hand, about, "dealt"))


class TakeCard(_OneOf[do.Steal]):
    victim: Player | None = None

    def start(self) -> None:
        if len(self._others()) == 1:
            self.victim = self._others()[0]

    def _others(self) -> list[Player]:
        others = (p for p in self.hand.live if p is not self.player and len(p.cards) > 1)
        return [other for other in others if self._choices(other)]

    def _choices(self, victim: Player) -> list[Choice]:
        every, face = card_choices(self.hand, victim), self.step.face
        return [
            each for each in every if face == "any" or (each.word == "down") == (face == "down")
        ]

    def prompt(self) -> Prompt | None:
        name, others = self.player.name, self._others()
        if self.done or self.player.folded or not others:
            return None
        if self.victim and self.victim in others:
            whose, choices = (
                About("whose-card", (self.victim.name,)),
                self._choices(self.victim),
            )
            return ask("take-card", name, choices, *self.shown, whose)
        among = tuple(other.name for other in others)
        return WhichPlayers(about=self.shown, player=name, topic="victim", among=among)

    def take(self, event: Event) -> None:
        hand, player = self.hand, self.player
        if isinstance(event, Named):
            self.victim = hand.player(event.players[0])
            hand.note(VictimNamed(player.name, self.victim.name))
            return
        choice = chosen(hand.prompt, event)
        assert self.victim
        card, was_up = remove_chosen(hand, self.victim, choice)
        (player.up if was_up else player.down).append(card)
        player.shown = player.shown and was_up
        hand.note(CardChosen(player.name, "takes", choice))
        self.done = True


def _for_each(run: StepRun[Any], kind: type[_OneOf[Any]]) -> None:
    runs = [kind(run.hand, run.step) for _ in run.players]
    for each, player in zip(runs, run.players, strict=True):
        each.player, each.cause = player, run.cause
    run.hand.next(*runs)


@plays(do.Pay)
class Pay(StepRun[do.Pay]):
    def start(self) -> None:
        self.answers = Answers()
        if self.step.or_fold:
            _for_each(self, PayOrFold)

    def _due(self) -> Due | Question:
        payers = self.among or tuple(player.name for player in self.hand.live)
        them = (self.cause.player,) if self.cause and self.step.to == "them" else ()
        return due(self.hand, self.step, () if self.step.or_fold else payers, them, self.answers)

    def prompt(self) -> Prompt | None:
        return asked.prompt if isinstance(asked := self._due(), Question) else None

    def take(self, event: Event) -> None:
        asked = self._due()
        assert isinstance(asked, Question)
        self.answers.take(self.hand, asked, event)

    def finish(self) -> None:
        hand, owed = self.hand, self._due()
        if isinstance(owed, Question) or self.step.or_fold:
            return
        is_told = self.was_read_out or self.answers.names or self.answers.amounts
        if not is_told and (self.among is None or self.step.say):  # the notices name a few who pay
            hand.lead_with(*self.about)
        pay_due(hand, owed)
        hand.progress.rises += self.step.rises != "no" and bool(owed.owed)
        for player in map(hand.player, owed.owed):
            player.all_in |= hand.stakes.money and not player.stack


@plays(do.Extra)
class Extra(StepRun[do.Extra]):
    shows_step = False

    def start(self) -> None:
        _for_each(self, ExtraCard)


@plays(do.Steal)
class Steal(StepRun[do.Steal]):
    shows_step = False

    def start(self) -> None:
        _for_each(self, TakeCard)


@plays(do.Fold)
class Fold(StepRun[do.Fold]):
    shows_step = False

    def start(self) -> None:
        hand, players = self.hand, self.players
        if len(players) == len(hand.live):
            hand.note(Happened("would-fold-all"))
            return
        for player in players:
            hand.fold(player)
            hand.note(Did(player.name, "folds"))
