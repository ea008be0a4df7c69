"""Hands that are set as a front and a back."""

from dealer.engine.state.instructions import Plainly
from dealer.engine.state.prompts import Want
from dealer.engine.steps.asking import Reveal, Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.rules.model import steps as do


@plays(do.SetHands)
class SetHands(StepRun[do.SetHands]):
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
class ShowFront(StepRun[do.ShowFront]):
    def start(self) -> None:
        wants = [Want(self.hand.stock.unknown(p.front), p.name) for p in self.hand.live]
        self.hand.next(Reveal(self.hand, self.about, wants))
