"""Down cards that each player gives up at once: passed, discarded or turned over."""

from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Do, Passes
from dealer.engine.state.notices import Status
from dealer.engine.state.player import Player
from dealer.engine.steps.asking import Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.up_cards import UpCards
from dealer.rules.model import steps as do


def _receivers(live: list[Player], step: do.Pass) -> list[Player]:
    seats = (step.seats % len(live) or 1) * (1 if step.to == "left" else -1)
    return [live[(seat + seats) % len(live)] for seat in range(len(live))]


class Passing(Tell):
    """Who passes to whom, among those who are still in."""

    def __init__(self, hand: Hand, step: do.Pass) -> None:
        super().__init__(hand, [], "passed")
        self.step = step
        self.reconsider()

    def reconsider(self) -> None:
        live = self.hand.live
        receivers = {
            p.name: to.name for p, to in zip(live, _receivers(live, self.step), strict=True)
        }
        for player in live:
            player.did = Status("passes-to", player=receivers[player.name])
        comes_back = self.step.seats % len(live) == 0
        self.about = Do(self.step, one_seat_with=len(live) if comes_back else 0), Passes(receivers)


@plays(do.Pass)
class Pass(StepRun[do.Pass]):
    def start(self) -> None:
        hand, live = self.hand, self.hand.live
        if self.step.face == "up":
            self._pass_up_cards(live)
            return
        gifts = [hand.give_up(player, self.step.cards) for player in live]
        for receiver, gift in zip(_receivers(live, self.step), gifts, strict=True):
            receiver.down += gift
        hand.next(Passing(hand, self.step))

    def _pass_up_cards(self, live: list[Player]) -> None:
        """Unless all of them go, nobody has said which did, so they are typed afresh."""
        hand, count = self.hand, self.step.cards
        gifts = [player.up[-count:] for player in live]
        if any(len(player.up) > count for player in live):
            hand.stock.forget(card for player in live for card in player.up)
        for player in live:
            player.up = player.up[:-count]
        for receiver, gift in zip(_receivers(live, self.step), gifts, strict=True):
            receiver.up += gift
        hand.next(Passing(hand, self.step))


@plays(do.Discard)
class Discard(StepRun[do.Discard]):
    def start(self) -> None:
        # Where the number is each player's choice, the showdown tells how many were kept.
        count = self.step.cards if self.step.least is None else self.step.least
        for player in self.players:
            self.hand.stock.forget(player.down)
            player.shown = False
            self.hand.stock.muck += self.hand.give_up(player, count)
        self.hand.next(Tell(self.hand, self.about, "discarded"))


@plays(do.Turn)
class Turn(StepRun[do.Turn]):
    def start(self) -> None:
        turned = [(p, self.hand.turn_up(p, self.step.cards)) for p in self.players]
        self.hand.next(UpCards(self.hand, self.about, turned))


@plays(do.TurnDown)
class TurnDown(StepRun[do.TurnDown]):
    def start(self) -> None:
        for player in self.players:
            player.down, player.up, player.shown = [*player.down, *player.up], [], False
        self.hand.next(Tell(self.hand, self.about, "turned"))
