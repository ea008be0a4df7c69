"""A player pays, folds, or comes back in."""

from dealer.base.errors import NotAllowed
from dealer.engine.outcome.after_showdown import Due, pay_due, pay_in
from dealer.engine.state.events import Event, Named
from dealer.engine.state.instructions import ReadOut
from dealer.engine.state.notices import Did, Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Prompt, WhichPlayers
from dealer.engine.tasks.asking import ask, chosen
from dealer.engine.tasks.base import StepTask, plays
from dealer.engine.tasks.one_player import Priced, for_each
from dealer.engine.tasks.owing import due
from dealer.engine.tasks.whom import Answers, Question
from dealer.games.model import steps as do


class PayOrFold(Priced[do.Pay]):
    def price(self) -> int:
        return self.hand.price_of(self.step)

    def prompt(self) -> Prompt | None:
        player = self.player
        if self.done or player.folded or player.all_in:
            return None
        pay = Choice("pay", price=self.known_price())
        said = [ReadOut(self.step.say)] if self.step.say else []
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


@plays(do.Pay)
class Pay(StepTask[do.Pay]):
    def start(self) -> None:
        self.answers = Answers()
        if self.step.or_fold:
            for_each(self, PayOrFold)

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


@plays(do.Fold)
class Fold(StepTask[do.Fold]):
    shows_step = False

    def start(self) -> None:
        hand, players = self.hand, self.players
        if len(players) == len(hand.live):
            hand.note(Happened("would-fold-all"))
            return
        for player in players:
            hand.fold(player)
            hand.note(Did(player.name, "folds"))


@plays(do.Rejoin)
class Rejoin(StepTask[do.Rejoin]):
    done = False

    def prompt(self) -> Prompt | None:
        hand, price = self.hand, self.hand.price(self.step.price)
        able = tuple(p.name for p in hand.players if p.folded and hand.can_pay(p, max(price, 1)))
        if self.done or not able:
            return None
        return WhichPlayers(about=self.about, topic="rejoins", among=able, many=True)

    def take(self, event: Event) -> None:
        if not isinstance(event, Named):
            raise NotAllowed("Say who comes back.", "answer")
        hand, price, self.done = self.hand, self.hand.price(self.step.price), True
        usual = min(hand.live, key=lambda player: len(player.cards))
        for player in (each for each in hand.players if each.name in event.players):
            hand.note(Did(player.name, "rejoins"))
            if price:
                pay_in(hand, player, price)
            self._deal_in(player, usual)
        if not event.players:
            hand.note(Happened("nobody"))

    def _deal_in(self, player: Player, usual: Player) -> None:
        hand, stock = self.hand, self.hand.stock
        player.folded, player.did, player.folded_in = False, None, 0
        if self.step.cards == "own":
            player.down, player.up = (
                [c for c in old if c in stock.muck] for old in player.thrown_in
            )
            stock.muck = [card for card in stock.muck if card not in player.cards]
        if len(usual.cards) - len(player.cards) > stock.available:
            raise NotAllowed(f"Too few cards are left for {player.name} to come back.")
        hand.give(player, max(0, len(usual.down) - len(player.down)))
        hand.give(player, max(0, len(usual.up) - len(player.up)), up=True)
