"""Down cards that each player gives up at once: passed, discarded or turned over."""

from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Do, Passes
from dealer.engine.state.notices import CardChosen, Status
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice
from dealer.engine.steps.asking import InTurn, Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.choosing_a_card import card_choices, remove_chosen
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


class Throwing(InTurn[do.Discard]):
    """Each says which card goes, where it may be one that lies face up."""

    topic = "throw"

    def order(self) -> list[Player]:
        def held(player: Player) -> int:
            return len(player.up if self.step.face == "up" else player.cards)

        return [p for p in self.players for _ in range(min(self.step.cards, held(p)))]

    def choices(self, player: Player) -> tuple[Choice, ...]:
        every = card_choices(self.hand, player)
        return tuple(each for each in every if self.step.face == "any" or each.word != "down")

    def chose(self, player: Player, choice: Choice) -> None:
        self.hand.stock.muck.append(remove_chosen(self.hand, player, choice)[0])
        self.hand.note(CardChosen(player.name, "throws", choice))

    def skip(self) -> None:
        for player in self.waiting():
            self.hand.stock.forget(player.up)
            self.hand.stock.muck.append(
                remove_chosen(self.hand, player, self.choices(player)[0])[0]
            )


@plays(do.Discard)
class Discard(StepRun[do.Discard]):
    def start(self) -> None:
        if self.step.face == "down":
            self._from_the_hole()
            return
        hand, throwing = self.hand, Throwing(self.hand, self.step)
        throwing.among, throwing.cause = self.among, self.cause
        if self.step.face == "any" or any(
            hand.stock.unknown(p.up) != (*p.up,) for p in self.players
        ):
            hand.next(throwing)
            return
        throwing.start()
        throwing.skip()  # no up card was named, so there is nothing to ask
        hand.next(Tell(hand, self.about, "discarded"))

    def _from_the_hole(self) -> None:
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
