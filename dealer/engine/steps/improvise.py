"""A game with no file: the dealer's own steps, and betting rounds on demand."""

from dealer.engine.state.events import Event, Told
from dealer.engine.state.instructions import ReadOut
from dealer.engine.state.marks import Worded
from dealer.engine.state.notices import Happened
from dealer.engine.state.prompts import FreeText, Prompt
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.bet import Betting
from dealer.rules.model import steps as do


@plays(do.Improvise)
class Improvise(StepRun[do.Improvise]):
    shows_step = False
    done = False

    def start(self) -> None:
        self.now = self.about
        for player in self.hand.live:
            if self.hand.sizes_unknown and not player.cards:
                self.hand.give(player, 1)  # it stands for the whole hand, until that is shown

    def prompt(self) -> Prompt | None:
        return None if self.done else FreeText(about=self.now)

    def take(self, event: Event) -> None:
        if not isinstance(event, Told):
            return super().take(event)
        hand = self.hand
        self.done = event.text in ("bet", "show")
        if event.text == "bet":
            hand.next(Betting(hand, do.Bet()), Improvise(hand, self.step))
            return hand.note(Happened("betting-round"))
        self.now = (ReadOut(event.text, is_now=True),)
        return hand.note(Happened("to-showdown") if self.done else Worded(event.text))
