"""Each player turns cards over, or sets them apart."""

from dealer.engine.state.instructions import Plainly
from dealer.engine.state.prompts import Want
from dealer.engine.tasks.asking import Reveal, Tell
from dealer.engine.tasks.base import StepTask, plays
from dealer.engine.tasks.up_cards import UpCards
from dealer.games.model import steps as do


@plays(do.Turn)
class Turn(StepTask[do.Turn]):
    def start(self) -> None:
        turned = [(p, self.hand.turn_up(p, self.step.cards)) for p in self.players]
        self.hand.next(UpCards(self.hand, self.about, turned))


@plays(do.TurnDown)
class TurnDown(StepTask[do.TurnDown]):
    def start(self) -> None:
        for player in self.players:
            player.down, player.up, player.shown = [*player.down, *player.up], [], False
        self.hand.next(Tell(self.hand, self.about, "turned"))


@plays(do.SetAside)
class SetAside(StepTask[do.SetAside]):
    def start(self) -> None:
        for player in self.hand.live:
            for card in self.hand.give_up(player, 1):
                self.hand.centre.markers[player.name] = card
        self.hand.next(Tell(self.hand, self.about, "markers-set"))


@plays(do.SetHands)
class SetHands(StepTask[do.SetHands]):
    def start(self) -> None:
        for player in self.hand.live:
            if self.step.each_has_down:
                player.were_up = self.hand.stock.read(player.up)
            # Up cards may go to either hand, so the whole hand is typed as it was set.
            player.down, player.up = [*player.down, *player.up], []
            player.front += self.hand.give_up(player, self.step.front)
        fouls = [Plainly("foul-front")] if self.hand.game.showdown.fouls else []
        self.hand.next(Tell(self.hand, [*self.about, *fouls], "hands-set"))


@plays(do.ShowFront)
class ShowFront(StepTask[do.ShowFront]):
    def start(self) -> None:
        wants = [Want(self.hand.stock.unknown(p.front), p.name) for p in self.hand.live]
        self.hand.next(Reveal(self.hand, self.about, wants))
